// The tables that several pages show.
import { table } from './layout.js'
import { deliveryActions, holdActions } from './remedies.js'
import { count, link, localTime, orderLink, state, time, value } from './values.js'

/** @param {import('../types').Notification[]} rows */
export function heldTable(rows) {
  return table({
    label: 'Held notifications',
    empty: 'There are none.',
    rows,
    id: held => held.id,
    note: held => held.detail,
    columns: {
      Received: held => time(held.receivedAt),
      Order: orderLink,
      Source: held => (held.source === 'QUERY' ? 'query' : 'push'),
      Says: held => value(held.status ?? held.eventType),
      Reason: held => link('notification', { id: held.id }, held.reason),
      '': holdActions,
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
    note: ({ state, lastError, dueAt }) =>
      lastError && state !== 'DELIVERED' ? lastError + (dueAt ? `\nNext attempt: ${localTime(dueAt)}` : '') : null,
    columns: {
      Queued: delivery => time(delivery.createdAt),
      Order: orderLink,
      Result: delivery => value(delivery.status),
      Handler: delivery => delivery.handler,
      State: delivery => state(delivery.state),
      Attempts: delivery => count(delivery.attempts),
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
