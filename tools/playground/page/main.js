// Joins the editor, the panes and the address.
import { find } from './dom.js';
import { Editor } from './editor.js';
import { explore } from './exploring.js';
import { recall, remember, writeNow } from './memory.js';
import { Pane } from './pane.js';
import { explain, toolsUntil } from './remote.js';
import { Scheduler } from './scheduler.js';

/** @import { Facts } from '../engine/back-end.js' */
/** @import { Outcome } from '../engine/compile.js' */

/** @type {import('./memory.js').Work} */
let work;
/** @type {Facts | undefined} */
let facts;
/** @type {Pane[]} */
let panes = [];

const scheduler = new Scheduler(compileAll);
const editor = new Editor(find('div', '#editor'), (source) => {
  work.sources[work.language] = source;
  noteChange();
});

const program = () => ({ language: work.language, source: work.sources[work.language] });

/** @param {string} notice */
function notify(notice) {
  find('p', '#notice').textContent = notice;
}

function noteChange(isUrgent = false) {
  remember(work, notify);
  scheduler.request(isUrgent);
}

/**
 * Opens and closes panes, until there is one for each of the settings.
 * @param {Facts} facts
 */
function arrangePanes(facts) {
  panes.filter(({ settings }) => !work.panes.includes(settings)).forEach((pane) => pane.close());
  panes = work.panes.map((settings) => panes.find((pane) => pane.settings === settings) ??
    new Pane(facts, settings, noteChange, () => explore(program(), settings)));
  find('button', '#compare').ariaPressed = `${panes.length > 1}`;
}

/** @param {AbortSignal} signal */
async function compileAll(signal) {
  const tools = toolsUntil(signal);
  /** @type {Outcome[]} */
  const outcomes = [];
  try {
    arrangePanes(facts ??= await tools.backEnd.describe());
    for (const pane of panes) outcomes.push(await pane.update(tools, program(), outcomes[0]));
    if (!scheduler.isStale) editor.mark(outcomes.flatMap(({ marks }) => marks));
  } catch (error) {
    if (scheduler.isStale) return;
    if (panes.length === 0) notify(explain(error));
    for (const pane of panes.slice(outcomes.length)) pane.say(explain(error), true);
  }
}

function showSource() {
  document.body.dataset.language = work.language;
  find('input', `[name=language][value=${work.language}]`).checked = true;
  editor.load(work.language, program().source);
}

function followAddress() {
  const recalled = recall();
  work = recalled.work;
  notify(recalled.notice);
  showSource();
  scheduler.request(true);
}

for (const language of /** @type {const} */ (['ir', 'c'])) {
  find('input', `[name=language][value=${language}]`).onchange = () => {
    work.language = language;
    showSource();
    noteChange(true);
  };
}

find('button', '#stop').onclick = () => scheduler.stop();

find('button', '#compare').onclick = () => {
  const [first, second] = work.panes;
  work.panes = second ? [first] : [first, { ...first, 'was-as-of': '', 'was-off': '' }];
  noteChange();
};

find('button', '#share').onclick = async () => {
  const problem = writeNow(work);
  try {
    if (!problem) await navigator.clipboard.writeText(location.href);
    notify(problem || 'The link is copied. It holds the source and the settings.');
  } catch {
    notify('This page may not use the clipboard. Its address is the link: copy it from there.');
  }
};

window.addEventListener('hashchange', followAddress);
followAddress();
