import { gatewayUrl, orderPath, useApi } from '../api.js'
import { h, React } from '../host.js'
import { WaitingApprovals } from '../parts/approvals.js'
import { deliveryTable } from '../parts/delivery-table.js'
import { eraseOrderAction } from '../parts/erase-action.js'
import { useFilters } from '../parts/filters.js'
import { heldTable } from '../parts/held-table.js'
import { buttons, card, columns, facts, heading, loaded, notice, row, stack, table } from '../parts/layout.js'
import { queryAction, QueryBlocker } from '../parts/query-action.js'
import { registrationActions } from '../parts/registration-actions.js'
import {
  differing,
  link,
  state,
  statusWithReversal,
  subtle,
  text,
  time,
  value,
  withLocalTimes,
} from '../parts/values.js'
import { withdrawAction } from '../parts/withdraw-action.js'
import { t } from '../texts/orders.js'
import { orderStates } from './orders.js'

/** @import { OrderStory } from '../types' */

export function OrderPage() {
  const filters = useFilters()
  /** @type {import('../api.js').Reading<OrderStory>} */
  const reading = useApi(orderPath({ kind: filters.get('kind'), orderNo: filters.get('orderNo') }))
  return loaded(reading, order =>
    stack(
      heading(
        h(React.Fragment, null, t('Order'), ' ', text(order.orderNo)),
        buttons(
          order.queryable && queryAction(order),
          registrationActions(order),
          withdrawAction(order),
          eraseOrderAction(order),
        ),
      ),
      h(WaitingApprovals, { kind: order.kind, orderNo: order.orderNo }),
      columns(summary(order), fields(order)),
      holds(order),
      reversals(order),
      order.deliveries.length > 0 && card({ title: t('Deliveries') }, deliveryTable(order.deliveries)),
      timeline(order),
    ),
  )
}

/** @param {OrderStory} order */
function summary(order) {
  return card(
    { title: t('Summary') },
    facts({
      [t('State')]: orderStates(order),
      [t('Status')]: value(order.status),
      [t('Kind')]: order.kind,
      client_id: order.clientId && link('orders', { q: order.clientId }, value(order.clientId)),
      [t('References')]: references(order),
      [t('Placed')]: order.placedAt && time(order.placedAt),
      [t('Next query')]:
        order.nextQueryAt &&
        row(
          Date.parse(order.nextQueryAt) > Date.now() ? time(order.nextQueryAt) : t('It is due.'),
          h(QueryBlocker, { order }),
        ),
    }),
  )
}

/**
 * Each leads to the other orders that have it.
 * @param {OrderStory} order
 */
function references(order) {
  const lines = Object.entries(order.references).map(([name, q]) =>
    h('li', { key: name }, text(`${name}: `), link('orders', { q }, value(q))),
  )
  return lines.length > 0 && h('ul', null, lines)
}

/**
 * 100 and 100.00 are the same amount.
 * @param {string} exact
 */
function plain(exact) {
  return /^-?\d+\.\d+$/.test(exact) ? exact.replace(/\.?0+$/, '') : exact
}

/** @param {OrderStory} order */
function fields(order) {
  const result = order.results.filter(one => !one.reversal).at(-1)
  const disputed = new Set(order.disputes.map(dispute => dispute.field))
  const isOther = (/** @type {string} */ name) => {
    const [registered, reported] = [order.fields?.[name], result?.fields[name]]
    return registered != null && reported != null && plain(registered) !== plain(reported)
  }
  /** A result that was not released has passed the comparison. */
  const differs = (/** @type {string} */ name) => result?.released && isOther(name)
  const tolerated = (/** @type {string} */ name) => isOther(name) && /^-?[\d.]+$/.test(result?.fields[name] ?? '')
  return card(
    { title: t('Fields') },
    table({
      label: t('Fields'),
      narrow: true,
      empty: t('None are registered or reported.'),
      rows: Object.keys({ ...order.fields, ...result?.fields }),
      columns: {
        [t('Field')]: name =>
          row(
            name,
            differs(name)
              ? state('DIFFERS')
              : disputed.has(name)
                ? state('DISPUTED')
                : tolerated(name) && state('TOLERATED'),
          ),
        [t('Registered')]: name => value(order.fields?.[name]),
        [t('Latest result')]: name => (differs(name) ? differing : value)(result?.fields[name]),
      },
    }),
  )
}

/** @param {OrderStory} order */
function reversals(order) {
  const rows = order.results.filter(result => result.reversal)
  if (rows.length === 0) return null
  const names = [...new Set(rows.flatMap(result => Object.keys(result.fields)))].filter(name =>
    rows.some(result => result.fields[name] !== order.fields?.[name] || /amount|currency/i.test(name)),
  )
  return card(
    { title: t('Reversals') },
    table({
      label: t('Reversals'),
      empty: '',
      rows,
      columns: {
        [t('Time')]: result => time(result.createdAt),
        [t('Status')]: result => row(value(result.status), result.source === 'IMPORT' && state('IMPORTED')),
        [t('Reversal id')]: result => value(result.reversalId),
        ...Object.fromEntries(
          names.map(name => [name, (/** @type {typeof rows[0]} */ result) => value(result.fields[name])]),
        ),
      },
    }),
  )
}

/** @param {OrderStory} order */
function holds({ notifications, results, version, disputes }) {
  const held = notifications.filter(notification => notification.outcome === 'HELD')
  if (held.length === 0) return null
  const sent = results.filter(result => result.source !== 'IMPORT').at(-1)
  return card(
    { title: t('Held') },
    sent &&
      notice(
        'warning',
        t('This order’s {status} has already gone out to its handlers', {
          status: statusWithReversal(sent),
        }),
        t('Nothing that you do here takes it back. If it was wrong, correct it at the destination.'),
      ),
    heldTable(held.map(notification => ({ ...notification, version, disputes }))),
  )
}

/** @param {OrderStory} order */
function timeline(order) {
  return card(
    {
      title: t('Timeline'),
      actions: h(
        'a',
        { href: gatewayUrl(`${orderPath(order)}/evidence.zip`), download: '' },
        t('Download the evidence'),
      ),
    },
    order.truncated && subtle(t('This order has a long history; only the latest part is shown.')),
    table({
      label: t('Timeline'),
      empty: t('Nothing has happened yet.'),
      rows: order.timeline,
      widths: { [t('Event')]: 30, [t('Detail')]: 40 },
      columns: {
        [t('Time')]: moment => time(moment.at),
        [t('Event')]: ({ type, id, summary }) =>
          id && ['NOTIFICATION', 'OUTCOME', 'HOLD'].includes(type)
            ? link('notification', { id }, text(summary))
            : text(type === 'ACTION' ? withLocalTimes(summary) : summary),
        [t('Outcome')]: moment => moment.state && row(state(moment.state)),
        [t('Detail')]: moment => moment.detail && text(moment.detail),
      },
    }),
  )
}
