import { React } from './host.js'
import { language } from './language.js'
import { t } from './texts/common.js'

/** @typedef {Record<string, string | null | undefined>} Parameters */

const REFRESH_MS = 5000
const changes = new EventTarget()

export const Caller = React.createContext(/** @type {import('./types').Caller} */ ({ name: '', roles: [] }))

/** @returns {Record<string, string>} */
export function csrfHeader() {
  return { 'X-XSRF-TOKEN': /(?:^|; )XSRF-TOKEN=([^;]*)/.exec(document.cookie)?.[1] ?? '' }
}

/**
 * The path with those of the parameters that have a value.
 * @param {string} path
 * @param {Parameters} parameters
 */
export function address(path, parameters) {
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(parameters)) {
    if (value) query.set(name, value)
  }
  return query.size ? `${path}?${query}` : path
}

/** @param {{ kind: string, orderNo: string }} order */
export function orderPath({ kind, orderNo }) {
  return `/api/orders/${encodeURIComponent(kind)}/${encodeURIComponent(orderNo)}`
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @returns {Promise<T>}
 */
export async function call(path, body) {
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...csrfHeader(),
      'X-Requested-With': 'console',
      'Content-Type': 'application/json',
      'Accept-Language': language,
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error(t('The gateway does not answer'))
  })
  // The session has ended; Hawtio shows its sign-in page as it starts again.
  if (response.status === 401) location.reload()
  const answer = response.headers.get('Content-Type')?.includes('json') ? await response.json() : null
  if (!response.ok) throw new Error(answer?.detail ?? t('The gateway answered {status}', { status: response.status }))
  return answer
}

/** Has everything on the page read again, now and once the gateway has had a moment to act. */
export function refresh() {
  for (const delay of [0, 1000]) setTimeout(() => changes.dispatchEvent(new Event('change')), delay)
}

/** @param {unknown} failure */
export function messageOf(failure) {
  return failure instanceof Error ? failure.message : String(failure)
}

/**
 * @template T
 * @typedef {{ data?: T, error?: string }} Reading
 */

/**
 * Keeps an answer fresh while the page is visible. After a failure the last answer stays, beside the error.
 * @template T
 * @param {string} path
 * @param {number} [everyMs]
 * @returns {Reading<T>}
 */
export function useApi(path, everyMs = REFRESH_MS) {
  const [state, setState] = React.useState(/** @type {Reading<T> & { path?: string }} */ ({}))
  React.useEffect(() => {
    let latest = 0
    let timer = 0
    const read = async () => {
      clearTimeout(timer)
      const mine = ++latest
      /** @type {Reading<T>} */
      const reading = await call(path).then(
        data => ({ data }),
        failure => ({ error: messageOf(failure) }),
      )
      if (mine !== latest) return
      setState(before => ({ path, data: before.path === path ? before.data : undefined, ...reading }))
      if (!document.hidden) timer = setTimeout(read, everyMs)
    }
    read()
    changes.addEventListener('change', read)
    document.addEventListener('visibilitychange', read)
    return () => {
      latest++
      clearTimeout(timer)
      changes.removeEventListener('change', read)
      document.removeEventListener('visibilitychange', read)
    }
  }, [path, everyMs])
  return state.path === path ? state : {}
}
