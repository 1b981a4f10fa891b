import { Router } from '../host.js'

/** The page of a list that the address names. The way back to earlier pages is kept with it in the browser's history. */
export function useCursor() {
  const [parameters, setParameters] = Router.useSearchParams()
  const cursor = parameters.get('cursor')
  /** @type {string[]} */
  const before = Router.useLocation().state?.before ?? []
  /** @type {(to: string | null | undefined, trail: string[]) => void} */
  const turn = (to, trail) => {
    const next = new URLSearchParams(parameters)
    if (to) next.set('cursor', to)
    else next.delete('cursor')
    setParameters(next, { state: { before: trail } })
  }
  return {
    cursor,
    hasTurned: before.length > 0,
    back: () => turn(before.at(-1), before.slice(0, -1)),
    forward: (/** @type {string | null | undefined} */ next) => turn(next, [...before, cursor ?? '']),
  }
}
