import { t } from '../texts/deliveries.js'
import { deliveryActions } from './delivery-actions.js'
import { table } from './layout.js'
import { blocker, count, localTime, orderLink, state, time, value } from './values.js'

/** @import { Delivery } from '../types' */

/** @param {Delivery[]} rows */
export function deliveryTable(rows) {
  return table({
    label: t('Deliveries'),
    empty: t('No delivery matches these filters.'),
    rows,
    id: delivery => delivery.id,
    note: delivery => delivery.state !== 'DELIVERED' && [delivery.lastError, next(delivery)].filter(Boolean).join('\n'),
    columns: {
      [t('Queued')]: delivery => time(delivery.createdAt),
      [t('Order')]: orderLink,
      [t('Result')]: delivery => value(delivery.status),
      [t('Handler')]: delivery => delivery.handler,
      [t('State')]: delivery => state(delivery.state),
      [t('Attempts')]: delivery => count(delivery.attempts),
      '': deliveryActions,
    },
  })
}

/**
 * A time is promised only if it is still to come, and nothing is in the way.
 * @param {Delivery} delivery
 */
function next(delivery) {
  if (!delivery.dueAt) return null
  if (delivery.blockedBy) return blocker(delivery)
  return Date.parse(delivery.dueAt) > Date.now()
    ? t('Next attempt: {time}', { time: localTime(delivery.dueAt) })
    : t('It is being sent, or is waiting for its turn.')
}
