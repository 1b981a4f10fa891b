// The way of a period's notifications through the gateway, by the database's counts. Hawtio's are one node's, since its start.
import { address, useApi } from '../api.js'
import { h, React } from '../host.js'
import { rangeToggle, useFilters } from '../parts/filters.js'
import { card, loaded, row } from '../parts/layout.js'
import { count, link, localTime, state, subtle, text } from '../parts/values.js'
import { t } from '../texts/flow.js'

/** @import { ReactNode } from 'react' */
/** @typedef {import('../types').Schemas['Flow']} Flow */
/** @typedef {Flow['branches'][number]} Branch */
/** @typedef {Flow['outcomes'][number]} Tallied */

const BRANCH_PIXELS = 220

export function FlowPage() {
  const filters = useFilters()
  const range = filters.get('range') || 'day'
  /** @type {import('../api.js').Reading<Flow>} */
  const flow = useApi(address('/api/flow', { range }))
  return card(
    { title: t('Where the notifications went') },
    row(
      rangeToggle(filters, range),
      flow.data &&
        subtle(
          t('What has arrived since {time}, on all nodes, and where it is now', { time: localTime(flow.data.from) }),
        ),
    ),
    loaded(flow, draw),
  )
}

/** @param {Flow} flow */
function draw({ from, pushes, answers, refused, outcomes, branches }) {
  const routed = outcomes.find(each => each.state === 'ROUTED')?.count ?? 0
  const kept = outcomes.filter(each => each.state !== 'ROUTED')
  return h(
    'div',
    { className: 'pp-flow' },
    h(
      'div',
      { className: 'pp-flow-join' },
      strand(box(t('Pushes accepted'), pushes, row(link('refused', {}, t('Refused: {refused}', { refused }))))),
      strand(box(t('Answers to queries'), answers)),
    ),
    box(
      t('Stored, and checked against their orders'),
      pushes + answers,
      kept.length > 0 && subtle(t('Not passed on:')),
      tallies(kept, outcome => (['HELD', 'DISMISSED'].includes(outcome) ? ['held', { outcome, from }] : null)),
    ),
    arrow(),
    box(t('New results, to the router'), routed),
    h(Fork, { branches }),
  )
}

/**
 * Side by side if there is room.
 * @param {{ branches: Branch[] }} props
 */
function Fork({ branches }) {
  const fork = React.useRef(/** @type {HTMLDivElement | null} */ (null))
  const [width, setWidth] = React.useState(0)
  React.useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width))
    if (fork.current?.parentElement) observer.observe(fork.current.parentElement)
    return () => observer.disconnect()
  }, [])
  const list = width < branches.length * BRANCH_PIXELS && 'pp-flow-list'
  return h('div', { ref: fork, className: ['pp-flow-fork', list].filter(Boolean).join(' ') }, ...branches.map(branch))
}

/** @param {Branch} branch */
function branch({ eventType, results, handlers }) {
  return strand(
    box(text(eventType), results),
    ...handlers.map(({ name, deliveries }) =>
      h(
        'div',
        { className: 'pp-flow-target' },
        box(
          link('deliveries', { handler: name }, t('Handler {name}', { name })),
          deliveries.reduce((sum, each) => sum + each.count, 0),
          tallies(deliveries, () => null),
        ),
      ),
    ),
  )
}

/**
 * @param {Tallied[]} counts
 * @param {(state: string) => [string, import('../api.js').Parameters] | null} listOf the page that lists exactly those
 */
function tallies(counts, listOf) {
  return row(
    ...counts.map(each => {
      const list = listOf(each.state)
      return h('span', null, state(each.state), ' ', list ? link(...list, count(each.count)) : count(each.count))
    }),
  )
}

/**
 * @param {ReactNode} title
 * @param {number} number
 * @param {...ReactNode} details
 */
function box(title, number, ...details) {
  return h('div', { className: 'pp-flow-box' }, h('h3', null, title), h('strong', null, count(number)), ...details)
}

/** @param {...ReactNode} boxes */
function strand(...boxes) {
  return h('section', { className: 'pp-flow-strand' }, ...boxes)
}

function arrow() {
  return h('div', { className: 'pp-flow-line' })
}
