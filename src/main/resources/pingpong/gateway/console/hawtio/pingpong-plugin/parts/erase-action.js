import { call, orderPath, useApi } from '../api.js'
import { h } from '../host.js'
import { t } from '../texts/orders.js'
import { DialogButton, ReasonDialog, success } from './action.js'

/** @import { Notification, Order, OrderKey } from '../types' */

/** @param {OrderKey} order */
export function eraseOrderAction(order) {
  return h(DialogButton, { label: t('Erase'), dialog: close => h(EraseOrderDialog, { order, close }) })
}

/**
 * One that names an order is erased with all of that order.
 * @param {Notification} notification
 */
export function eraseNotificationAction({ id, kind, orderNo, outcome }) {
  if (kind && orderNo) return eraseOrderAction({ kind, orderNo })
  return h(DialogButton, {
    label: t('Erase'),
    dialog: close =>
      h(ReasonDialog, {
        title: t('Erase notification {id}', { id }),
        explanation: t('Its payload, and those of its resends, are deleted for good. It cannot be checked again.'),
        confirm: t('Erase'),
        danger: true,
        refusal: outcome === 'HELD' ? t('It is held, and may be a true result. Dismiss it first.') : null,
        onCancel: close,
        run: reason => erase(`/api/notifications/${id}`, reason),
      }),
  })
}

/** @param {{ order: OrderKey, close(): void }} props */
function EraseOrderDialog({ order, close }) {
  /** @type {import('../api.js').Reading<Order>} */
  const { data, error } = useApi(orderPath(order))
  const unfinished = data && data.held + data.pending + data.dead > 0
  return h(ReasonDialog, {
    title: t('Erase order {orderNo}', { orderNo: order.orderNo }),
    explanation: t(
      'Every payload of this order, and the values of its personal fields, are deleted for good. There is then no evidence and nothing to replay. A resend is still known as a duplicate.',
    ),
    confirm: t('Erase'),
    danger: true,
    refusal: unfinished
      ? t('The order has a held notification, or a pending or dead delivery. Resolve or dismiss those first.')
      : error,
    blocked: !data,
    onCancel: close,
    run: reason => erase(orderPath(order), reason),
  })
}

/**
 * @param {string} path
 * @param {string} reason
 */
async function erase(path, reason) {
  /** @type {{ erased: number }} */
  const { erased } = await call(`${path}/erase`, { reason })
  return success(t('Erased, with {erased|payload|payloads}', { erased }))
}
