// Hawtio draws a route from Camel's XML dump of it, which needs a small change first.
import { Hawtio } from './host.js'

export function prepareRoutesForDrawing() {
  const jolokia = Hawtio.jolokiaService
  const execute = jolokia.execute.bind(jolokia)
  jolokia.execute = async (mbean, operation, args, options) => {
    const answer = await execute(mbean, operation, args, options)
    return operation === 'dumpRoutesAsXml()' && typeof answer === 'string' ? drawable(answer) : answer
  }
}

/** @param {string} xml */
function drawable(xml) {
  const routes = new DOMParser().parseFromString(xml, 'application/xml')
  // Hawtio takes whatever precedes <from>, such as an error handler, for a step, and then fails to draw any route.
  for (const setting of routes.querySelectorAll('route > :has(~ from)')) {
    const source = setting.outerHTML.replace(/ xmlns="[^"]*"/, '').replaceAll(/-(?=-)/g, '- ')
    setting.replaceWith(routes.createComment(` In force, but not drawn: ${source} `))
  }
  return new XMLSerializer().serializeToString(routes)
}
