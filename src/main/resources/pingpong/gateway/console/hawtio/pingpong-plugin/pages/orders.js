import { address, gatewayUrl, useApi } from '../api.js'
import { h } from '../host.js'
import { chip, choice, period, pick, useFilters } from '../parts/filters.js'
import { card, notice, paged, row, table } from '../parts/layout.js'
import { link, orderLink, pairs, state, text, time, value } from '../parts/values.js'
import { t } from '../texts/orders.js'
import { importLink } from './import.js'

export function OrdersPage() {
  const filters = useFilters()
  /** @type {import('../api.js').Reading<import('../types').Page<import('../types').Kind>>} */
  const kinds = useApi('/api/kinds', 60_000)
  const q = filters.get('q')
  const csv = address('/api/reconciliation.csv', pick(filters, 'kind', 'from', 'to'))
  return card(
    {
      title: t('Orders'),
      actions: row(
        importLink(),
        h('a', { href: gatewayUrl(csv), download: '' }, t('CSV of those that do not reconcile')),
      ),
    },
    row(
      choice(filters, 'kind', t('Kind'), ['', ...(kinds.data?.items.map(kind => kind.name) ?? [])], String),
      choice(filters, 'state', t('State'), ['', 'AWAITED', 'OVERDUE', 'SETTLED', 'CANCELLED', 'UNREGISTERED']),
      period(filters),
      chip(filters, 'q', q),
    ),
    q && h(HeldWithoutOrder, { q }),
    paged(
      '/api/orders',
      { ...pick(filters, 'q', 'kind', 'state', 'from', 'to'), total: 'true' },
      (/** @type {import('../types').Order[]} */ rows) =>
        table({
          label: t('Orders'),
          empty: q
            ? t(
                'No order has exactly this number, client_id or reference. A notification that could not be read is under Held, and one with a wrong signature under Refused.',
              )
            : t('No order matches these filters.'),
          rows,
          id: order => `${order.kind}/${order.orderNo}`,
          note: order => pairs(order.references),
          columns: {
            [t('First seen')]: order => time(order.createdAt),
            [t('Order')]: orderLink,
            [t('Kind')]: order => order.kind,
            client_id: order => value(order.clientId),
            [t('Status')]: order => value(order.status),
            [t('State')]: orderStates,
          },
        }),
    ),
  )
}

/**
 * A notification of an unknown event type makes no order, but may carry the number that is searched for.
 * @param {{ q: string }} props
 */
function HeldWithoutOrder({ q }) {
  /** @type {import('../api.js').Reading<import('../types').Page<import('../types').Notification>>} */
  const { data } = useApi(address('/api/notifications', { outcome: 'HELD', orderNo: q, limit: '25' }))
  const lines = (data?.items ?? [])
    .filter(held => !held.orderNo)
    .map(({ id, detail, receivedAt }) =>
      h('li', { key: id }, time(receivedAt), ' ', link('notification', { id }, text(detail))),
    )
  return (
    lines.length > 0 &&
    notice('warning', t('A held notification seems to be about this order number'), h('ul', null, lines))
  )
}

/** @param {import('../types').Order} order */
export function orderStates(order) {
  return row(
    state(order.state),
    order.held > 0 && state('HELD'),
    order.dead > 0 && state('DEAD'),
    order.pending > 0 && state('PENDING'),
    order.dismissed > 0 && state('DELIVERY DISMISSED'),
  )
}
