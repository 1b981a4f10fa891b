import { useApi } from '../api.js'
import { h } from '../host.js'
import { action, DialogButton } from '../parts/action.js'
import { BulkDialog } from '../parts/bulk.js'
import { choice, period, pick, useFilters, useLocalFilters } from '../parts/filters.js'
import { buttons, card, loaded, paged, row, stack, table } from '../parts/layout.js'
import { deliveryTable, handlerState } from '../parts/lists.js'
import { count, link, time } from '../parts/values.js'

/** @import { Handler, Page } from '../types' */

export function DeliveriesPage() {
  const filters = useFilters()
  /** @type {import('../api.js').Reading<Page<Handler>>} */
  const handlers = useApi('/api/handlers')
  return stack(
    card(
      { title: 'Handlers' },
      loaded(handlers, ({ items }) => handlerTable(items)),
    ),
    card(
      { title: 'Deliveries' },
      row(
        choice(filters, 'handler', 'Handler', ['', ...(handlers.data?.items.map(handler => handler.name) ?? [])]),
        choice(filters, 'state', 'State', ['', 'PENDING', 'DELIVERED', 'DEAD', 'DISMISSED']),
        period(filters),
      ),
      paged('/api/deliveries', pick(filters, 'handler', 'state', 'from', 'to'), deliveryTable),
    ),
  )
}

/** @param {Handler[]} rows */
function handlerTable(rows) {
  return table({
    label: 'Handlers',
    empty: 'There is no handler yet.',
    rows,
    id: handler => handler.name,
    columns: {
      Handler: ({ name }) => link('deliveries', { handler: name }, name),
      State: handler => row(handlerState(handler), handler.obstacle),
      Backlog: ({ name, pending }) => link('deliveries', { handler: name, state: 'PENDING' }, count(pending)),
      'Waiting since': ({ oldestPendingAt }) => time(oldestPendingAt),
      Dead: ({ name, dead }) => link('deliveries', { handler: name, state: 'DEAD' }, count(dead)),
      '': handler =>
        buttons(
          pauseOrResume(handler),
          h(DialogButton, {
            label: 'Replay many…',
            dialog: close => h(ReplayDialog, { handler: handler.name, close }),
          }),
          h(DialogButton, {
            label: 'Queue past results…',
            dialog: close => h(BackfillDialog, { handler: handler.name, close }),
          }),
        ),
    },
  })
}

/** @param {Handler} handler */
function pauseOrResume({ name, paused }) {
  const label = paused ? 'Resume' : 'Pause'
  return action({
    label,
    title: `${label} ${name}`,
    explanation: paused
      ? 'What has waited is delivered, each order’s results in sequence.'
      : 'On every node, and across restarts. Its deliveries wait, and none dies of waiting.',
    path: `/api/handlers/${encodeURIComponent(name)}/${label.toLowerCase()}`,
    outcome: `${name} is ${paused ? 'resumed' : 'paused'}`,
  })
}

/** @param {{ handler: string, close(): void }} props */
function ReplayDialog({ handler, close }) {
  const filters = useLocalFilters({ state: 'DEAD' })
  return h(
    BulkDialog,
    {
      title: `Replay many to ${handler}`,
      explanation:
        'Deliveries first queued in the period are sent again, each under its eventId, and each order’s in sequence.',
      verb: 'Replay',
      nouns: ['delivery', 'deliveries'],
      danger: filters.get('state') !== 'DEAD',
      path: '/api/deliveries/replay',
      selection: { handler, ...pick(filters, 'state', 'from', 'to') },
      close,
    },
    row(choice(filters, 'state', 'State', ['DEAD', 'DELIVERED', 'DISMISSED'])),
    row(period(filters)),
  )
}

/** @param {{ handler: string, close(): void }} props */
function BackfillDialog({ handler, close }) {
  const filters = useLocalFilters({})
  /** @type {import('../api.js').Reading<Page<{ name: string }>>} */
  const kinds = useApi('/api/kinds', 60_000)
  return h(
    BulkDialog,
    {
      title: `Queue past results for ${handler}`,
      explanation:
        'For a handler that was added later: it gets the results that were never queued for it, whatever the router says. Choose the kind that it is meant for.',
      verb: 'Queue',
      nouns: ['result', 'results'],
      danger: true,
      path: `/api/handlers/${encodeURIComponent(handler)}/backfill`,
      selection: pick(filters, 'kind', 'from', 'to'),
      close,
    },
    row(choice(filters, 'kind', 'Kind', ['', ...(kinds.data?.items.map(kind => kind.name) ?? [])])),
    row(period(filters)),
  )
}
