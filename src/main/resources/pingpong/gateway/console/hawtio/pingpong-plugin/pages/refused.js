import { useApi } from '../api.js'
import { h, UI } from '../host.js'
import { card, loaded, row, stack, table } from '../parts/layout.js'
import { count, subtle, text, time } from '../parts/values.js'

export function RefusedPage() {
  /** @type {import('../api.js').Reading<import('../types').Refusals>} */
  const reading = useApi('/api/refusals')
  return loaded(reading, ({ items, lastDay }) =>
    stack(
      card(
        { title: 'Refused in the last 24 hours, on all nodes' },
        lastDay.length
          ? row(...lastDay.map(total => h(UI.Label, { color: 'red' }, `${total.reason}: ${count(total.count)}`)))
          : subtle('Nothing was refused.'),
      ),
      card(
        { title: 'The latest refusals on this node' },
        subtle(
          'Nothing of a refused request is stored. PingPong resends for about 70 hours, so once the cause is mended its notifications come by themselves. Anyone can send a request: change a setting only to a value that you know to be yours.',
        ),
        table({
          label: 'Refusals',
          empty: 'This node has refused nothing since it started.',
          rows: items,
          columns: {
            Time: refusal => time(refusal.at),
            Reason: refusal => refusal.reason,
            Cause: refusal => text(refusal.cause),
            'What would mend it': refusal => text(refusal.remedy),
          },
        }),
      ),
    ),
  )
}
