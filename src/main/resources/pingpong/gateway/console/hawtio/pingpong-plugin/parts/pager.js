import { address, useApi } from '../api.js'
import { h, UI } from '../host.js'
import { t } from '../texts/books.js'
import { useCursor } from './cursor.js'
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
  const { cursor, hasTurned, back, forward } = useCursor()
  /** @type {import('../api.js').Reading<import('../types').Page<unknown>>} */
  const page = useApi(address(path, { ...filters, limit: '25', cursor }), 60_000)
  const next = page.data?.next
  // The buttons stay while a page loads, and so keep the focus.
  return stack(
    loaded(page, ({ items }) => show(items)),
    (next || cursor || hasTurned) &&
      buttons(
        h(UI.Button, { variant: 'link', isAriaDisabled: !cursor, onClick: back }, t('Previous')),
        h(UI.Button, { variant: 'link', isAriaDisabled: !next, onClick: () => forward(next) }, t('Next')),
      ),
  )
}
