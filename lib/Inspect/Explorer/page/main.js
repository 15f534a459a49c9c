// Keeps the one place that the page shows, and turns clicks, keys and links into new places.
//
// A place is a `function`, a `view`, a `block`, a `step` of that view and a `selection`.
import { readAddress, startOf, stepsOf, writeAddress } from './address.js';
import { showDetails } from './details.js';
import { byId, html, refill } from './dom.js';
import { camera, showGraph } from './graph.js';
import { selectLine, selectNode } from './lineage.js';
import { showListings } from './listings.js';
import { NONE, exploration, isFailure, readFunction } from './model.js';
import { showRegisters } from './registers.js';
import { showSteps } from './steps.js';
import { countOf } from './wording.js';

const ZOOM_STEP = 1.25;
const ADDRESS_DELAY = 120;

let shown = null;
let addressTimer = 0;

/** Every way to move. The panes are handed this, and know nothing of each other. */
const go = {
  toStep(step) {
    if (stepsOf(shown)[step]) show({ ...shown, step });
  },
  toBlock(block) {
    if (block && shown.view === 'dag') show({ ...shown, block, step: 0, selection: null });
  },
  toView(view) {
    if (view !== shown.view) show({ ...startOf(shown.function, view), ...(view === 'dag' && { step: 0 }), block: shown.block });
  },
  toValue(value) {
    show({ ...shown, selection: { value } });
  },
  /** A node is picked from the schedule or the assembly at a step that may not have it yet. */
  toNode(id, block = shown.block) {
    const { made, removed } = block.nodes.get(id);
    const isShown = shown.view !== 'dag' || (block === shown.block && made <= shown.step && shown.step <= removed);
    show({ ...shown, block, step: isShown ? shown.step : block.steps.length - 1, selection: selectNode(block, id) });
  },
  toLink({ line, block: id, node }) {
    const block = shown.function.blocks.find((each) => each.id === id);
    if (block?.nodes.has(node)) {
      go.toNode(node, block);
    } else if (line === NONE) {
      go.toBlock(block);
    } else {
      const step = shown.view === 'dag' && block && block !== shown.block ? 0 : shown.step;
      show({ ...shown, block: block ?? shown.block, step, selection: selectLine(block, line) });
    }
  },
};

function showHeader(place) {
  if (place.function !== shown?.function) {
    refill(byId('block'), place.function.blocks.map(({ label, steps }) =>
      html('option', {}, `%${label} · ${countOf(steps.filter(({ rule }) => rule).length, 'rewrite')}`)));
  }
  byId('function').selectedIndex = place.function.index;
  byId('block').selectedIndex = place.function.blocks.indexOf(place.block);
  for (const view of ['dag', 'registers']) byId(`view-${view}`).setAttribute('aria-pressed', view === place.view);
  document.body.className = `shows-${place.view}`;
}

function showNotice(text) {
  byId('error').textContent = text.trimEnd();
  byId('error').hidden = !text;
}

/** An error is shown at the step where it happened, or everywhere if it has no step in the page. */
function noticeFor(place, missing) {
  if (missing.length > 0) return `The link names the ${missing.join(' and the ')}, which this page does not have.`;
  const hasOwnStep = place.view === 'dag' && place.block?.steps.some(isFailure);
  return hasOwnStep && !isFailure(place.block.steps[place.step]) ? '' : exploration.error;
}

function show({ missing = [], ...place }) {
  const isSameBlock = place.view === shown?.view && place.block === shown.block;
  const isSameStep = isSameBlock && place.step === shown.step;
  showHeader(place);
  showNotice(noticeFor(place, missing));
  shown = place;
  showSteps(place, go);
  showListings(place, go, isSameBlock);
  showDetails(place, go);
  if (place.view === 'dag') showGraph(place, go, isSameStep);
  else showRegisters(place, go);

  // Browsers limit how often the address may change, and a held key would pass the limit.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', writeAddress(place)), ADDRESS_DELAY);
}

const followAddress = () => show(readAddress(location.hash));

const blockBeside = (offset) => shown.function.blocks[shown.function.blocks.indexOf(shown.block) + offset];

/** Each command, with the id of its button if it has one, and its keys. */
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
  [null, ['['], () => go.toBlock(blockBeside(-1))],
  [null, [']'], () => go.toBlock(blockBeside(1))],
  [null, ['Escape'], () => show({ ...shown, selection: null })],
];

function onKey(event) {
  const command = COMMANDS.find(([, keys]) => keys.includes(event.key));
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
  // In a menu, letters search and Home and End jump. Left and right still step.
  const isForMenu = event.target instanceof HTMLSelectElement && !event.key.startsWith('Arrow');
  if (!command || isShortcut || isForMenu) return;
  event.preventDefault();
  command[2]();
}

function start() {
  document.title = `${exploration.title} · Dagwood explorer`;
  byId('subject').textContent = [exploration.title, exploration.settings].filter(Boolean).join(' · ');
  if (exploration.names.length === 0) {
    for (const element of document.querySelectorAll('main, #step-bar, header > label, nav')) element.hidden = true;
    showNotice(exploration.error || 'There is nothing to explore: the module defines no function that passes the filter.');
    return;
  }
  refill(byId('function'), exploration.names.map((name) => html('option', {}, name)));
  byId('function').addEventListener('change', ({ target }) => show(startOf(readFunction(target.selectedIndex), shown.view)));
  byId('block').addEventListener('change', ({ target }) => go.toBlock(shown.function.blocks[target.selectedIndex]));
  for (const [id, , action] of COMMANDS) byId(id)?.addEventListener('click', action);
  window.addEventListener('keydown', onKey);
  window.addEventListener('hashchange', followAddress);
  window.addEventListener('resize', () => {
    if (shown.view === 'dag') showGraph(shown, go, false);
  });
  followAddress();
}

start();
