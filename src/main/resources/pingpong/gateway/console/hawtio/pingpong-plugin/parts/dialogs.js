import { h, React, Router } from '../host.js'

/** @typedef {(close: () => void) => import('react').ReactNode} Dialog */

export const OpenDialog = React.createContext(/** @type {(dialog: Dialog) => void} */ (() => {}))

/**
 * Shows the one open dialog. It is made once, from what the page showed at the click, and it belongs to no row. A
 * refresh can therefore neither close it nor change what is being decided on.
 * @param {{ children?: import('react').ReactNode }} props
 */
export function Dialogs({ children }) {
  const [shown, setShown] = React.useState(/** @type {import('react').ReactNode} */ (null))
  const open = React.useCallback((/** @type {Dialog} */ dialog) => {
    const opener = document.activeElement
    setShown(
      dialog(() => {
        setShown(null)
        setTimeout(() => opener instanceof HTMLElement && opener.focus())
      }),
    )
  }, [])
  const { key } = Router.useLocation()
  React.useEffect(() => setShown(null), [key])
  return h(OpenDialog.Provider, { value: open }, children, shown)
}
