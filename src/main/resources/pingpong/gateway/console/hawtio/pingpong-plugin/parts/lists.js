import { state } from './values.js'

/**
 * @param {import('../types').Handler} handler
 */
export function handlerState({ paused, obstacle }) {
  return state(paused ? 'PAUSED' : obstacle ? 'WAITING' : 'RUNNING')
}
