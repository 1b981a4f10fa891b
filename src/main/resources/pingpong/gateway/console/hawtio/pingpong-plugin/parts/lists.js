import { state } from './values.js'

/**
 * What keeps a handler from delivering, the gravest first.
 * @param {import('../types').Handler} handler
 */
export function handlerState({ paused, obstacle, suspendedUntil, probed, failingSince }) {
  if (paused) return state('PAUSED')
  if (obstacle) return state('WAITING')
  if (suspendedUntil) return state('SUSPENDED')
  if (probed) return state('PROBING')
  return state(failingSince ? 'FAILING' : 'RUNNING')
}
