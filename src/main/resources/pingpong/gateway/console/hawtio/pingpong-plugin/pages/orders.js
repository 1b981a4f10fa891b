import { address, useApi } from '../api.js'
import { h, UI } from '../host.js'
import { choice, period, pick, useFilters } from '../parts/filters.js'
import { card, paged, row, table } from '../parts/layout.js'
import { orderLink, state, time, value } from '../parts/values.js'

export function OrdersPage() {
  const filters = useFilters()
  /** @type {import('../api.js').Reading<import('../types').Page<{ name: string }>>} */
  const kinds = useApi('/api/kinds', 60_000)
  const q = filters.get('q')
  const csv = address('/api/reconciliation.csv', pick(filters, 'kind', 'from', 'to'))
  return card(
    { title: 'Orders', actions: h('a', { href: csv, download: '' }, 'CSV of those that do not reconcile') },
    row(
      choice(filters, 'kind', 'Kind', ['', ...(kinds.data?.items.map(kind => kind.name) ?? [])]),
      choice(filters, 'state', 'State', ['', 'AWAITED', 'OVERDUE', 'SETTLED', 'CANCELLED', 'UNREGISTERED']),
      period(filters),
      q && h(UI.Label, { onClose: () => filters.set('q', '') }, q),
    ),
    paged(
      '/api/orders',
      pick(filters, 'q', 'kind', 'state', 'from', 'to'),
      (/** @type {import('../types').Order[]} */ rows) =>
        table({
          label: 'Orders',
          empty: q
            ? 'No order has exactly this number or client_id. A notification that could not be read is under Held, and one with a wrong signature under Refused.'
            : 'No orders.',
          rows,
          columns: {
            'First seen': order => time(order.createdAt),
            Order: orderLink,
            Kind: order => order.kind,
            client_id: order => value(order.clientId),
            Status: order => value(order.status),
            State: orderStates,
          },
        }),
    ),
  )
}

/** @param {import('../types').Order} order */
export function orderStates(order) {
  return row(
    state(order.state),
    order.held > 0 && state('HELD'),
    order.dead > 0 && state('DEAD'),
    order.pending > 0 && state('PENDING'),
  )
}
