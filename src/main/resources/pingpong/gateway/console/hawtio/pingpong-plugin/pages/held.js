import { h } from '../host.js'
import { DialogButton } from '../parts/action.js'
import { WaitingApprovals } from '../parts/approvals.js'
import { BulkDialog } from '../parts/bulk.js'
import { bulkChip, choice, period, pick, useFilters } from '../parts/filters.js'
import { heldTable } from '../parts/held-table.js'
import { isPassedOver } from '../parts/hold-actions.js'
import { buttons, card, paged, row } from '../parts/layout.js'
import { describePeriod } from '../parts/period.js'
import { t } from '../texts/holds.js'
import { word } from '../texts/words.js'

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

const RESOLVED = ['ROUTED', 'DUPLICATE', 'INTERIM', 'STALE']

const BULK_ACTIONS = [
  {
    name: 'retry',
    label: t('Retry all…'),
    verb: t('Retry'),
    explanation: t('Each goes through every check again.'),
    wanted: RESOLVED,
  },
  {
    name: 'release',
    label: t('Release all…'),
    verb: t('Release'),
    explanation: t(
      'The check that holds each is waived, and no other. The handlers then act on the results as they were received. That cannot be undone.',
    ),
    wanted: RESOLVED,
  },
  {
    name: 'dismiss',
    label: t('Dismiss all…'),
    verb: t('Dismiss'),
    explanation: t('No handler gets them. They stay on record.'),
    wanted: ['DISMISSED'],
  },
]

export function HeldPage() {
  const filters = useFilters()
  const outcome = filters.get('outcome') || 'HELD'
  const passedOver = isPassedOver(outcome)
  const chosen = pick(filters, 'from', 'to', 'bulk', ...(passedOver ? [] : ['reason']))
  // These actions know no filter by an earlier action, and would reach beyond what the page shows.
  const actions = !chosen.bulk && (passedOver ? retryAll(outcome, chosen) : outcome === 'HELD' && bulkActions(chosen))
  return card(
    { title: outcome === 'HELD' ? t('Held notifications') : t('Notifications'), actions },
    h(WaitingApprovals, {}),
    row(
      choice(filters, 'outcome', t('Show'), ['HELD', 'DISMISSED', 'INTERIM', 'STALE']),
      !passedOver && choice(filters, 'reason', t('Held as'), ['', ...REASONS]),
      period(filters),
      bulkChip(filters),
    ),
    paged('/api/notifications', { ...chosen, outcome, total: 'true' }, heldTable),
  )
}

/**
 * @param {string} outcome
 * @param {import('../api.js').Parameters} chosen
 */
function retryAll(outcome, { from, to }) {
  const explanation = t(
    'The present catalogue reads each again, with its order’s other interim and stale notifications. A new result that passes every check goes to the handlers.',
  )
  return buttons(
    h(DialogButton, {
      label: t('Retry all…'),
      dialog: close =>
        h(BulkDialog, {
          title: t('Retry all that are {outcome}', { outcome: word(outcome) }),
          explanation: `${explanation}\n${describePeriod({ from, to })}`,
          verb: t('Retry'),
          of: 'notifications',
          wanted: ['ROUTED', 'DUPLICATE'],
          path: '/api/notifications/retry',
          selection: { outcome, from, to },
          close,
        }),
    }),
  )
}

/** @param {import('../api.js').Parameters} chosen */
function bulkActions({ reason, from, to }) {
  return buttons(
    ...BULK_ACTIONS.map(({ name, label, verb, explanation, wanted }) =>
      h(DialogButton, {
        label,
        dialog: close =>
          h(BulkDialog, {
            title: reason
              ? t('{verb} all that are held as {reason}', { verb, reason: word(reason) })
              : t('{verb} all that are held', { verb }),
            explanation: `${explanation}\n${describePeriod({ from, to })}`,
            verb,
            of: 'notifications',
            wanted,
            danger: name !== 'retry',
            refusal:
              reason || name === 'retry'
                ? null
                : t('First choose one reason under “Held as”. Each reason calls for a decision of its own.'),
            path: `/api/notifications/${name}`,
            selection: { heldAs: reason, from, to },
            close,
          }),
      }),
    ),
  )
}
