import { useApi } from '../api.js'
import { deliveryTable } from '../parts/delivery-table.js'
import { bulkChip, choice, period, pick, useFilters } from '../parts/filters.js'
import { handlerActions, handlerTrouble } from '../parts/handler-actions.js'
import { card, loaded, paged, row, stack, table } from '../parts/layout.js'
import { handlerState } from '../parts/lists.js'
import { count, link, time } from '../parts/values.js'
import { t } from '../texts/deliveries.js'

/** @import { Handler, Page } from '../types' */

export function DeliveriesPage() {
  const filters = useFilters()
  /** @type {import('../api.js').Reading<Page<Handler>>} */
  const handlers = useApi('/api/handlers')
  const names = handlers.data?.items.map(handler => handler.name) ?? []
  return stack(
    card(
      { title: t('Handlers') },
      loaded(handlers, ({ items }) => handlerTable(items, pick(filters, 'from', 'to'))),
    ),
    card(
      { title: t('Deliveries') },
      row(
        choice(filters, 'handler', t('Handler'), ['', ...names], String),
        choice(filters, 'state', t('State'), ['', 'PENDING', 'DELIVERED', 'DEAD', 'DISMISSED']),
        period(filters),
        bulkChip(filters),
      ),
      paged(
        '/api/deliveries',
        { ...pick(filters, 'handler', 'state', 'from', 'to', 'bulk'), total: 'true' },
        deliveryTable,
      ),
    ),
  )
}

/**
 * @param {Handler[]} rows
 * @param {import('../api.js').Parameters} bounds the page's period, which its dialogs start with
 */
function handlerTable(rows, bounds) {
  return table({
    label: t('Handlers'),
    empty: t('There is no handler yet.'),
    rows,
    id: handler => handler.name,
    note: handlerTrouble,
    columns: {
      [t('Handler')]: ({ name }) => link('deliveries', { handler: name }, name),
      [t('State')]: handlerState,
      [t('Backlog')]: ({ name, pending }) => link('deliveries', { handler: name, state: 'PENDING' }, count(pending)),
      [t('Waiting since')]: ({ oldestPendingAt }) => time(oldestPendingAt),
      [t('Dead')]: ({ name, dead }) => link('deliveries', { handler: name, state: 'DEAD' }, count(dead)),
      '': handler => handlerActions(handler, bounds),
    },
  })
}
