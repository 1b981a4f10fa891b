import { call, orderPath, useApi } from '../api.js'
import { h, React, UI } from '../host.js'
import { action, DialogButton, done, ReasonDialog } from '../parts/action.js'
import { useFilters } from '../parts/filters.js'
import { buttons, card, columns, facts, loaded, row, stack, table } from '../parts/layout.js'
import { deliveryTable, heldTable } from '../parts/lists.js'
import { queryAction } from '../parts/remedies.js'
import { link, state, subtle, text, time, value } from '../parts/values.js'
import { orderStates } from './orders.js'

/** @import { OrderStory } from '../types' */

export function OrderPage() {
  const filters = useFilters()
  /** @type {import('../api.js').Reading<OrderStory>} */
  const reading = useApi(orderPath({ kind: filters.get('kind'), orderNo: filters.get('orderNo') }))
  return loaded(reading, order => {
    const held = order.notifications.filter(notification => notification.outcome === 'HELD')
    return stack(
      h(
        'div',
        { className: 'pp-row pp-spread' },
        h(UI.Title, { headingLevel: 'h2', size: 'xl' }, 'Order ', text(order.orderNo)),
        actions(order),
      ),
      columns(summary(order), fields(order)),
      held.length > 0 && card({ title: 'Held' }, heldTable(held)),
      order.deliveries.length > 0 && card({ title: 'Deliveries' }, deliveryTable(order.deliveries)),
      timeline(order),
    )
  })
}

/** @param {OrderStory} order */
function summary(order) {
  return card(
    { title: 'Summary' },
    facts({
      State: orderStates(order),
      Status: value(order.status),
      Kind: order.kind,
      client_id: order.clientId && link('orders', { q: order.clientId }, value(order.clientId)),
      Placed: order.placedAt && time(order.placedAt),
      'Next query': order.nextQueryAt && time(order.nextQueryAt),
    }),
  )
}

/** @param {OrderStory} order */
function fields(order) {
  const result = order.results.at(-1)?.fields
  return card(
    { title: 'Fields' },
    table({
      label: 'Fields',
      empty: 'None are registered or reported.',
      rows: Object.keys({ ...order.fields, ...result }),
      columns: {
        Field: name => name,
        Registered: name => value(order.fields?.[name]),
        'Latest result': name => value(result?.[name]),
      },
    }),
  )
}

/** @param {OrderStory} order */
function timeline(order) {
  return card(
    { title: 'Timeline' },
    order.truncated && subtle('This order has a long history; only the latest part is shown.'),
    table({
      label: 'Timeline',
      empty: 'Nothing has happened yet.',
      rows: order.timeline,
      columns: {
        Time: moment => time(moment.at),
        Event: ({ type, id, summary }) =>
          type === 'NOTIFICATION' ? link('notification', { id }, text(summary)) : text(summary),
        Outcome: moment => row(state(moment.state)),
        Detail: moment => moment.detail && text(moment.detail),
      },
    }),
  )
}

/** @param {OrderStory} order */
function actions(order) {
  const open = order.fields !== null && order.results.length === 0
  return buttons(
    order.queryable && queryAction(order),
    open && h(DialogButton, { label: 'Amend', dialog: close => h(AmendDialog, { order, close }) }),
    open &&
      action({
        label: 'Cancel order',
        title: `Cancel the registration of ${order.orderNo}`,
        explanation: 'The gateway stops waiting for a result. Nothing is cancelled at PingPong.',
        path: `${orderPath(order)}/cancel`,
        outcome: 'The registration is cancelled',
      }),
    action({
      label: 'Erase',
      title: `Erase the payloads of ${order.orderNo}`,
      explanation:
        'What PingPong sent about this order is deleted for good, so there is no more evidence and nothing to replay. A resend is still known as a duplicate.',
      path: `${orderPath(order)}/erase`,
      outcome: 'The payloads are erased',
      danger: true,
    }),
  )
}

/** @param {{ order: OrderStory, close(): void }} props */
function AmendDialog({ order, close }) {
  const [values, setValues] = React.useState(order.fields ?? {})
  /** @type {import('../api.js').Reading<import('../types').Page<{ name: string, fields: string[] }>>} */
  const kinds = useApi('/api/kinds', 60_000)
  const known = kinds.data?.items.find(kind => kind.name === order.kind)?.fields ?? []
  const inputs = [...new Set([...Object.keys(order.fields ?? {}), ...known])].map(name =>
    h(
      UI.FormGroup,
      { key: name, label: name, fieldId: `pp-field-${name}` },
      h(UI.TextInput, {
        id: `pp-field-${name}`,
        value: values[name] ?? '',
        onChange: (_, typed) => setValues({ ...values, [name]: typed }),
      }),
    ),
  )
  return h(
    ReasonDialog,
    {
      title: `Amend ${order.orderNo}`,
      explanation:
        'What is held for this order is judged again, and is delivered if it now agrees. An empty field is not compared.',
      confirm: 'Amend',
      onCancel: close,
      async run(reason) {
        const fields = Object.fromEntries(Object.entries(values).filter(([, typed]) => typed !== ''))
        await call(`${orderPath(order)}/amend`, { reason, fields })
        close()
        done('The registration is amended')
      },
    },
    inputs,
  )
}
