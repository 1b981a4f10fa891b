import { call, messageOf, useApi } from '../api.js'
import { h, React, UI } from '../host.js'
import { done, ReasonDialog } from './action.js'
import { loaded } from './layout.js'
import { count, counted } from './values.js'

/** @import { Bulk } from '../types' */

/**
 * An action on many at once. It cannot be confirmed before a dry run has counted the selection as it now stands.
 * @param {{ title: string, explanation: string, verb: string, nouns: [string, string], danger?: boolean, path: string,
 *   selection: import('../api.js').Parameters, close(): void, children?: import('react').ReactNode }} props
 */
export function BulkDialog({ title, explanation, verb, nouns, danger, path, selection, close, children }) {
  const asked = path + JSON.stringify(selection)
  const [dryRun, setDryRun] = React.useState(
    /** @type {{ asked?: string, count?: number, asOf?: string, error?: string }} */ ({}),
  )
  const [started, setStarted] = React.useState(/** @type {Bulk | null} */ (null))
  React.useEffect(() => {
    let current = true
    const counting = /** @type {Promise<Bulk>} */ (call(path, { ...selection, dryRun: true }))
    counting
      .then(
        ({ count, asOf }) => ({ count, asOf }),
        failure => ({ error: messageOf(failure) }),
      )
      .then(answer => current && setDryRun({ asked, ...answer }))
    return () => {
      current = false
    }
  }, [asked])
  if (started?.progress) return h(Progress, { title, total: started.count, path: started.progress, close })
  const { count: matching, asOf, error } = dryRun.asked === asked ? dryRun : {}
  const summary = matching === undefined ? 'Counting…' : `Dry run: ${counted(matching, ...nouns)}`
  return h(
    ReasonDialog,
    {
      title,
      explanation,
      danger,
      wide: true,
      confirm: verb,
      blocked: !matching,
      onCancel: close,
      async run(reason) {
        // What has arrived since the dry run was not counted, and nobody has looked at it.
        const to = selection.to && asOf && Date.parse(selection.to) < Date.parse(asOf) ? selection.to : asOf
        /** @type {Bulk} */
        const bulk = await call(path, { ...selection, to, reason })
        done(`${verb}: ${counted(bulk.count, ...nouns)}`)
        if (bulk.progress) setStarted(bulk)
        else close()
      },
    },
    children,
    h(UI.Alert, { variant: error ? 'danger' : 'info', isInline: true, title: error ?? summary }),
  )
}

/** @param {{ title: string, total: number, path: string, close(): void }} props */
function Progress({ title, total, path, close }) {
  /** @type {import('../api.js').Reading<{ pending: number }>} */
  const progress = useApi(path, 1000)
  const bar = loaded(progress, ({ pending }) => {
    const finished = Math.max(0, total - pending)
    const label = `${count(finished)} of ${count(total)}`
    return h(UI.Progress, {
      title: 'No longer pending',
      max: total,
      value: finished,
      label,
      valueText: label,
      variant: pending ? undefined : 'success',
    })
  })
  return h(
    UI.Modal,
    { isOpen: true, variant: 'medium', onClose: close, 'aria-label': title },
    h(UI.ModalHeader, { title, description: 'The handler goes on working when you close this.' }),
    h(UI.ModalBody, null, bar),
    h(UI.ModalFooter, null, h(UI.Button, { onClick: close }, 'Done')),
  )
}
