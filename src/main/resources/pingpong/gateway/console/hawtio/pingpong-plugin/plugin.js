import { Console } from './console.js'
import { Hawtio } from './host.js'
import { HeaderIdentity } from './parts/identity.js'
import { prepareRoutesForDrawing } from './route-diagram.js'
import { askWhyRoutesChange, RouteReasonDialog } from './route-reason.js'

const WANTED = 'pingpong.wanted'

export async function plugin() {
  await returnAfterSignIn()
  askWhyRoutesChange()
  prepareRoutesForDrawing()
  Hawtio.hawtio.addPlugin({
    id: 'pingpong',
    title: 'PingPong',
    path: '/pingpong',
    order: 1,
    component: Console,
    headerItems: [
      { component: HeaderIdentity, universal: true },
      { component: RouteReasonDialog, universal: true },
    ],
    isActive: async () => true,
  })
}

/** Hawtio opens its first page after signing in, which would lose a colleague's link to an order. */
async function returnAfterSignIn() {
  const wanted = sessionStorage.getItem(WANTED)
  if ((await fetch('user')).ok) {
    sessionStorage.removeItem(WANTED)
    if (wanted) history.replaceState(null, '', wanted)
  } else if (location.pathname.startsWith('/hawtio/pingpong/')) {
    sessionStorage.setItem(WANTED, location.pathname + location.search)
  }
}
