import { useApi } from '../api.js'
import { h, UI } from '../host.js'
import { card, loaded, row, stack, table } from '../parts/layout.js'
import { count, subtle, text, time } from '../parts/values.js'
import { t } from '../texts/refused.js'
import { word } from '../texts/words.js'

export function RefusedPage() {
  /** @type {import('../api.js').Reading<import('../types').Refusals>} */
  const reading = useApi('/api/refusals')
  return loaded(reading, ({ items, lastDay }) =>
    stack(
      card(
        { title: t('Refused in the last 24 hours, on all nodes') },
        lastDay.length
          ? row(...lastDay.map(total => h(UI.Label, { color: 'red' }, `${word(total.reason)}: ${count(total.count)}`)))
          : subtle(t('Nothing was refused.')),
      ),
      card(
        { title: t('The latest refusals on this node') },
        subtle(
          t(
            'Nothing of a refused request is stored. PingPong resends for about 70 hours, so once the cause is fixed its notifications come automatically. Anyone can send a request: change a setting only to a value that you know to be yours.',
          ),
        ),
        table({
          label: t('Refusals'),
          empty: t('This node has refused nothing since it started.'),
          rows: items,
          widths: { [t('Cause')]: 35, [t('How to fix it')]: 35 },
          columns: {
            [t('Time')]: refusal => time(refusal.at),
            [t('Reason')]: refusal => word(refusal.reason),
            [t('Cause')]: refusal => text(refusal.cause),
            [t('How to fix it')]: refusal => text(refusal.remedy),
          },
        }),
      ),
    ),
  )
}
