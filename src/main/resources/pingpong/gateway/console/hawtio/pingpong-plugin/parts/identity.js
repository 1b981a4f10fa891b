// Which gateway this is. With several applications, their consoles look alike.
import { useApi } from '../api.js'
import { h, React, Router } from '../host.js'
import { t } from '../texts/common.js'

export function Identity() {
  /** @type {import('../api.js').Reading<Pick<import('../types').Release, 'appId' | 'version'>>} */
  const { data } = useApi('/api/version', 60_000)
  useTitlePrefix(data?.appId)
  if (!data) return null
  return h(
    'span',
    { className: 'pp-identity pp-subtle' },
    h('span', { className: 'pp-text' }, t('Application {appId}', data)),
    h('span', { className: 'pp-version' }, t('Version {version}', data)),
  )
}

/** For Hawtio's own pages. The plugin's have it beside their title. */
export function HeaderIdentity() {
  return Router.useLocation().pathname.startsWith('/pingpong') ? null : h(Identity)
}

/**
 * The id comes first, since a narrow tab shows only the start. Hawtio sets the title too, at a time of its own.
 * @param {string} [appId]
 */
function useTitlePrefix(appId) {
  React.useEffect(() => {
    if (!appId) return
    const prefix = `${appId} · `
    const keep = () => {
      if (!document.title.startsWith(prefix)) document.title = prefix + document.title
    }
    const changes = new MutationObserver(keep)
    changes.observe(document.head, { subtree: true, childList: true, characterData: true })
    keep()
    return () => changes.disconnect()
  }, [appId])
}
