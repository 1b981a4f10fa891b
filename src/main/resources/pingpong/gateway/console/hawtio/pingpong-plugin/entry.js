// The plugin as a Module Federation container, written out so that it needs no bundler.

/** @type {import('./types').SharedModules} */
let modules = {}

/** @param {import('./types').SharedModules} shared */
export function init(shared) {
  modules = shared
}

export async function get() {
  const plugin = await import('./plugin.js')
  return () => plugin
}

/**
 * Hawtio's own copy of a library.
 * @param {string} name
 */
export async function shared(name) {
  const [version] = Object.values(modules[name] ?? {})
  if (!version) throw new Error(`Hawtio does not share ${name}`) // not translated
  return (await version.get())()
}
