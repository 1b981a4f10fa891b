// Corrections to Hawtio's diagram of a route. Each leaves the diagram as it is if Hawtio has changed.
import { Hawtio } from './host.js'

/** @type {Map<string, string>} each step's label, by its id */
const labels = new Map()
/** @type {Map<string, string>} the id of each branch's first step, by the branch's id */
const firstSteps = new Map()

export function prepareRoutesForDrawing() {
  const jolokia = Hawtio.jolokiaService
  const execute = jolokia.execute.bind(jolokia)
  jolokia.execute = async (mbean, operation, args, options) => {
    const answer = await execute(mbean, operation, args, options)
    if (typeof answer !== 'string') return answer
    if (operation === 'dumpRoutesAsXml()') return rewrite(answer, makeDrawable)
    return operation.startsWith('dumpRoutesStatsAsXml') ? rewrite(answer, countBranches) : answer
  }
  forgetEarlierLayouts()
  new MutationObserver(labelSteps).observe(document.body, { subtree: true, childList: true, characterData: true })
}

/**
 * @param {string} xml
 * @param {(content: Document) => void} change
 */
function rewrite(xml, change) {
  const content = new DOMParser().parseFromString(xml, 'application/xml')
  change(content)
  return new XMLSerializer().serializeToString(content)
}

/** @param {Document} routes */
function makeDrawable(routes) {
  // Hawtio takes whatever precedes <from>, such as an error handler, for a step, and then fails to draw any route.
  for (const setting of routes.querySelectorAll('route > :has(~ from)')) {
    const source = setting.outerHTML.replace(/ xmlns="[^"]*"/, '').replaceAll(/-(?=-)/g, '- ')
    setting.replaceWith(routes.createComment(` In force, but not drawn: ${source} `)) // not translated
  }
  labels.clear()
  firstSteps.clear()
  for (const step of routes.querySelectorAll('route [id]')) {
    const label = step.getAttribute('description') ?? plainLabel(step)
    if (label) labels.set(step.id, label)
    const first =
      step.matches('when, otherwise, policy') && step.querySelector(step.matches('when') ? ':scope > * + [id]' : '[id]')
    if (first) firstSteps.set(step.id, first.id)
  }
}

/** @param {Element} step one that has no description */
function plainLabel(step) {
  const uri = step.getAttribute('uri')?.split('?')[0]
  if (uri) return `${step.localName}: ${uri}`
  return step.localName === 'when' ? step.firstElementChild?.textContent : null
}

/**
 * Camel keeps no count for a branch of a choice, or for a policy, so Hawtio shows 0. Whatever took the branch reached its first step.
 * @param {Document} statistics
 */
function countBranches(statistics) {
  const steps = new Map([...statistics.querySelectorAll('processorStat')].map(step => [step.id, step]))
  for (const [branch, first] of firstSteps) {
    const step = steps.get(first)
    if (step && !steps.has(branch)) {
      const copy = /** @type {Element} */ (step.cloneNode())
      const ended = Number(step.getAttribute('exchangesCompleted')) + Number(step.getAttribute('exchangesFailed'))
      copy.id = branch
      copy.setAttribute('exchangesCompleted', String(ended))
      step.after(copy)
    }
  }
}

/** Hawtio names a step by its type, and cuts that off after 17 characters. flow.css shows this label in its place. */
function labelSteps() {
  for (const id of document.getElementsByClassName('camel-node-id')) {
    const label = labels.get(/\(ID: (.*)\)/.exec(id.textContent ?? '')?.[1] ?? '')
    const place = id.parentElement?.querySelector('.camel-node-label')
    if (label) place?.setAttribute('data-label', label)
    else place?.removeAttribute('data-label')
  }
}

/**
 * Hawtio lays out every route in one graph of the library dagre, and never empties it. The lines of the routes that
 * were opened before then pull a choice's branches into one chain. It calls setGraph before each layout.
 */
function forgetEarlierLayouts() {
  /** @typedef {{ nodes(): string[], removeNode(id: string): void, setGraph(label: unknown): unknown }} Graph */
  /** @param {{ (id: string): { graphlib: { Graph: { prototype: Graph } } }, m: object }} require */
  const withModules = require => {
    const [id] = Object.entries(require.m).find(([, source]) => String(source).includes('exports={graphlib:')) ?? []
    if (!id) return
    const graph = require(id).graphlib.Graph.prototype
    const setGraph = graph.setGraph
    graph.setGraph = function (label) {
      this.nodes().forEach(node => this.removeNode(node))
      return setGraph.call(this, label)
    }
  }
  Reflect.get(self, 'webpackChunk_hawtio_console_assembly')?.push([['pingpong'], {}, withModules])
}
