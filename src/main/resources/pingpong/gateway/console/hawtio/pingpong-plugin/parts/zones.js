import { t } from '../texts/books.js'
import { choice } from './filters.js'

const CHOICE = 'pingpong.zone'

/** The one last chosen, or else the browser's. */
export function usualZone() {
  return localStorage.getItem(CHOICE) ?? Intl.DateTimeFormat().resolvedOptions().timeZone
}

/** @param {import('./filters.js').Filters} filters */
export function zoneChoice(filters) {
  /** @type {import('./filters.js').Filters} */
  const remembering = {
    get: filters.get,
    set(name, zone) {
      localStorage.setItem(CHOICE, zone)
      filters.set(name, zone)
    },
  }
  return choice(remembering, 'zone', t('Time zone'), ['UTC', ...Intl.supportedValuesOf('timeZone')], String)
}

/**
 * As 2026-01-16 10:03:20. In a zone that the browser does not know, it is given in UTC and says so.
 * @param {string | number} instant
 * @param {string} zone
 */
export function timeIn(instant, zone) {
  try {
    return new Date(instant).toLocaleString('sv', { timeZone: zone.replace(/^UTC(?=[+-])/, '') })
  } catch {
    return new Date(instant).toISOString()
  }
}

/**
 * The day that many days or months later, as 2026-01-16.
 * @param {string} day
 * @param {{ days?: number, months?: number }} step
 */
export function later(day, { days = 0, months = 0 }) {
  const date = new Date(`${day}T00:00Z`)
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days)
  return date.toISOString().slice(0, 10)
}
