import { address, call } from '../api.js'
import { h, React, Router, UI } from '../host.js'
import { localTime } from './values.js'

/** @typedef {{ get(name: string): string, set(name: string, value: string): void }} Filters */

/**
 * A page's filters live in its address, so that it can be sent to a colleague.
 * @returns {Filters}
 */
export function useFilters() {
  const [parameters, setParameters] = Router.useSearchParams()
  return {
    get: name => parameters.get(name) ?? '',
    set(name, value) {
      const next = new URLSearchParams(parameters)
      if (value) next.set(name, value)
      else next.delete(name)
      setParameters(next, { replace: true })
    },
  }
}

/**
 * Filters that last as long as a dialog.
 * @param {Record<string, string>} initial
 * @returns {Filters}
 */
export function useLocalFilters(initial) {
  const [values, setValues] = React.useState(initial)
  return { get: name => values[name] ?? '', set: (name, value) => setValues({ ...values, [name]: value }) }
}

/**
 * @param {Filters} filters
 * @param {...string} names
 */
export function pick(filters, ...names) {
  return Object.fromEntries(names.map(name => [name, filters.get(name) || undefined]))
}

/**
 * @param {Filters} filters
 * @param {string} name
 * @param {string} label
 * @param {string[]} options where the empty one stands for any
 */
export function choice(filters, name, label, options) {
  return h(
    'label',
    { className: 'pp-filter' },
    label,
    h(
      UI.FormSelect,
      { 'aria-label': label, value: filters.get(name), onChange: (_, chosen) => filters.set(name, chosen) },
      options.map(option => h(UI.FormSelectOption, { key: option, value: option, label: option || 'any' })),
    ),
  )
}

/** @param {Filters} filters */
export function period(filters) {
  return h(
    React.Fragment,
    null,
    h(Moment, { filters, name: 'from', label: 'From' }),
    h(Moment, { filters, name: 'to', label: 'Before' }),
  )
}

/**
 * The input keeps its own value, since a half-typed time has none that could be given back to it.
 * @param {{ filters: Filters, name: string, label: string }} props
 */
function Moment({ filters, name, label }) {
  const [typed, setTyped] = React.useState(
    () => filters.get(name) && localTime(filters.get(name)).replace(' ', 'T').slice(0, 16),
  )
  /** @type {(event: unknown, local: string) => void} */
  const onChange = (_, local) => {
    setTyped(local)
    filters.set(name, Number.isNaN(Date.parse(local)) ? '' : new Date(local).toISOString())
  }
  return h(
    'label',
    { className: 'pp-filter' },
    label,
    h(UI.TextInput, { type: 'datetime-local', 'aria-label': label, value: typed, onChange }),
  )
}

/** Goes straight to the order if only one fits. */
export function OrderSearch() {
  const [typed, setTyped] = React.useState('')
  const navigate = Router.useNavigate()
  const search = async () => {
    const q = typed.trim()
    /** @type {import('../types').Page<import('../types').Order> | null} */
    const found = q ? await call(address('/api/orders', { q, limit: '2' })).catch(() => null) : null
    const [only, another] = found?.items ?? []
    setTyped('')
    navigate(
      only && !another
        ? address('/pingpong/order', { kind: only.kind, orderNo: only.orderNo })
        : address('/pingpong/orders', { q }),
    )
  }
  return h(UI.SearchInput, {
    className: 'pp-search',
    'aria-label': 'Order number or client_id',
    placeholder: 'Order number or client_id',
    value: typed,
    onChange: (_, now) => setTyped(now),
    onSearch: search,
  })
}
