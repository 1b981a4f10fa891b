import { h, React, UI } from '../host.js'
import { t } from '../texts/common.js'
import { localTime } from './values.js'

/** @import { Filters } from './filters.js' */

/** @param {Filters} filters */
export function period(filters) {
  return h(
    'div',
    { className: 'pp-row' },
    h(Bound, { filters, name: 'from', label: t('From'), timeLabel: t('Starting time') }),
    h(Bound, { filters, name: 'to', label: t('Before'), timeLabel: t('Ending time') }),
  )
}

/** @param {import('../api.js').Parameters} bounds */
export function periodFault({ from, to }) {
  return from && to && Date.parse(to) <= Date.parse(from) ? t('The period must end after it begins.') : null
}

/**
 * The period in words, for a dialog that acts on it.
 * @param {import('../api.js').Parameters} bounds
 */
export function describePeriod({ from, to }) {
  if (from && to) return t('From {from}, and before {to}.', { from: localTime(from), to: localTime(to) })
  if (from) return t('From {from} on.', { from: localTime(from) })
  return to ? t('Before {to}.', { to: localTime(to) }) : t('No period is chosen, so it covers all time.')
}

/**
 * One end of a period: a date, and a time that is midnight unless given. The boxes keep what is half typed only while
 * they have the focus. At any other time they show what is applied.
 * @param {{ filters: Filters, name: string, label: string, timeLabel: string }} props
 */
function Bound({ filters, name, label, timeLabel }) {
  const date = React.useRef(/** @type {HTMLInputElement | null} */ (null))
  const clock = React.useRef(/** @type {HTMLInputElement | null} */ (null))
  const applied = filters.get(name)
  const typed = () => {
    const local = new Date(`${date.current?.value}T${clock.current?.value || '00:00'}`)
    // A year passes through 0002 and 0020 while it is typed.
    return local.getFullYear() >= 1970 ? local.toISOString() : ''
  }
  const showApplied = () => {
    const [day = '', time = ''] = Number.isNaN(Date.parse(applied)) ? [] : localTime(applied).split(' ')
    if (date.current) date.current.value = day
    if (clock.current) clock.current.value = time.replace(/:00$/, '')
  }
  React.useEffect(() => {
    if (typed() !== applied) showApplied()
  }, [applied])
  const box = { onChange: () => filters.set(name, typed()), onBlur: showApplied }
  return h(
    'div',
    { className: 'pp-filter' },
    h('span', { className: 'pp-label', 'aria-hidden': true }, label),
    h(UI.TextInput, { ...box, ref: date, type: 'date', max: '9999-12-31', 'aria-label': label }),
    h('span', { hidden: !applied }, h(UI.TextInput, { ...box, ref: clock, type: 'time', 'aria-label': timeLabel })),
  )
}
