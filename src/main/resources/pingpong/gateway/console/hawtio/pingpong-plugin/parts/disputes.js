import { h } from '../host.js'
import { t } from '../texts/holds.js'
import { differing, link, state, text, value } from './values.js'

/**
 * Why a notification is held, and every field of its order that is in doubt.
 * @param {import('../types').Notification & import('../types').Versioned} held
 */
export function holdCause({ id, detail, disputes }) {
  const lines = disputes.map(({ field, expected, received, notificationId }, key) =>
    h(
      'li',
      { key, className: 'pp-row' },
      state('DISPUTED'),
      text(field),
      expected !== null && h('span', null, t('the order has'), ' ', value(expected)),
      h(
        'span',
        null,
        notificationId === id
          ? t('this notification says')
          : link('notification', { id: notificationId }, t('notification {id} says', { id: notificationId })),
        ' ',
        received === null ? t('nothing about it') : differing(received),
      ),
    ),
  )
  if (!detail && !lines.length) return null
  return h('div', null, detail && text(detail), lines.length > 0 && h('ul', { className: 'pp-disputes' }, lines))
}
