import { Console } from './console.js'
import { Hawtio } from './host.js'
import { addSignInPage } from './pages/sign-in.js'
import { HeaderIdentity } from './parts/identity.js'
import { prepareRoutesForDrawing } from './route-diagram.js'
import { askWhyRoutesChange, RouteReasonDialog } from './route-reason.js'
import { awaitSession, rememberPage, returnToPage, signInWhenRefused, watchSession } from './session.js'

export async function plugin() {
  const session = await awaitSession()
  if (!session.name) {
    rememberPage()
    return addSignInPage(session)
  }
  returnToPage()
  signInWhenRefused()
  watchSession(session.name)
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
