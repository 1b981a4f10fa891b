import { call, orderPath } from '../api.js'
import { h } from '../host.js'
import { t } from '../texts/orders.js'
import { DialogButton, ReasonDialog, success } from './action.js'
import { choice, useLocalFilters } from './filters.js'
import { statusWithReversal } from './values.js'

/** @import { OrderStory } from '../types' */

/**
 * An import that gave the order both its registration and its only result is withdrawn as a whole instead.
 * @param {OrderStory} order
 */
export function withdrawAction(order) {
  const imported = order.results.filter(result => result.source === 'IMPORT')
  const [only, second] = order.results
  if (imported.length === 0 || (order.fields !== null && !second && !only?.reversalId)) return null
  return h(DialogButton, {
    label: t('Withdraw one result'),
    dialog: close => h(WithdrawDialog, { order, imported, close }),
  })
}

/** @param {{ order: OrderStory, imported: OrderStory['results'], close(): void }} props */
function WithdrawDialog({ order, imported, close }) {
  const names = new Map(
    imported.map(result => [String(result.sequence), `${result.sequence}. ${statusWithReversal(result)}`.trim()]),
  )
  const chosen = useLocalFilters({ result: String(imported.at(-1)?.sequence) })
  return h(
    ReasonDialog,
    {
      title: t('Withdraw an imported result of {orderNo}', { orderNo: order.orderNo }),
      explanation: t(
        'Only this result is removed. Notifications that were taken for its repeats are held until you import the corrected row, or release them.',
      ),
      confirm: t('Withdraw'),
      danger: true,
      onCancel: close,
      async run(reason) {
        const path = `${orderPath(order)}/results/${chosen.get('result')}/withdraw`
        /** @type {{ warning: string | null }} */
        const { warning } = await call(path, { reason }, order.version ?? 'unknown')
        const title = t('The imported result is withdrawn')
        return warning ? { variant: 'warning', title, detail: warning } : success(title)
      },
    },
    choice(chosen, 'result', t('Imported result'), [...names.keys()], sequence => names.get(sequence) ?? sequence),
  )
}
