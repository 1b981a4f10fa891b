import { address, useApi } from '../api.js'
import { h, UI } from '../host.js'
import { Chart } from '../parts/chart.js'
import { useFilters } from '../parts/filters.js'
import { card, columns, facts, loaded, row, stack, table } from '../parts/layout.js'
import { handlerState } from '../parts/lists.js'
import { age, count, link, state, text, time, value } from '../parts/values.js'
import { attention } from './attention.js'

/** @import { Overview } from '../types' */

export function OverviewPage() {
  /** @type {import('../api.js').Reading<Overview>} */
  const reading = useApi('/api/overview')
  return loaded(reading, overview =>
    stack(
      columns(attention(overview), handlers(overview)),
      h(ActivityCard),
      columns(polling(overview), nodes(overview)),
    ),
  )
}

function ActivityCard() {
  const filters = useFilters()
  const range = filters.get('range') || 'hour'
  /** @type {import('../api.js').Reading<import('../types').Activity>} */
  const activity = useApi(address('/api/activity', { range }))
  const ranges = ['hour', 'day', 'week'].map(name =>
    h(UI.ToggleGroupItem, {
      key: name,
      text: `Last ${name}`,
      isSelected: name === range,
      onChange: () => filters.set('range', name),
    }),
  )
  return card(
    { title: 'Activity', actions: h(UI.ToggleGroup, { isCompact: true, 'aria-label': 'Period' }, ranges) },
    loaded(activity, data => h(Chart, { activity: data })),
  )
}

/** @param {Overview} overview */
function handlers({ handlers, now }) {
  return card(
    { title: 'Handlers' },
    table({
      label: 'Handlers',
      empty: 'There is no handler yet.',
      rows: handlers,
      columns: {
        Handler: ({ name }) => link('deliveries', { handler: name }, name),
        State: handlerState,
        Backlog: ({ pending }) => count(pending),
        'Oldest wait': ({ oldestPendingAt }) => text(oldestPendingAt && age(oldestPendingAt, now)),
        Dead: ({ dead }) => count(dead),
      },
    }),
  )
}

/** @param {Overview} overview */
function polling({ polling }) {
  const title = 'Polling'
  if (!polling.enabled) {
    return card(
      { title },
      h(
        UI.Alert,
        { variant: 'warning', isInline: true, isPlain: true, title: 'Polling is off' },
        'A result that PingPong never pushes is not asked for. Set PINGPONG_API_URL.',
      ),
    )
  }
  return card(
    { title },
    facts({
      State: state(
        polling.setupFault
          ? 'SETUP_FAULT'
          : polling.pausedUntil
            ? 'PAUSED'
            : polling.slowedUntil
              ? 'RATE_LIMITED'
              : 'RUNNING',
      ),
      'Slowed until': polling.slowedUntil && time(polling.slowedUntil),
      'Paused until': polling.pausedUntil && time(polling.pausedUntil),
      Kinds: polling.kinds.join(', '),
      'Queries due': link('orders', { state: 'AWAITED' }, count(polling.due)),
      'Last answer': time(polling.lastAnswerAt),
    }),
  )
}

/** @param {Overview} overview */
function nodes({ nodes, now }) {
  return card(
    { title: 'Nodes' },
    table({
      label: 'Nodes',
      empty: 'No node has reported yet.',
      rows: nodes,
      columns: {
        Host: node => value(node.host),
        State: node => state(node.alive ? 'RUNNING' : 'SILENT'),
        Started: node => `${age(node.startedAt, now)} ago`,
        Routes: node => row(value(node.rules), node.differs && state('DIFFERS')),
      },
    }),
  )
}
