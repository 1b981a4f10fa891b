import { period, pick, useFilters } from '../parts/filters.js'
import { card, paged, row, table } from '../parts/layout.js'
import { orderLink, text, time } from '../parts/values.js'

export function AuditPage() {
  const filters = useFilters()
  return card(
    { title: 'Who did what, when and why' },
    row(period(filters)),
    paged('/api/audit', pick(filters, 'from', 'to'), (/** @type {import('../types').Action[]} */ rows) =>
      table({
        label: 'Audit trail',
        empty: 'Nobody has acted.',
        rows,
        columns: {
          Time: action => time(action.at),
          Who: action => text(action.actor),
          Action: action => action.action,
          Subject: action => text(action.subject),
          Order: orderLink,
          Reason: action => text(action.reason),
        },
      }),
    ),
  )
}
