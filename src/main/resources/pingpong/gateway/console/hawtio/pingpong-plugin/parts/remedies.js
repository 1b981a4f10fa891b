// The buttons that mend one notification or delivery, wherever it is shown.
import { orderPath } from '../api.js'
import { action } from './action.js'
import { buttons } from './layout.js'

/** @param {import('../types').Notification} held */
export function holdActions({ id, orderNo, outcome, releasable, detail }) {
  const path = `/api/notifications/${id}`
  const about = orderNo ? `the notification about ${orderNo}` : `notification ${id}`
  return buttons(
    action({
      label: 'Retry',
      title: `Retry ${about}`,
      explanation: 'It is judged again, with every check. If the cause remains, it stays held.',
      path: `${path}/retry`,
      outcome: 'It is being judged again',
    }),
    outcome === 'HELD' &&
      releasable &&
      action({
        label: 'Release',
        title: `Release ${about}`,
        explanation: `${detail}\n\nReleasing waives this check, and the handlers then act on the result as it was received. That cannot be undone.`,
        path: `${path}/release`,
        outcome: 'Released; the other checks still apply',
        danger: true,
      }),
    outcome === 'HELD' &&
      action({
        label: 'Dismiss',
        title: `Dismiss ${about}`,
        explanation: 'No handler hears of it. It stays on record, and a true result for the order can still come.',
        path: `${path}/dismiss`,
        outcome: 'Dismissed',
      }),
  )
}

/** @param {import('../types').Delivery} delivery */
export function deliveryActions({ id, orderNo, handler, state }) {
  const path = `/api/deliveries/${id}`
  return buttons(
    action({
      label: 'Replay',
      title: `Replay ${orderNo} to ${handler}`,
      explanation: `${handler} gets this result ${state === 'DELIVERED' ? 'a second time' : 'now'}, under the same eventId.`,
      path: `${path}/replay`,
      outcome: `Queued for ${handler}`,
    }),
    (state === 'DEAD' || state === 'PENDING') &&
      action({
        label: 'Dismiss',
        title: `Dismiss the delivery of ${orderNo} to ${handler}`,
        explanation: `${handler} does not get this result, and the order's later ones no longer wait for it.`,
        path: `${path}/dismiss`,
        outcome: 'Dismissed',
        danger: true,
      }),
  )
}

/** @param {{ kind: string, orderNo: string }} order */
export function queryAction(order) {
  return action({
    label: 'Query now',
    title: `Ask PingPong about ${order.orderNo}`,
    explanation: "The answer goes through the same checks as a push, and shows in the order's timeline.",
    path: `${orderPath(order)}/query`,
    outcome: 'PingPong is being asked',
  })
}
