import { address, useApi } from '../api.js'
import { h, Router, UI } from '../host.js'
import { t } from '../texts/books.js'
import { buttons, loaded, stack } from './layout.js'

/** @import { ReactNode } from 'react' */

/**
 * A list of the API that is not ordered from the newest, a page at a time. The page is in the address.
 * @template T
 * @param {string} path
 * @param {import('../api.js').Parameters} filters
 * @param {(items: T[]) => ReactNode} show
 */
export function inPages(path, filters, show) {
  return h(Pager, { path, filters, show: items => show(/** @type {T[]} */ (items)) })
}

/** @param {{ path: string, filters: import('../api.js').Parameters, show(items: unknown[]): ReactNode }} props */
function Pager({ path, filters, show }) {
  const [parameters, setParameters] = Router.useSearchParams()
  const cursor = parameters.get('cursor')
  /** @type {string[]} */
  const before = Router.useLocation().state?.before ?? []
  /** @type {import('../api.js').Reading<import('../types').Page<unknown>>} */
  const page = useApi(address(path, { ...filters, limit: '25', cursor }), 60_000)
  /** @type {(to: string | null | undefined, trail: string[]) => void} */
  const turn = (to, trail) => {
    const next = new URLSearchParams(parameters)
    if (to) next.set('cursor', to)
    else next.delete('cursor')
    setParameters(next, { state: { before: trail } })
  }
  const next = page.data?.next
  // The buttons stay while a page loads, and so keep the focus.
  return stack(
    loaded(page, ({ items }) => show(items)),
    (next || cursor || before.length > 0) &&
      buttons(
        h(
          UI.Button,
          { variant: 'link', isAriaDisabled: !cursor, onClick: () => turn(before.at(-1), before.slice(0, -1)) },
          t('Previous'),
        ),
        h(
          UI.Button,
          { variant: 'link', isAriaDisabled: !next, onClick: () => turn(next, [...before, cursor ?? '']) },
          t('Next'),
        ),
      ),
  )
}
