import { h, UI } from '../host.js'
import { card } from '../parts/layout.js'
import { age, counted, link, text } from '../parts/values.js'

const SLOW_JUDGING_MS = 60_000
const SLOW_HANDLER_MS = 15 * 60_000

/** @typedef {['danger' | 'warning', import('react').ReactNode]} Concern */

/**
 * What needs a person now, each with a link to where it is mended.
 * @param {import('../types').Overview} overview
 */
export function attention(overview) {
  const concerns = [...ofResults(overview), ...ofHandlers(overview), ...ofSetUp(overview)]
  const alerts = ['danger', 'warning']
    .flatMap(level => concerns.filter(([variant]) => variant === level))
    .map(([variant, title]) => h(UI.Alert, { variant, title, isInline: true, isPlain: true, component: 'p' }))
  const calm = h(UI.Alert, {
    variant: 'success',
    title: 'Nothing needs a person',
    isInline: true,
    isPlain: true,
    component: 'p',
  })
  return card({ title: 'Needs a person' }, ...(alerts.length ? alerts : [calm]))
}

/**
 * @param {import('../types').Overview} overview
 * @returns {Generator<Concern>}
 */
function* ofResults({ now, held, polling: { overdue }, refusedLastHour, oldestUnjudgedAt }) {
  for (const { reason, count, oldestAt } of held) {
    const words = `${counted(count, 'notification is', 'notifications are')} held as ${reason}, ${count === 1 ? '' : 'the oldest '}for ${age(oldestAt, now)}`
    yield ['warning', link('held', { reason }, words)]
  }
  if (overdue) {
    yield ['warning', link('orders', { state: 'OVERDUE' }, `${counted(overdue, 'order is', 'orders are')} overdue`)]
  }
  if (refusedLastHour) {
    yield [
      'warning',
      link('refused', {}, `${counted(refusedLastHour, 'request was', 'requests were')} refused in the last hour`),
    ]
  }
  if (oldestUnjudgedAt && Date.parse(now) - Date.parse(oldestUnjudgedAt) > SLOW_JUDGING_MS) {
    yield [
      'danger',
      `A notification has waited ${age(oldestUnjudgedAt, now)} to be judged; see that the dispatch routes are started`,
    ]
  }
}

/**
 * @param {import('../types').Overview} overview
 * @returns {Generator<Concern>}
 */
function* ofHandlers({ now, handlers }) {
  for (const { name, paused, obstacle, pending, dead, oldestPendingAt } of handlers) {
    if (dead) {
      yield [
        'danger',
        link(
          'deliveries',
          { handler: name, state: 'DEAD' },
          `${counted(dead, 'delivery', 'deliveries')} to ${name} ${dead === 1 ? 'is' : 'are'} dead`,
        ),
      ]
    }
    const slow = oldestPendingAt && Date.parse(now) - Date.parse(oldestPendingAt) > SLOW_HANDLER_MS
    const why = paused ? 'it is paused' : (obstacle ?? (slow && `the oldest for ${age(oldestPendingAt, now)}`))
    if (why && (pending || paused)) {
      yield [
        'warning',
        link(
          'deliveries',
          { handler: name, state: 'PENDING' },
          `${counted(pending, 'delivery waits', 'deliveries wait')} for ${name}: ${why}`,
        ),
      ]
    }
  }
}

/**
 * @param {import('../types').Overview} overview
 * @returns {Generator<Concern>}
 */
function* ofSetUp({ polling, nodes }) {
  if (polling.enabled && polling.setupFault) yield ['danger', text(`Queries fail: ${polling.setupFault}`)]
  if (nodes.some(node => node.differs)) yield ['warning', 'The nodes do not all run the same routes and catalogue']
  for (const { host, alive, reloadError } of nodes) {
    if (alive && reloadError) yield ['danger', text(`${host} did not apply an edit of the routes: ${reloadError}`)]
  }
}
