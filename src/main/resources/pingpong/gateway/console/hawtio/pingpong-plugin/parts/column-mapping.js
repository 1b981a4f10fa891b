import { h, React, UI } from '../host.js'
import { t } from '../texts/files.js'
import { row, stack, table } from './layout.js'
import { subtle, text } from './values.js'

/** @import { Columns, FileColumn, Mapping } from '../books-types' */

/** No status is named so, and it is never sent. */
const NOT_CHOSEN = '?'

/** The gateway's StatusColumn has the same. */
const LIKELY_STATUS = /status|state(?!ment)|result|状态|狀態|结果/i

/** @type {Mapping} */
export const NO_MAPPING = { fields: {}, ignored: [], statuses: {} }

/**
 * @param {Mapping} earlier
 * @param {Mapping} later wins where both speak of a heading or a status
 * @returns {Mapping}
 */
export function merged(earlier, later) {
  const kept = Object.entries(earlier.fields).filter(([heading]) => !later.ignored.includes(heading))
  return {
    fields: { ...Object.fromEntries(kept), ...later.fields },
    ignored: [...new Set([...earlier.ignored, ...later.ignored])].filter(
      heading => !Object.hasOwn(later.fields, heading),
    ),
    statuses: { ...earlier.statuses, ...later.statuses },
  }
}

/**
 * Empty for a column that is left out.
 * @param {FileColumn} column
 * @param {Mapping} mapping
 */
function fieldOf({ heading, field }, { fields, ignored }) {
  return (Object.hasOwn(fields, heading) ? fields[heading] : !ignored.includes(heading) && field) || ''
}

/**
 * An import refuses to leave out what may be the file's only status column, unless a person has chosen that.
 * @param {FileColumn} column
 * @param {Columns} file
 * @param {Mapping} mapping
 */
function needsChoice(column, { columns }, mapping) {
  return (
    LIKELY_STATUS.test(column.heading) &&
    !fieldOf(column, mapping) &&
    !mapping.ignored.includes(column.heading) &&
    !columns.some(other => fieldOf(other, mapping) === 'status')
  )
}

/**
 * The values of the status column that are not PingPong's own words.
 * @param {Columns} file
 * @param {Mapping} mapping
 */
function otherStatuses({ columns, statuses }, mapping) {
  const known = statuses.map(status => status.toUpperCase())
  const written = columns.filter(column => fieldOf(column, mapping) === 'status').flatMap(column => column.values)
  return written.filter(word => !known.includes(word.toUpperCase()))
}

/**
 * What the user must still choose before the file can be sent; empty if nothing.
 * @param {Columns} file
 * @param {Mapping} mapping
 * @param {boolean} [isImport]
 */
export function whatIsLacking(file, mapping, isImport) {
  if (!file.columns.some(column => fieldOf(column, mapping) === 'orderNo'))
    return t('Choose the column that holds the order number.')
  const open = isImport && file.columns.find(column => needsChoice(column, file, mapping))
  if (open) return t('Choose what the column {heading} holds.', { heading: open.heading })
  const meanings = mappingFor(file, mapping).statuses
  return otherStatuses(file, mapping).every(word => Object.hasOwn(meanings, word))
    ? ''
    : t('Choose what each status means.')
}

/**
 * The part of a mapping that is about this file.
 * @param {Columns} file
 * @param {Mapping} mapping
 * @returns {Mapping}
 */
export function mappingFor({ columns, statuses }, mapping) {
  // The gateway takes "Fee" and "Fee %" for one name, unless one of them is ignored by its own.
  const nameOf = (/** @type {FileColumn} */ { heading }) => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
  const used = columns.filter(column => fieldOf(column, mapping))
  const ignored = columns.filter(
    column =>
      !used.includes(column) &&
      (column.field || mapping.ignored.includes(column.heading) || used.map(nameOf).includes(nameOf(column))),
  )
  return {
    fields: Object.fromEntries(
      used
        .filter(column => fieldOf(column, mapping) !== column.field)
        .map(column => [column.heading, fieldOf(column, mapping)]),
    ),
    ignored: ['*', ...ignored.map(column => column.heading)],
    statuses: Object.fromEntries(
      Object.entries(mapping.statuses).filter(([, status]) => status === '' || statuses.includes(status)),
    ),
  }
}

/**
 * @param {Mapping} mapping
 * @returns {string[][]} as the API's parameters
 */
export function parametersOf({ fields, ignored, statuses }) {
  return [
    ...Object.entries(fields).map(pair => ['map', pair.join(':')]),
    ...ignored.map(heading => ['ignore', heading]),
    ...Object.entries(statuses).map(pair => ['mapStatus', pair.join(':')]),
  ]
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string[][]} options each with its label
 * @param {(chosen: string) => void} choose
 */
function select(label, value, options, choose) {
  const other = [value, value === NOT_CHOSEN ? t('Not chosen') : value]
  const all = options.some(([option]) => option === value) ? options : [...options, other]
  return h(
    UI.FormSelect,
    { 'aria-label': label, value, onChange: (_, chosen) => choose(chosen) },
    all.map(([option, words]) => h(UI.FormSelectOption, { key: option, value: option, label: words ?? '' })),
  )
}

/** @param {{ file: Columns, mapping: Mapping, references?: boolean, change(part: Mapping): void }} props */
export function ColumnMapping({ file, mapping, references, change }) {
  const fields = [
    ['', t('Leave out')],
    ...file.fields.map(field => [field, field === 'orderNo' ? t('Order number') : field]),
  ]
  return stack(
    subtle(
      file.sheet
        ? t('The headings are in row {row} of the sheet {sheet}.', { row: file.row, sheet: file.sheet })
        : t('The headings are in row {row}.', { row: file.row }),
    ),
    table({
      label: t('Columns'),
      empty: '',
      rows: file.columns,
      columns: {
        [t('Heading')]: column => text(column.heading),
        [t('First values')]: column =>
          h('span', { className: 'pp-text pp-subtle' }, column.values.slice(0, 3).join(' | ')),
        [t('Holds')]: column =>
          select(
            t('What the column {heading} holds', { heading: column.heading }),
            references && needsChoice(column, file, mapping) ? NOT_CHOSEN : fieldOf(column, mapping),
            references
              ? [...fields, [`references.${column.heading.replace(/[:：]/g, '')}`, t('A reference of your own')]]
              : fields,
            field =>
              change(
                field
                  ? { ...NO_MAPPING, fields: { [column.heading]: field } }
                  : { ...NO_MAPPING, ignored: [column.heading] },
              ),
          ),
      },
    }),
    file.columns.some(column => fieldOf(column, mapping) === 'status') &&
      h(StatusWords, { seen: otherStatuses(file, mapping), statuses: file.statuses, mapping, change }),
  )
}

/**
 * Only the first rows were read, so the user can add a word that comes later.
 * @param {{ seen: string[], statuses: string[], mapping: Mapping, change(part: Mapping): void }} props
 */
function StatusWords({ seen, statuses, mapping, change }) {
  const [typed, setTyped] = React.useState('')
  const meanings = new Map(Object.entries(mapping.statuses))
  const words = [...new Set([...seen, ...meanings.keys()])]
  const mean = (/** @type {string} */ word, /** @type {string} */ status) =>
    change({ ...NO_MAPPING, statuses: { [word]: status } })
  const add = () => {
    if (typed.trim() && !meanings.has(typed.trim())) mean(typed.trim(), NOT_CHOSEN)
    setTyped('')
  }
  return stack(
    table({
      label: t('Statuses'),
      empty: '',
      rows: words,
      id: word => word,
      columns: {
        [t('Status in the file')]: word => text(word),
        [t('Means')]: word =>
          select(
            t('What the status {word} means', { word }),
            meanings.get(word) ?? NOT_CHOSEN,
            [[NOT_CHOSEN, t('Not chosen')], ['', t('No result yet')], ...statuses.map(status => [status, status])],
            status => mean(word, status),
          ),
      },
    }),
    row(
      h(UI.TextInput, {
        'aria-label': t('Another status in the file'),
        placeholder: t('Another status in the file'),
        value: typed,
        onChange: (_, now) => setTyped(now),
        onKeyDown: event => event.key === 'Enter' && add(),
      }),
      h(UI.Button, { variant: 'link', onClick: add }, t('Add')),
    ),
  )
}
