const CHOICE = 'pingpong.language'

/** The user's choice, or else the browser's first language. */
export const language = (localStorage.getItem(CHOICE) ?? navigator.language).startsWith('zh') ? 'zh-CN' : 'en'

/** Loads the page again, so a text may be read once, when its module loads. */
export function switchLanguage() {
  localStorage.setItem(CHOICE, language === 'en' ? 'zh-CN' : 'en')
  location.reload()
}

/**
 * Makes the `t` of one file in texts/. A text has gaps such as `{order}`. In English, `{count|order is|orders are}`
 * gives the number and then the words that fit it.
 * @template {string} English
 * @param {Record<English, string>} chinese
 * @returns {(english: English, values?: Record<string, string | number | null | undefined>) => string}
 */
export function translator(chinese) {
  return (english, values = {}) =>
    (language === 'en' ? english : chinese[english]).replace(/\{(\w+)(?:\|(.*?)\|(.*?))?}/g, (_, name, one, many) => {
      const value = values[name] ?? ''
      const shown = typeof value === 'number' ? value.toLocaleString('en') : value
      return one === undefined ? shown : `${shown} ${value === 1 ? one : many}` // not translated
    })
}
