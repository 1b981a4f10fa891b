import { shared } from './entry.js'

export const React = /** @type {typeof import('react')} */ (await shared('react'))
export const Router = /** @type {typeof import('react-router-dom')} */ (await shared('react-router-dom'))
export const UI = /** @type {typeof import('@patternfly/react-core')} */ (await shared('@patternfly/react-core'))
export const Tables = /** @type {typeof import('@patternfly/react-table')} */ (await shared('@patternfly/react-table'))
export const Hawtio = /** @type {import('./types').Hawtio} */ (await shared('@hawtio/react'))

/** React writes a string child as text, never as markup; nothing in the plugin sets HTML. */
export const h = /** @type {import('./types').CreateElement} */ (React.createElement)
