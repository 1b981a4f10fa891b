// Keeps the page in step with its session, which all tabs of this browser share.
import { call, gatewayUrl } from './api.js'
import { Hawtio } from './host.js'
import { t } from './texts/sign-in.js'

const WATCH_MS = 5000
const RETRY_MS = 1000
const WARN_SECONDS = 60
const WANTED = `pingpong.wanted ${document.baseURI}`

/** @returns {Promise<import('./types').Session>} */
function readSession() {
  return call('/hawtio/auth/session')
}

/** Asks until the gateway answers. After a plugin has failed to start, Hawtio would show its loading dots for ever. */
export async function awaitSession() {
  for (;;) {
    const session = await readSession().catch(console.warn)
    if (session) return session
    await new Promise(resolve => setTimeout(resolve, RETRY_MS))
  }
}

/** Hawtio opens its first page after signing in, which would lose a colleague's link. */
export function rememberPage() {
  if (!location.href.startsWith(`${document.baseURI}login`)) sessionStorage.setItem(WANTED, location.href)
}

export function returnToPage() {
  const wanted = sessionStorage.getItem(WANTED)
  sessionStorage.removeItem(WANTED)
  if (wanted && location.href.startsWith(`${document.baseURI}login`)) history.replaceState(null, '', wanted)
}

/**
 * Hawtio takes a refused call for an empty answer, and would show zeros. As the page loads again, it asks to sign in.
 */
export function signInWhenRefused() {
  const send = window.fetch
  window.fetch = async (...request) => {
    const response = await send(...request)
    if (response.status !== 401) return response
    location.reload()
    return new Promise(() => {})
  }
}

/**
 * Tells the gateway when the person is at work, and warns before the session ends.
 * @param {string} name of the person whom the page shows
 */
export function watchSession(name) {
  let active = true
  let warned = false
  for (const event of ['pointerdown', 'keydown', 'input', 'wheel']) {
    addEventListener(event, () => (active = true), { capture: true, passive: true })
  }
  const look = async () => {
    if (active) {
      active = false
      await fetch(gatewayUrl('/hawtio/refresh'))
    }
    const session = await readSession()
    if (session.name !== name) return location.reload()
    const endsSoon = (session.secondsLeft ?? Infinity) < WARN_SECONDS
    if (endsSoon && !warned) {
      const message = t('You will be signed out within a minute. Click or press a key to stay signed in.')
      Hawtio.eventService.notify({ type: 'info', message, duration: (session.secondsLeft ?? 0) * 1000 })
    }
    warned = endsSoon
  }
  // The pages say so themselves when the gateway does not answer.
  const lookQuietly = () => look().catch(() => {})
  lookQuietly()
  setInterval(lookQuietly, WATCH_MS)
  document.addEventListener('visibilitychange', lookQuietly)
}
