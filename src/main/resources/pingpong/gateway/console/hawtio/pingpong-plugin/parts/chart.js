import { h, React } from '../host.js'
import { t } from '../texts/overview.js'
import { row, stack } from './layout.js'
import { count, localTime } from './values.js'

/** @type {import('../types').Series[]} */
const SERIES = ['received', 'delivered', 'held', 'refused']
const NAMES = { received: t('received'), delivered: t('delivered'), held: t('held'), refused: t('refused') }
const [LEFT, RIGHT, TOP, BOTTOM] = [56, 24, 10, 176]

/**
 * The least round number at or above the value whose half is whole.
 * @param {number} highest
 */
function ceiling(highest) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(highest, 1)))
  return unit * ([2, 4, 6, 8].find(step => step * unit >= highest) ?? 10)
}

/** @param {{ activity: import('../types').Activity }} props */
export function Chart({ activity: { points, stepSeconds } }) {
  const svg = React.useRef(/** @type {SVGSVGElement | null} */ (null))
  const [width, setWidth] = React.useState(800)
  React.useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width))
    if (svg.current) observer.observe(svg.current)
    return () => observer.disconnect()
  }, [])

  const top = ceiling(Math.max(...points.flatMap(point => SERIES.map(series => point[series]))))
  const step = Math.max(0, width - LEFT - RIGHT) / (points.length - 1)
  const x = (/** @type {number} */ index) => LEFT + index * step
  const y = (/** @type {number} */ number) => BOTTOM - (number / top) * (BOTTOM - TOP)
  const labelEvery = Math.ceil(110 / Math.max(step, 1))

  const grid = [0, top / 2, top].map(level =>
    h(
      'g',
      { key: level },
      h('line', { x1: LEFT, x2: width - RIGHT, y1: y(level), y2: y(level) }),
      h('text', { x: LEFT - 8, y: y(level) + 4, textAnchor: 'end' }, count(level)),
    ),
  )
  const lines = SERIES.map(series =>
    h('polyline', {
      key: series,
      className: `pp-${series}`,
      points: points.map((point, i) => `${x(i)},${y(point[series])}`).join(' '),
    }),
  )
  const slots = points.map((point, i) =>
    h(
      'g',
      { key: point.at },
      i % labelEvery === 0 &&
        h(
          'text',
          { x: x(i), y: BOTTOM + 20, textAnchor: 'middle' },
          localTime(point.at).slice(stepSeconds >= 3600 ? 5 : 11, 16),
        ),
      h(
        'rect',
        { x: x(i) - step / 2, y: TOP, width: step, height: BOTTOM - TOP },
        h(
          'title',
          null,
          [localTime(point.at), ...SERIES.map(series => `${NAMES[series]}: ${count(point[series])}`)].join('\n'),
        ),
      ),
    ),
  )
  const totals = SERIES.map(series =>
    h(
      'span',
      { className: `pp-key pp-${series}` },
      h('strong', null, count(points.reduce((sum, point) => sum + point[series], 0))),
      ` ${NAMES[series]}`,
    ),
  )
  const minutes = stepSeconds / 60
  const label = t('Received, delivered, held and refused, every {minutes} min', { minutes })
  return stack(
    row(...totals, h('span', { className: 'pp-subtle' }, t('a point every {minutes} min', { minutes }))),
    h('svg', { ref: svg, className: 'pp-chart', role: 'img', 'aria-label': label }, grid, lines, slots),
  )
}
