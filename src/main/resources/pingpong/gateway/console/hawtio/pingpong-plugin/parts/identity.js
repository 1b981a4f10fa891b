// Which gateway this is. With several applications, their consoles look alike.
import { useApi } from '../api.js'
import { h, Router } from '../host.js'
import { t } from '../texts/common.js'

export function Identity() {
  /** @type {import('../api.js').Reading<{ appId?: string, version?: string }>} */
  const { appId, version } = useApi('/api/overview', 600_000).data ?? {}
  return h(
    'span',
    { className: 'pp-identity pp-subtle' },
    appId && h('span', { className: 'pp-text' }, t('Application {appId}', { appId })),
    version && h('span', null, t('Version {version}', { version })),
  )
}

/** For Hawtio's own pages. The plugin's have it beside their title. */
export function HeaderIdentity() {
  return Router.useLocation().pathname.startsWith('/pingpong') ? null : h(Identity)
}
