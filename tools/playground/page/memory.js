// Keeps the reader's work: in the address, for a link, and in the tab's storage, for a reload.
//
// A browser lets the address change only so often, and grow only so long, so the storage is what
// has the last keystroke. It alone has the source in the other language, which a link must not carry.
import { readAddress, writeAddress } from '../engine/address.js';
import c from './sample.c';
import ir from './sample.ll';

/** @import { Language, Settings } from '../engine/address.js' */
/** @typedef {{ language: Language, sources: Record<Language, string>, panes: Settings[] }} Work */

const KEY = `dagwood-playground ${location.pathname}`;
const ADDRESS_DELAY = 300;
const LONGEST_ADDRESS = 500_000;

let timer = 0;

/**
 * What was stored, and the address that the page had then.
 * @returns {{ hash: string, work: Work } | null}
 */
function readDraft() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null; // The reader may have turned storage off.
  }
}

/**
 * Whether the storage took it.
 * @param {Work} work
 */
function writeDraft(work) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ hash: location.hash, work }));
    return true;
  } catch {
    return false;
  }
}

/** @type {() => { work: Work, notice: string }} */
export function recall() {
  clearTimeout(timer);
  const draft = readDraft();
  if (draft?.hash === location.hash) return { work: draft.work, notice: '' };
  const { language, source, panes, unknownKeys } = readAddress(location.hash.slice(1));
  const sources = { ir, c, ...draft?.work.sources, ...history.state, ...(source !== undefined && { [language]: source }) };
  const notice = unknownKeys.length > 0 ? `This playground has no setting called ${unknownKeys.join(' or ')}.` : '';
  return { work: { language, sources, panes }, notice };
}

/**
 * Brings the address up to date, and says what it could not keep.
 * @param {Work} work
 */
export function writeNow(work) {
  clearTimeout(timer);
  const { language, sources, panes } = work;
  const whole = writeAddress({ language, source: sources[language], panes });
  const fits = whole.length <= LONGEST_ADDRESS;
  // An entry of the tab's history has room for what its address has not.
  history.replaceState(fits ? null : { [language]: sources[language] }, '', `#${fits ? whole : writeAddress({ language, panes })}`);
  writeDraft(work);
  return fits ? '' : `This source is too long for a link, which holds ${LONGEST_ADDRESS.toLocaleString('en')} characters.`;
}

/** @type {(work: Work, notify: (notice: string) => void) => void} */
export function remember(work, notify) {
  clearTimeout(timer);
  if (!writeDraft(work)) notify(writeNow(work));
  else timer = window.setTimeout(() => notify(writeNow(work)), ADDRESS_DELAY);
}
