import { call, orderPath, useApi } from '../api.js'
import { h, UI } from '../host.js'
import { t } from '../texts/erasure.js'
import { DialogButton, ReasonDialog, success } from './action.js'
import { notice } from './layout.js'

/** @import { Kind, Notification, Order, OrderKey } from '../types' */

/** @param {OrderKey} order */
export function eraseOrderAction(order) {
  return h(DialogButton, { label: t('Erase'), dialog: close => h(EraseOrderDialog, { order, close }) })
}

/**
 * One that has an order is erased with all of that order.
 * @param {Notification} notification
 */
export function eraseNotificationAction({ id, kind, orderNo, outcome }) {
  if (kind && orderNo) return eraseOrderAction({ kind, orderNo })
  return h(DialogButton, {
    label: t('Erase'),
    dialog: close =>
      h(
        ReasonDialog,
        {
          title: t('Erase notification {id}', { id }),
          explanation: t('Its payload, and those of its resends, are deleted for good. It cannot be checked again.'),
          confirm: t('Erase'),
          danger: true,
          refusal: outcome === 'HELD' ? t('It is held, and may be a true result. Dismiss it first.') : null,
          onCancel: close,
          run: reason => erase(`/api/notifications/${id}`, reason),
        },
        whatStays([t('Its event type, and when it arrived.'), t('Any order that it names. Erase that order too.')]),
      ),
  })
}

/** @param {{ order: OrderKey, close(): void }} props */
function EraseOrderDialog({ order, close }) {
  /** @type {import('../api.js').Reading<Order>} */
  const { data, error } = useApi(orderPath(order))
  /** @type {import('../api.js').Reading<import('../types').Page<Kind>>} */
  const kinds = useApi('/api/kinds', 60_000)
  const kind = kinds.data?.items.find(({ name }) => name === order.kind)
  const kept = kind?.fields.filter(name => !kind.personalFields.includes(name)) ?? []
  return h(
    ReasonDialog,
    {
      title: t('Erase order {orderNo}', { orderNo: order.orderNo }),
      explanation: t(
        'The payloads and references of this order, and the values of its personal fields, are deleted for good. So are the payloads of dismissed notifications that name it. There is then no evidence and nothing to replay.',
      ),
      confirm: t('Erase'),
      danger: true,
      refusal: (data && refusalOf(data)) ?? error ?? kinds.error,
      blocked: !data || !kinds.data,
      onCancel: close,
      run: reason => erase(orderPath(order), reason),
    },
    kinds.data &&
      whatStays([
        t('The order number, its statuses and their times.'),
        ...(kept.length > 0
          ? [t('The values of the fields that are not marked personal: {fields}.', { fields: kept.join(', ') })]
          : []),
        t('The other orders and notifications of this customer. Erase each of them too.'),
      ]),
  )
}

/** @param {Order} order */
function refusalOf({ held, pending, dead, state }) {
  if (held + pending + dead > 0)
    return t('The order has a held notification, or a pending or dead delivery. Resolve or dismiss those first.')
  return state === 'AWAITED' || state === 'OVERDUE'
    ? t('The order is still awaited. Wait for its result, or cancel it first.')
    : null
}

/** @param {string[]} own what stays besides that which always does */
function whatStays(own) {
  const lines = [
    ...own,
    t('Who did what, when and why. An erased value is removed from those reasons too.'),
    t('Digests of what arrived, so that a resend is recognised.'),
    t('Backups, logs, exported files, and what the handlers have sent to your systems.'),
  ]
  const items = lines.map(line => h(UI.ListItem, { key: line }, line))
  return notice('info', t('What stays'), h(UI.List, null, items))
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
