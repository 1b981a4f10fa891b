import { React } from './host.js'
import { language } from './language.js'
import { t } from './texts/common.js'

/** @typedef {Record<string, string | null | undefined>} Parameters */

const REFRESH_MS = 5000
const WATCH_MS = 6000
const changes = new EventTarget()

export const Caller = React.createContext(/** @type {import('./types').Caller} */ ({ name: '', roles: [] }))

/**
 * Where the browser finds one of the gateway's paths, such as /api/orders. A proxy may have put a prefix before it, so
 * every fetch and every link to the API needs this.
 * @param {string} path
 */
export function gatewayUrl(path) {
  return new URL(`..${path}`, document.baseURI).href
}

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

/** An answer of the API that is not a success. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {unknown} [problem] the answer's JSON
   */
  constructor(status, message, problem) {
    super(message)
    this.status = status
    this.problem = problem
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @param {string} [version] of the order as it was shown; if that has changed, the call is refused
 * @returns {Promise<T>}
 */
export async function call(path, body, version) {
  const response = await fetch(gatewayUrl(path), {
    method: body ? 'POST' : 'GET',
    headers: {
      ...csrfHeader(),
      'X-Requested-With': 'console',
      'Content-Type': 'application/json',
      'Accept-Language': language,
      ...(version && { 'If-Match': `"${version}"` }),
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error(t('The gateway does not answer'))
  })
  const answer = response.headers.get('Content-Type')?.includes('json') ? await response.json() : null
  if (!response.ok) {
    const { status } = response
    throw new Refusal(status, answer?.detail ?? t('The gateway answered {status}', { status }), answer)
  }
  return answer
}

/**
 * Reads again and again, for a few seconds, to learn what has come of an action.
 * @template T
 * @param {string} path
 * @param {(answer: T) => boolean} isOver
 * @returns {Promise<T | null>} null if it is not over by then
 */
export async function watch(path, isOver) {
  for (const end = performance.now() + WATCH_MS; performance.now() < end;) {
    /** @type {T | null} */
    const answer = await call(path).catch(() => null)
    if (answer && isOver(answer)) return answer
    await new Promise(resolve => setTimeout(resolve, 250))
  }
  return null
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
 * @typedef {{ data?: T, error?: string, problem?: unknown }} Reading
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
        failure => ({ error: messageOf(failure), problem: failure instanceof Refusal ? failure.problem : null }),
      )
      if (mine !== latest) return
      setState(before => ({ path, data: before.path === path ? before.data : undefined, ...reading }))
      if (!document.hidden) timer = setTimeout(read, everyMs)
    }
    const readIfShown = () => document.hidden || read()
    read()
    changes.addEventListener('change', read)
    document.addEventListener('visibilitychange', readIfShown)
    return () => {
      latest++
      clearTimeout(timer)
      changes.removeEventListener('change', read)
      document.removeEventListener('visibilitychange', readIfShown)
    }
  }, [path, everyMs])
  return state.path === path ? state : {}
}
