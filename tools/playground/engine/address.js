// The part of an address after the #, which holds a source and the settings of one or two panes.
// Links are stored in books and course pages, so a key keeps its meaning in every release.

/** Each setting by its key, with the value that an address leaves out. */
export const DEFAULTS = {
  'target': '',
  'O': '2',
  'stop-after': '',
  'as-of': 'today',
  'off': '',
  // The point in the history against which changes are shown, if `was-as-of` is not empty.
  'was-as-of': '',
  'was-off': '',
  'flags': '',
  'clang': '',
  'cfi': '',
};

/** @typedef {typeof DEFAULTS} Settings */
/** @typedef {keyof Settings} Key */
/** @typedef {'ir' | 'c'} Language */
/** @typedef {{ language: Language, source: string }} Program */
/** @typedef {{ language: Language, source?: string, panes: Settings[] }} Address */

const KEYS = /** @type {Key[]} */ (Object.keys(DEFAULTS));
const SUFFIXES = ['', '2'];

/** @type {(text: string) => Address & { unknownKeys: string[] }} */
export function readAddress(text) {
  const fields = new URLSearchParams(text);
  /** @param {string} key */
  function take(key) {
    const value = fields.get(key) ?? undefined;
    fields.delete(key);
    return value;
  }
  const language = fields.has('c') ? 'c' : 'ir';
  const source = take(language);
  const panes = SUFFIXES.filter((suffix) => !suffix || KEYS.some((key) => fields.has(key + suffix))).map((suffix) =>
    /** @type {Settings} */ (Object.fromEntries(KEYS.map((key) => [key, take(key + suffix) ?? DEFAULTS[key]]))));
  return { language, source, panes, unknownKeys: [...fields.keys()] };
}

/** @type {(address: Address) => string} */
export function writeAddress({ language, source, panes }) {
  const fields = new URLSearchParams();
  panes.forEach((settings, index) => {
    // A second pane always has one key, which says that it is open.
    for (const key of KEYS.filter((key) => settings[key] !== DEFAULTS[key] || (index > 0 && key === 'target'))) {
      fields.set(key + SUFFIXES[index], settings[key]);
    }
  });
  if (source !== undefined) fields.set(language, source);
  return fields.toString();
}

/** @type {(list: string) => string[]} */
export const namesIn = (list) => list.split(',').filter(Boolean);
