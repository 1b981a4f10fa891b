// The tables that several pages show.
import { table } from './layout.js'
import { deliveryActions, holdActions } from './remedies.js'
import { count, link, orderLink, state, text, time, value } from './values.js'

/** @param {import('../types').Notification[]} rows */
export function heldTable(rows) {
  return table({
    label: 'Held notifications',
    empty: 'Nothing is held.',
    rows,
    id: held => held.id,
    columns: {
      Received: held => time(held.receivedAt),
      Order: orderLink,
      Says: held => value(held.status ?? held.eventType),
      Reason: held => link('notification', { id: held.id }, held.reason),
      Cause: held => text(held.detail),
      '': held => held.outcome === 'HELD' && holdActions(held),
    },
  })
}

/** @param {import('../types').Delivery[]} rows */
export function deliveryTable(rows) {
  return table({
    label: 'Deliveries',
    empty: 'No deliveries.',
    rows,
    id: delivery => delivery.id,
    columns: {
      Queued: delivery => time(delivery.createdAt),
      Order: orderLink,
      Result: delivery => value(delivery.status),
      Handler: delivery => delivery.handler,
      State: delivery => state(delivery.state),
      Attempts: delivery => count(delivery.attempts),
      'Next attempt': delivery => time(delivery.dueAt),
      'Last error': delivery => text(delivery.lastError),
      '': deliveryActions,
    },
  })
}

/**
 * @param {import('../types').Handler} handler
 */
export function handlerState({ paused, obstacle }) {
  return state(paused ? 'PAUSED' : obstacle ? 'WAITING' : 'RUNNING')
}
