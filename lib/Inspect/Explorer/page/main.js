// Keeps the one place that the page shows, and turns clicks, keys and links into new places.
import { readAddress, startOf, writeAddress } from './address.js';
import { showDetails } from './details.js';
import { byId, html, refill } from './dom.js';
import { moveFocus, settleTabStops } from './focus.js';
import { camera, followFocus, showGraph } from './graph.js';
import { showListings } from './listings.js';
import { NONE, blockWithId, existsAt, exploration, get, isFailure, readFunction, stepsOf } from './model.js';
import { showRegisters } from './registers.js';
import { nodeOfLink, selectCode, selectLine, selectNode, selectValue } from './selection.js';
import { showSteps } from './steps.js';
import { countOf } from './wording.js';

const ZOOM_STEP = 1.25;
const ADDRESS_DELAY = 120;

const [functionMenu, blockMenu] = /** @type {HTMLSelectElement[]} */ ([byId('function'), byId('block')]);

/** @type {Place} */
let shown;
/**
 * Where each view was left, so that it opens there again.
 * @type {Partial<Record<View, Place>>}
 */
const lastPlaces = {};
let addressTimer = 0;

/**
 * Selects something that lies in `block`. If `node` is given, the DAG moves to a step that has it.
 * @type {(selection: Choice, block: Block | undefined, node?: DAGNode) => void}
 */
function select(selection, block = shown.block, node = undefined) {
  const isKept = shown.view !== 'dag' || (block === shown.block && (!node || existsAt(node, shown.step)));
  const step = node && block ? Math.min(node.removed, block.steps.length - 1) : 0;
  visit({ ...shown, block, step: isKept ? shown.step : step, selection });
}

/** @type {Go} */
const go = {
  toStep(step) {
    if (stepsOf(shown)[step]) visit({ ...shown, step });
  },
  toBlock(block) {
    if (block && shown.view === 'dag') visit({ ...shown, block, step: 0, selection: null });
  },
  toView(view) {
    const last = lastPlaces[view];
    const isKnown = last?.function === shown.function && (view !== 'dag' || last.block === shown.block);
    const opening = view === 'dag' ? 0 : startOf(shown.function, view).step;
    visit({ ...shown, view, step: isKnown ? last.step : opening });
  },
  toNode(id) {
    const { function: record, block } = shown;
    if (block) select(selectNode(record, block, id), block, get(block.nodes, id));
  },
  toIR(line) {
    const block = blockWithId(shown.function, line.block);
    if (line.line === NONE) go.toBlock(block);
    else select(selectLine(shown.function, line), block);
  },
  toCode(row) {
    const { function: record } = shown;
    const [link] = row.links;
    select(selectCode(record, row), link && blockWithId(record, link.block), link && nodeOfLink(record, link));
  },
  toValue(value) {
    select(selectValue(shown.function, value), shown.block);
  },
};

/** @param {Place} place */
function showHeader(place) {
  if (place.function !== shown?.function) {
    refill(blockMenu, place.function.blocks.map(({ label, steps }) =>
      html('option', {}, `%${label} · ${countOf(steps.filter(({ rule }) => rule).length, 'rewrite')}`)));
  }
  functionMenu.selectedIndex = place.function.index;
  blockMenu.selectedIndex = place.function.blocks.findIndex((block) => block === place.block);
  for (const view of ['dag', 'registers']) byId(`view-${view}`).setAttribute('aria-pressed', String(view === place.view));
  document.body.className = `shows-${place.view}`;
}

/** @param {string} text */
function showNotice(text) {
  byId('error').textContent = text.trimEnd();
  byId('error').hidden = !text;
}

/**
 * An error is shown at the step where it happened, or everywhere if it has no step in the page.
 * @type {(place: Place, missing: string[]) => string}
 */
function noticeFor({ view, block, step }, missing) {
  if (missing.length > 0) return `The link names the ${missing.join(' and the ')}, which this page does not have.`;
  const hasOwnStep = view === 'dag' && block?.steps.some(isFailure);
  return hasOwnStep && block && !isFailure(block.steps[step]) ? '' : exploration.error;
}

/** @type {(one: Place, other?: Place) => boolean} */
const isSameSubject = (one, other) =>
  one.function === other?.function && one.view === other.view && (one.view !== 'dag' || one.block === other.block);

const writeShownAddress = () => history.replaceState(null, '', writeAddress(shown));

/** @type {(place: Place, missing?: string[]) => void} */
function show(place, missing = []) {
  const isSameBlock = isSameSubject(place, shown);
  const isSameStep = isSameBlock && place.step === shown.step;
  showHeader(place);
  showNotice(noticeFor(place, missing));
  shown = lastPlaces[place.view] = place;
  showSteps(place, go);
  showListings(place, go, isSameBlock);
  showDetails(place, go);
  if (place.view === 'dag') showGraph(place, go, isSameStep);
  else showRegisters(place, go, isSameStep);
  settleTabStops();

  // Browsers limit how often the address may change, and a held key would pass the limit.
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(writeShownAddress, ADDRESS_DELAY);
}

/**
 * Shows `place`. Back returns from another function, block or view, but does not undo each step.
 * @param {Place} place
 */
function visit(place) {
  if (!isSameSubject(place, shown)) {
    writeShownAddress();
    history.pushState(null, '', writeAddress(place));
  }
  show(place);
}

function followAddress() {
  const { place, missing } = readAddress(location.hash);
  show(place, missing);
}

/** @param {number} offset */
const blockBeside = (offset) => shown.function.blocks[blockMenu.selectedIndex + offset];

/**
 * Each command, with the id of its button if it has one, and its keys.
 * @type {[string, string[], () => void][]}
 */
const COMMANDS = [
  ['first', ['Home'], () => go.toStep(0)],
  ['back', ['ArrowLeft'], () => go.toStep(shown.step - 1)],
  ['next', ['ArrowRight'], () => go.toStep(shown.step + 1)],
  ['last', ['End'], () => go.toStep(stepsOf(shown).length - 1)],
  ['zoom-in', ['+', '='], () => camera.zoom(ZOOM_STEP)],
  ['zoom-out', ['-'], () => camera.zoom(1 / ZOOM_STEP)],
  ['zoom-fit', ['f', 'F'], () => camera.fit()],
  ['view-dag', ['d', 'D'], () => go.toView('dag')],
  ['view-registers', ['r', 'R'], () => go.toView('registers')],
  ['', ['['], () => go.toBlock(blockBeside(-1))],
  ['', [']'], () => go.toBlock(blockBeside(1))],
  ['deselect', ['Escape'], () => visit({ ...shown, selection: null })],
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const command = COMMANDS.find(([, names]) => names.includes(event.key));
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
  // In a menu, letters search and Home and End jump. Left and right still step.
  const isForMenu = event.target instanceof HTMLSelectElement && !event.key.startsWith('Arrow');
  if (isShortcut || isForMenu) return;
  if (!command) return moveFocus(event);
  event.preventDefault();
  command[2]();
}

function start() {
  document.title = `${exploration.title} · Dagwood explorer`;
  byId('subject').textContent = [exploration.title, exploration.settings].filter(Boolean).join(' · ');
  if (exploration.names.length === 0) {
    for (const element of document.querySelectorAll('main, #step-bar, header > label, nav')) element.setAttribute('hidden', '');
    showNotice(exploration.error || 'There is nothing to explore: the module defines no function that passes the filter.');
    return;
  }
  refill(functionMenu, exploration.names.map((name) => html('option', {}, name)));
  functionMenu.addEventListener('change', () => visit(startOf(readFunction(functionMenu.selectedIndex), shown.view)));
  blockMenu.addEventListener('change', () => go.toBlock(blockBeside(0)));
  for (const [id, , action] of COMMANDS) byId(id)?.addEventListener('click', action);
  // A link within the page makes an entry in the history, so the one that it leaves must be exact.
  byId('details').addEventListener('click', writeShownAddress, { capture: true });
  window.addEventListener('keydown', onKey);
  window.addEventListener('focusin', followFocus);
  window.addEventListener('hashchange', followAddress);
  window.addEventListener('resize', () => {
    if (shown.view === 'dag') showGraph(shown, go, false);
  });
  followAddress();
}

start();
