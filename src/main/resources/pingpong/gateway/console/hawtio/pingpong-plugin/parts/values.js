import { address, gatewayUrl } from '../api.js'
import { h, Router, UI } from '../host.js'
import { language } from '../language.js'
import { t } from '../texts/common.js'
import { word } from '../texts/words.js'

/** @type {Record<string, 'green' | 'blue' | 'yellow' | 'red'>} */
const COLOURS = {
  ROUTED: 'green',
  DELIVERED: 'green',
  SETTLED: 'green',
  APPROVED: 'green',
  RUNNING: 'green',
  PENDING: 'blue',
  AWAITED: 'blue',
  ANSWERED: 'blue',
  INTERIM: 'blue',
  HELD: 'yellow',
  OVERDUE: 'yellow',
  PAUSED: 'yellow',
  WAITING: 'yellow',
  RATE_LIMITED: 'yellow',
  DIFFERS: 'yellow',
  DISPUTED: 'yellow',
  TOLERATED: 'blue',
  LAPSED: 'yellow',
  'DELIVERY DISMISSED': 'yellow',
  SUSPENDED: 'yellow',
  PROBING: 'red',
  FAILING: 'red',
  DEAD: 'red',
  FAILED: 'red',
  SETUP_FAULT: 'red',
  SILENT: 'red',
  STOPPED: 'red',
}

/** @param {string | null} name one of the gateway's own states */
export function state(name) {
  return name && h(UI.Label, { color: COLOURS[name] ?? 'grey', isCompact: true }, word(name))
}

/** @param {string | null | undefined} exact an id, an amount or another value that must be read to the letter */
export function value(exact) {
  return exact == null ? none() : h('span', { className: 'pp-value' }, exact)
}

/** @param {string | null | undefined} exact a value that is not the expected one */
export function differing(exact) {
  return h('mark', { className: 'pp-differs' }, value(exact))
}

/** @param {Record<string, string | null> | null} values each under a name that PingPong or the team chose */
export function pairs(values) {
  const items = Object.entries(values ?? {}).map(([name, exact]) =>
    h('li', { key: name }, h('span', { className: 'pp-subtle pp-text' }, `${name}: `), value(exact)),
  )
  return items.length > 0 && h('ul', { className: 'pp-pairs' }, items)
}

/**
 * Such as "REFUNDED R-1". It is empty if both are missing.
 * @param {{ status?: string | null, reversalId?: string | null }} result
 */
export function statusWithReversal({ status, reversalId }) {
  return [status, reversalId].filter(Boolean).join(' ')
}

/** @param {import('../types').Blocked} blocked */
export function blocker({ blockedBy, blockedUntil }) {
  if (!blockedBy) return undefined
  return blockedUntil ? t('{blockedBy}, until {time}', { blockedBy, time: localTime(blockedUntil) }) : blockedBy
}

/** @param {string | null | undefined} words */
export function text(words) {
  return words == null ? none() : h('span', { className: 'pp-text' }, words)
}

/** @param {string} words */
export function subtle(words) {
  return h('span', { className: 'pp-subtle' }, words)
}

function none() {
  return subtle('–')
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString('en')
}

/**
 * In the browser's time zone, as 2026-01-16 10:03:20, which is how Swedish writes it.
 * @param {string | number} instant
 */
export function localTime(instant) {
  return new Date(instant).toLocaleString('sv')
}

/** @param {string} description of an action. One on many rows ends with its period, which is stored in UTC */
export function withLocalTimes(description) {
  return description.replace(/(?<=^| |，)\d{4}-\d\d-\d\dT[\d:.]+Z/g, localTime)
}

/** @param {string | null} instant */
export function time(instant) {
  return instant ? h('time', { className: 'pp-time', dateTime: instant, title: instant }, localTime(instant)) : none()
}

/**
 * @param {string} instant
 * @param {string} now by the gateway's clock, since the browser's may be wrong
 */
export function age(instant, now) {
  const seconds = Math.max(0, Math.round((Date.parse(now) - Date.parse(instant)) / 1000))
  if (seconds < 120) return t('{count} s', { count: seconds })
  if (seconds < 7200) return t('{count} min', { count: Math.floor(seconds / 60) })
  if (seconds < 172_800) return t('{count} h', { count: Math.floor(seconds / 3600) })
  return t('{count} days', { count: Math.floor(seconds / 86_400) })
}

/**
 * @param {string} page
 * @param {import('../api.js').Parameters} parameters
 * @param {import('react').ReactNode} label
 */
export function link(page, parameters, label) {
  return h(Router.Link, { to: address(`/pingpong/${page}`, parameters) }, label)
}

/**
 * Opens the runbook beside the console, in the console's language.
 * @param {string} label
 * @param {string} [section] with its #
 */
export function runbookLink(label, section = '') {
  const href = gatewayUrl(`/hawtio/runbook${language === 'en' ? '' : '.zh-CN'}.html${section}`)
  return h('a', { href, target: '_blank' }, label)
}

/** @param {{ kind: string | null, orderNo: string | null }} order */
export function orderLink({ kind, orderNo }) {
  return kind && orderNo ? link('order', { kind, orderNo }, value(orderNo)) : none()
}
