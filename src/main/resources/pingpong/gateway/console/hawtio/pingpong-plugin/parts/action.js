import { call, Caller, messageOf, refresh } from '../api.js'
import { h, Hawtio, React, UI } from '../host.js'

/** @import { ReactNode } from 'react' */

/** @param {string} message */
export function done(message) {
  Hawtio.eventService.notify({ type: 'success', message })
  refresh()
}

/**
 * Says what will happen, asks why, and stays open to show a refusal.
 * @param {{ title: string, explanation: string, confirm: string, danger?: boolean, blocked?: boolean, wide?: boolean,
 *   run(reason: string): Promise<void>, onCancel(): void, children?: ReactNode }} props
 */
export function ReasonDialog({ title, explanation, confirm, danger, blocked, wide, run, onCancel, children }) {
  const [reason, setReason] = React.useState('')
  const [busy, setBusy] = React.useState(false)
  const [error, setError] = React.useState('')
  const ready = reason.trim() !== '' && !busy && !blocked
  /** @param {import('react').FormEvent} event */
  const onSubmit = async event => {
    event.preventDefault()
    if (!ready) return
    setBusy(true)
    setError('')
    await run(reason.trim()).catch(failure => setError(messageOf(failure)))
    setBusy(false)
  }
  return h(
    UI.Modal,
    {
      isOpen: true,
      className: 'pp-dialog',
      variant: wide ? 'medium' : 'small',
      onClose: onCancel,
      'aria-label': title,
      elementToFocus: '#pp-reason',
    },
    h(UI.ModalHeader, { title, titleIconVariant: danger ? 'warning' : undefined }),
    h(
      UI.ModalBody,
      null,
      h(
        UI.Form,
        { id: 'pp-action', onSubmit },
        h('p', { className: 'pp-text' }, explanation),
        children,
        h(
          UI.FormGroup,
          { label: 'Reason, for the audit trail', isRequired: true, fieldId: 'pp-reason' },
          h(UI.TextInput, {
            id: 'pp-reason',
            value: reason,
            maxLength: 500,
            autoComplete: 'off',
            onChange: (_, typed) => setReason(typed),
          }),
        ),
        error && h(UI.Alert, { variant: 'danger', isInline: true, title: error }),
      ),
    ),
    h(
      UI.ModalFooter,
      null,
      h(
        UI.Button,
        {
          type: 'submit',
          form: 'pp-action',
          variant: danger ? 'danger' : 'primary',
          isDisabled: !ready,
          isLoading: busy,
        },
        confirm,
      ),
      h(UI.Button, { variant: 'link', onClick: onCancel }, 'Close'),
    ),
  )
}

/**
 * A button that opens a dialog. A reader sees it disabled.
 * @param {{ label: string, dialog(close: () => void): ReactNode }} props
 */
export function DialogButton({ label, dialog }) {
  const [open, setOpen] = React.useState(false)
  const allowed = React.useContext(Caller).roles.includes('operate')
  return h(
    React.Fragment,
    null,
    h(
      UI.Button,
      {
        variant: 'secondary',
        size: 'sm',
        isDisabled: !allowed,
        title: allowed ? undefined : 'Needs the role operate',
        onClick: () => setOpen(true),
      },
      label,
    ),
    open && dialog(() => setOpen(false)),
  )
}

/**
 * A button for one call of the API that takes nothing but a reason.
 * @param {{ label: string, title: string, explanation: string, path: string, outcome: string, danger?: boolean }} action
 */
export function action({ label, title, explanation, path, outcome, danger }) {
  return h(DialogButton, {
    key: path,
    label,
    dialog: close =>
      h(ReasonDialog, {
        title,
        explanation,
        danger,
        confirm: label,
        onCancel: close,
        async run(reason) {
          await call(path, { reason })
          close()
          done(outcome)
        },
      }),
  })
}
