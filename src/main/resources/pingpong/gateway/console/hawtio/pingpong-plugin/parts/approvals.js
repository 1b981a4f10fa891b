// Requests for a second person's approval: what each would do, and the buttons that decide it.
import { address, call, messageOf, useApi } from '../api.js'
import { h, React } from '../host.js'
import { t } from '../texts/approvals.js'
import { word } from '../texts/words.js'
import { DialogButton, ReasonDialog, success } from './action.js'
import { buttons, notice, row, stack, table } from './layout.js'
import { mayHaveBeenDone } from './lost-answer.js'
import { differing, link, pairs, state, statusWithReversal, subtle, text, value } from './values.js'

/** @import { Outcome } from './action.js' */
/** @import { Approval, Page } from '../types' */

/** @returns {Outcome} */
export function approvalRequested() {
  return {
    variant: 'info',
    title: t('Nothing is changed yet. A second person must approve this.'),
    detail: link('approvals', {}, t('Show the requests')),
  }
}

/**
 * Says beforehand that an action will only be a request.
 * @param {import('../types').Kind | undefined} kind
 */
export function approvalAhead(kind) {
  return (
    kind?.approvalRequired && notice('info', t('This needs a second person. Nothing changes until they approve it.'))
  )
}

/**
 * Leads to the requests, if there are any.
 * @param {{ kind?: string | null, orderNo?: string | null }} order none for every order
 */
export function WaitingApprovals({ kind, orderNo }) {
  /** @type {import('../api.js').Reading<Page<Approval>>} */
  const waiting = useApi(address('/api/approvals', { state: 'WAITING', kind, orderNo, limit: '1', total: 'true' }))
  /** @type {import('../api.js').Reading<Page<Approval>>} */
  const all = useApi(address('/api/approvals', { kind, orderNo, limit: '1', total: 'true' }))
  const count = waiting.data?.total?.count ?? 0
  return h(
    React.Fragment,
    null,
    count > 0 &&
      notice(
        'info',
        t('{count|request waits|requests wait} for a second person’s approval', { count }),
        link('approvals', { kind, orderNo }, t('Show the requests')),
      ),
    waiting.data &&
      (all.data?.total?.count ?? 0) > count &&
      row(link('approvals', { kind, orderNo, state: 'ALL' }, t('Past requests for approval'))),
  )
}

/** @param {Approval} approval */
export function titleOf({ action, orderNo, notificationIds: { length: count } }) {
  if (count > 1) return t('Release {count} notifications about {orderNo}', { count, orderNo })
  if (action === 'RELEASE') return t('Release the notification about {orderNo}', { orderNo })
  return action === 'AMEND' ? t('Amend {orderNo}', { orderNo }) : t('Register {orderNo}', { orderNo })
}

/**
 * What the first person saw, and what they asked for.
 * @param {Approval} approval
 */
export function whatWasShown({ shown, proposal, notificationId, notificationIds }) {
  if (!shown) return subtle(t('What was shown has been purged or erased.'))
  const released = shown.holds.find(hold => hold.id === notificationId)
  const wanted = proposal?.fields ?? released?.fields ?? {}
  /** @param {string} name */
  const differs = name =>
    released ? released.differences.some(({ field }) => field === name) : shown.expected[name] !== wanted[name]
  return stack(
    shown.cancelled && notice('warning', t('The registration had been cancelled')),
    proposal?.status &&
      notice(
        'warning',
        t('It would count as already processed with {status}', {
          status: statusWithReversal(proposal),
        }),
      ),
    table({
      label: t('Values'),
      empty: '',
      rows: Object.keys({ ...shown.expected, ...wanted }),
      columns: {
        [t('Field')]: name => text(name),
        [t('Registered value')]: name => value(shown.expected[name]),
        [released ? t('Value for the handlers') : t('New value')]: name =>
          (differs(name) ? differing : value)(wanted[name]),
      },
    }),
    pairs(proposal?.references ?? null),
    table({
      label: t('Held and dismissed notifications'),
      empty: '',
      rows: shown.holds,
      note: hold => hold.detail,
      columns: {
        [t('Notification')]: ({ id }) =>
          row(link('notification', { id }, id), notificationIds.includes(id) && t('to be released')),
        [t('Held as')]: hold => row(state(hold.outcome), hold.reason && word(hold.reason)),
        [t('What it says')]: hold => pairs({ status: hold.status, ...hold.fields }),
      },
    }),
    shown.holds.length < shown.holdCount &&
      subtle(t('The order had {count} of them in all.', { count: shown.holdCount })),
  )
}

/** @param {{ approval: Approval }} props */
export function Decision({ approval }) {
  const path = `/api/approvals/${approval.id}`
  const reject = approval.own ? t('Take back') : t('Reject')
  return buttons(
    h(DialogButton, {
      label: t('Approve'),
      dialog: close =>
        h(
          ReasonDialog,
          {
            title: titleOf(approval),
            explanation: t('The handlers may then act on a result that is now held. That cannot be undone.'),
            confirm: t('Approve'),
            danger: true,
            wide: true,
            refusal: approval.refusal,
            onCancel: close,
            run: reason =>
              call(`${path}/approve`, { reason }).then(() =>
                success(t('Approved. What is held is being checked again')),
              ),
          },
          whatWasShown(approval),
        ),
    }),
    h(DialogButton, {
      label: reject,
      dialog: close =>
        h(ReasonDialog, {
          title: titleOf(approval),
          explanation: t('The request is closed, and nothing else changes.'),
          confirm: reject,
          onCancel: close,
          run: reason => call(`${path}/reject`, { reason }).then(() => success(t('The request is closed'))),
        }),
    }),
  )
}

/**
 * Takes only the requests that were on the page when it was pressed.
 * @param {{ approvals: Approval[] }} props
 */
export function ApproveShown({ approvals }) {
  const others = approvals.filter(approval => approval.state === 'WAITING' && !approval.refusal)
  const label = t('Approve the {count} on this page…', { count: others.length })
  return (
    others.length > 1 &&
    buttons(
      h(DialogButton, {
        label,
        dialog: close =>
          h(ReasonDialog, {
            title: label,
            explanation: t('The handlers may then act on a result that is now held. That cannot be undone.'),
            confirm: t('Approve'),
            danger: true,
            onCancel: close,
            run: reason => approveEach(others, reason),
          }),
      }),
    )
  )
}

/**
 * In the order in which they were asked for, which is the order in which they would have acted without approval.
 * @param {Approval[]} approvals newest first
 * @param {string} reason
 * @returns {Promise<Outcome>}
 */
async function approveEach(approvals, reason) {
  /** @type {string[]} */
  const failures = []
  let good = 0
  for (const { id, orderNo } of [...approvals].reverse()) {
    try {
      await call(`/api/approvals/${id}/approve`, { reason })
      good++
    } catch (failure) {
      failures.push(`${orderNo}: ${messageOf(failure)}`)
      if (!mayHaveBeenDone(failure)) continue
      failures.push(t('It is not known whether that one was approved. The rest were not tried.'))
      break
    }
  }
  const title = t('{good} of {total} were approved', {
    good,
    total: approvals.length,
  })
  return failures.length ? { variant: 'warning', title, detail: text(failures.join('\n')) } : success(title)
}
