import { h } from '../host.js'
import { DialogButton } from '../parts/action.js'
import { BulkDialog } from '../parts/bulk.js'
import { choice, period, pick, useFilters } from '../parts/filters.js'
import { buttons, card, paged, row } from '../parts/layout.js'
import { heldTable } from '../parts/lists.js'

const REASONS = [
  'MISMATCH',
  'UNREGISTERED',
  'CONFLICT',
  'OUT_OF_ORDER',
  'UNCONFIRMED',
  'UNKNOWN_EVENT',
  'UNREADABLE',
  'UNROUTED',
]

const BULK_ACTIONS = {
  Retry: 'Each is judged again, with every check.',
  Release:
    'The check that holds each is waived, and the handlers act on the results as they were received. That cannot be undone.',
  Dismiss: 'No handler hears of them. They stay on record.',
}

export function HeldPage() {
  const filters = useFilters()
  const { reason, from, to } = pick(filters, 'reason', 'from', 'to')
  const outcome = filters.get('outcome') || 'HELD'
  const bulk = Object.entries(BULK_ACTIONS).map(([verb, explanation]) =>
    h(DialogButton, {
      label: `${verb} all…`,
      dialog: close =>
        h(BulkDialog, {
          title: `${verb} all that are held${reason ? ` as ${reason}` : ''}${from || to ? ' in the chosen period' : ''}`,
          explanation,
          verb,
          nouns: ['notification', 'notifications'],
          danger: verb !== 'Retry',
          path: `/api/notifications/${verb.toLowerCase()}`,
          selection: { heldAs: reason, from, to },
          close,
        }),
    }),
  )
  return card(
    { title: 'Held notifications', actions: outcome === 'HELD' && buttons(...bulk) },
    row(
      choice(filters, 'outcome', 'Show', ['HELD', 'DISMISSED']),
      choice(filters, 'reason', 'Held as', ['', ...REASONS]),
      period(filters),
    ),
    paged('/api/notifications', { outcome, reason, from, to }, heldTable),
  )
}
