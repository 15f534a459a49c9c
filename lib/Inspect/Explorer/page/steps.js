// The bar that tells of the step at hand, and the list of all the steps.
import { explainDecision, nameDecision } from './decisions.js';
import { byId, html, refill, reveal } from './dom.js';
import { makeRow } from './listings.js';
import { NONE, get, stepsOf } from './model.js';
import { tellRewrite } from './wording.js';

/** @type {{ steps: unknown, rows: HTMLElement[] }} */
const listed = { steps: null, rows: [] };

/** @type {(place: Place, index: number) => Story} */
const storyOf = ({ view, block, function: { allocation } }, index) =>
  (view === 'dag' && block ? tellRewrite(block.steps[index]) : nameDecision(allocation, index));

/**
 * The node, the instruction or the value that a step is about, which tells like steps apart.
 * @type {(place: Place, index: number) => string | undefined}
 */
function subjectOf({ view, block, function: { allocation } }, index) {
  if (view === 'registers') {
    const { number, value } = allocation.steps[index];
    return number ? `at ${number}` : allocation.intervals.get(value)?.names[0];
  }
  const id = block?.steps[index].replaced?.[0].find((each) => each !== NONE);
  return block && id !== undefined ? `t${id} ${get(block.nodes, id).operation.split('<')[0]}` : undefined;
}

/** @type {(place: Place, go: Go) => void} */
function listSteps(place, go) {
  const stories = stepsOf(place).map((_, index) => storyOf(place, index));
  listed.steps = stepsOf(place);
  listed.rows = stories.map(({ name, isSummary }, index) => {
    const row = makeRow(String(index), name, { summary: isSummary }, () => go.toStep(index));
    row.append(html('span', { class: 'subject' }, subjectOf(place, index)));
    return row;
  });
  refill(byId('steps'), stories.map(({ pass }, index) =>
    [pass && pass !== stories[index - 1]?.pass && html('div', { class: 'pass' }, pass), listed.rows[index]]));
  byId('steps-title').textContent = place.view === 'dag' ? 'Rewrites' : 'Decisions';
}

/** @param {Place} place */
function showStepBar(place) {
  const last = stepsOf(place).length - 1;
  /** @type {Story} */
  const story = last < 0 ? { name: 'Nothing to step through' } : storyOf(place, place.step);
  if (last >= 0 && place.view === 'registers') story.identity = explainDecision(place.function.allocation, place.step);
  for (const part of /** @type {const} */ (['pass', 'name', 'identity', 'moves'])) {
    byId(`step-${part}`).textContent = story[part] ?? '';
  }
  byId('step-story').classList.toggle('is-rule', Boolean(story.isRule));
  byId('step-count').textContent = last < 0 ? '' : `${place.step} / ${last}`;
  for (const id of ['first', 'back']) byId(id).toggleAttribute('disabled', place.step <= 0);
  for (const id of ['next', 'last']) byId(id).toggleAttribute('disabled', place.step >= last);
}

/**
 * Shows the step of `place` in the bar and in the list.
 * @type {(place: Place, go: Go) => void}
 */
export function showSteps(place, go) {
  if (listed.steps !== stepsOf(place)) listSteps(place, go);
  byId('steps').querySelector('.current')?.classList.remove('current');
  listed.rows[place.step]?.classList.add('current');
  reveal(listed.rows.slice(place.step, place.step + 1), byId('steps'));
  showStepBar(place);
}
