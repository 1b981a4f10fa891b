import { call, orderPath, useApi, watch } from '../api.js'
import { h } from '../host.js'
import { t } from '../texts/orders.js'
import { word } from '../texts/words.js'
import { DialogButton, ReasonDialog, success } from './action.js'
import { notice } from './layout.js'
import { blocker, text } from './values.js'

/** @import { OrderKey, OrderStory, QueryPreview } from '../types' */

/** @param {OrderKey} order */
export function queryAction(order) {
  return h(DialogButton, { label: t('Query now'), dialog: close => h(QueryDialog, { order, close }) })
}

/**
 * Why an order's query is not being made, if something is in its way.
 * @param {{ order: OrderKey }} props
 */
export function QueryBlocker({ order }) {
  const { data } = usePreview(order)
  const words = data && (data.refusal ?? blocker(data))
  return words ? text(words) : null
}

/**
 * @param {OrderKey} order
 * @returns {import('../api.js').Reading<QueryPreview>}
 */
function usePreview(order) {
  return useApi(`${orderPath(order)}/query`, 15_000)
}

/** @param {{ order: OrderKey, close(): void }} props */
function QueryDialog({ order, close }) {
  const { data: preview, error } = usePreview(order)
  return h(
    ReasonDialog,
    {
      title: t('Ask PingPong about {orderNo}', { orderNo: order.orderNo }),
      explanation: t('The answer goes through the same checks as a push, and shows in the order’s timeline.'),
      confirm: t('Query now'),
      refusal: preview ? preview.refusal : error,
      blocked: !preview,
      onCancel: close,
      run: reason => query(order, reason, preview && blocker(preview)),
    },
    preview?.blockedBy && !preview.refusal && notice('warning', t('The query would have to wait'), blocker(preview)),
    preview?.failing && notice('warning', t('Recent queries have failed'), text(preview.failing)),
  )
}

/**
 * @param {OrderKey} order
 * @param {string} reason
 * @param {string} [blocked]
 * @returns {Promise<import('./action.js').Outcome>}
 */
async function query(order, reason, blocked) {
  const path = orderPath(order)
  const lastAt = (/** @type {OrderStory} */ story) => story.queries.at(-1)?.lastAt
  const before = lastAt(await call(path))
  await call(`${path}/query`, { reason })
  const made = (await watch(path, (/** @type {OrderStory} */ now) => lastAt(now) !== before))?.queries.at(-1)
  if (!made) {
    return { variant: 'warning', title: t('The query is queued, and has no answer yet'), detail: blocked }
  }
  if (made.outcome === 'ANSWERED') return success(t('PingPong answered: {answer}', { answer: made.detail }))
  const title = t('The query ended as {outcome}', { outcome: word(made.outcome) })
  return { variant: 'danger', title, detail: text(made.detail) }
}
