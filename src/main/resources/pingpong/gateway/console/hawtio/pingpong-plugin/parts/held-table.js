import { h } from '../host.js'
import { t } from '../texts/holds.js'
import { word } from '../texts/words.js'
import { holdCause } from './disputes.js'
import { holdActions } from './hold-actions.js'
import { table } from './layout.js'
import { link, orderLink, pairs, statusWithReversal, time, value } from './values.js'

/** @param {(import('../types').Notification & import('../types').Versioned)[]} rows */
export function heldTable(rows) {
  return table({
    label: t('Held notifications'),
    empty: t('No notification matches these filters.'),
    rows,
    id: held => held.id,
    note: held => h('div', null, holdCause(held), held.differences.length === 0 && pairs(held.fields)),
    columns: {
      [t('Received')]: held => time(held.receivedAt),
      [t('Order')]: orderLink,
      [t('Source')]: held => (held.source === 'QUERY' ? t('query') : t('push')),
      [t('Says')]: held => value(statusWithReversal({ ...held, status: held.status ?? held.eventType }) || null),
      [t('Reason')]: held => link('notification', { id: held.id }, word(held.reason ?? held.outcome)),
      '': holdActions,
    },
  })
}
