import { Caller, useApi } from './api.js'
import { h, Router, UI } from './host.js'
import { AuditPage } from './pages/audit.js'
import { DeliveriesPage } from './pages/deliveries.js'
import { HeldPage } from './pages/held.js'
import { NotificationPage } from './pages/notification.js'
import { OrderPage } from './pages/order.js'
import { OrdersPage } from './pages/orders.js'
import { OverviewPage } from './pages/overview.js'
import { RefusedPage } from './pages/refused.js'
import { OrderSearch } from './parts/filters.js'
import { loaded } from './parts/layout.js'

const TABS = ['Overview', 'Orders', 'Held', 'Deliveries', 'Refused', 'Audit']

/** @type {Record<string, { component: () => import('react').ReactNode, tab: string }>} */
const PAGES = {
  overview: { component: OverviewPage, tab: 'Overview' },
  orders: { component: OrdersPage, tab: 'Orders' },
  order: { component: OrderPage, tab: 'Orders' },
  held: { component: HeldPage, tab: 'Held' },
  notification: { component: NotificationPage, tab: 'Held' },
  deliveries: { component: DeliveriesPage, tab: 'Deliveries' },
  refused: { component: RefusedPage, tab: 'Refused' },
  audit: { component: AuditPage, tab: 'Audit' },
}

export function Console() {
  const name = Router.useLocation().pathname.split('/')[2] ?? ''
  /** @type {import('./api.js').Reading<import('./types').Caller>} */
  const caller = useApi('/api/me', 60_000)
  const page = Object.hasOwn(PAGES, name) ? PAGES[name] : undefined
  if (!page) return h(Router.Navigate, { to: '/pingpong/overview', replace: true })
  const tabs = TABS.map(tab =>
    h(
      UI.NavItem,
      { key: tab, isActive: tab === page.tab },
      h(Router.Link, { to: `/pingpong/${tab.toLowerCase()}` }, tab),
    ),
  )
  return h(
    UI.PageSection,
    { hasBodyWrapper: false, className: 'pp-page' },
    h(
      'div',
      { className: 'pp-row pp-spread' },
      h(UI.Title, { headingLevel: 'h1' }, 'PingPong'),
      h(UI.Nav, { 'aria-label': 'PingPong', variant: 'horizontal-subnav' }, h(UI.NavList, null, tabs)),
      h(OrderSearch),
    ),
    loaded(caller, value => h(Caller.Provider, { value }, h(page.component))),
  )
}
