import { useApi } from '../api.js'
import { h, UI } from '../host.js'
import { useFilters } from '../parts/filters.js'
import { card, code, columns, facts, loaded, row, stack, table } from '../parts/layout.js'
import { holdActions, queryAction } from '../parts/remedies.js'
import { orderLink, state, subtle, text, time, value } from '../parts/values.js'

/** @import { NotificationStory } from '../types' */

export function NotificationPage() {
  /** @type {import('../api.js').Reading<NotificationStory>} */
  const reading = useApi(`/api/notifications/${encodeURIComponent(useFilters().get('id'))}`)
  return loaded(reading, notification => {
    const held = notification.outcome === 'HELD'
    return stack(
      h(
        'div',
        { className: 'pp-row pp-spread' },
        h(UI.Title, { headingLevel: 'h2', size: 'xl' }, `Notification ${notification.id}`),
        (held || notification.outcome === 'DISMISSED') && holdActions(notification),
      ),
      held &&
        h(
          UI.Alert,
          { variant: 'warning', isInline: true, title: `Held as ${notification.reason}` },
          text(notification.detail),
        ),
      columns(
        summary(notification),
        notification.suggestion ? suggestion(notification.suggestion) : comparison(notification),
      ),
      columns(content(notification), query(notification)),
    )
  })
}

/** @param {NotificationStory} notification */
function summary(notification) {
  return card(
    { title: 'Summary' },
    facts({
      Outcome: row(state(notification.outcome), notification.reason),
      Order: orderLink(notification),
      Kind: notification.kind,
      Status: notification.status && value(notification.status),
      'Event type': value(notification.eventType),
      Received: row(
        time(notification.receivedAt),
        notification.source === 'QUERY' ? 'in answer to a query' : 'as a push',
      ),
    }),
  )
}

/** @param {NotificationStory} notification */
function comparison({ expected, fields, differences }) {
  const differing = new Map(differences.map(difference => [difference.field, difference]))
  const names = [...new Set([...differing.keys(), ...Object.keys({ ...expected, ...fields })])]
  return card(
    { title: 'Expected and received' },
    table({
      label: 'Expected and received',
      empty: 'There are no fields to compare.',
      rows: fields || differences.length ? names : [],
      columns: {
        Field: name => row(name, differing.has(name) && state('DIFFERS')),
        Expected: name => value(differing.get(name)?.expected ?? expected?.[name]),
        Received: name => value(differing.get(name)?.received ?? fields?.[name]),
      },
    }),
  )
}

/** @param {string} yaml */
function suggestion(yaml) {
  return card(
    { title: 'A catalogue entry to start from' },
    'Check it against PingPong’s documentation, add it to the configuration and restart. What is held is then judged again.',
    code(yaml),
  )
}

/** @param {NotificationStory} notification */
function content({ id, content }) {
  const evidence = h(
    'a',
    { href: `/api/notifications/${id}/evidence`, download: `evidence-${id}.json` },
    'Download the evidence',
  )
  return card(
    { title: 'What it says', actions: content !== null && evidence },
    content === null ? subtle('The payload has been purged or erased.') : code(content),
  )
}

/** @param {NotificationStory} notification */
function query({ kind, orderNo, queryable, query, queryAnswer }) {
  if (!kind || !orderNo) return null
  return card(
    { title: 'PingPong’s answer to the latest query', actions: queryable && queryAction({ kind, orderNo }) },
    query
      ? row(time(query.lastAt), state(query.outcome), text(query.detail))
      : subtle(
          queryable ? 'PingPong has not been asked about this order.' : 'PingPong cannot be asked about this order.',
        ),
    queryAnswer && code(queryAnswer),
  )
}
