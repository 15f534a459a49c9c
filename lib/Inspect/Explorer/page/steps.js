// The bar that tells of the step at hand, and the list of all the steps.
import { stepsOf } from './address.js';
import { byId, html, refill, reveal } from './dom.js';
import { makeRow } from './listings.js';
import { NONE } from './model.js';
import { tellDecision, tellRewrite } from './wording.js';

const listed = { steps: null, rows: [], current: null };

function storyOf(place, index) {
  if (place.view === 'registers') return tellDecision(place.function.allocation, index);
  return tellRewrite(place.block.steps[index]);
}

/** The node or the instruction that a step is about, which tells the firings of one rule apart. */
function subjectOf(place, index) {
  const { replaced, number } = stepsOf(place)[index];
  if (number) return `at ${number}`;
  const node = replaced && place.block.nodes.get(replaced[0].find((id) => id !== NONE));
  return node && `t${node.id} ${node.operation.split('<')[0]}`;
}

function listSteps(place, go) {
  const children = [];
  let lastPass;
  listed.steps = stepsOf(place);
  listed.rows = listed.steps.map((_, index) => {
    const { pass, name, isSummary } = storyOf(place, index);
    if (pass && pass !== lastPass) children.push(html('div', { class: 'pass' }, pass));
    lastPass = pass;
    const row = makeRow(String(index), name, { summary: isSummary }, () => go.toStep(index));
    row.append(html('span', { class: 'subject' }, subjectOf(place, index)));
    children.push(row);
    return row;
  });
  refill(byId('steps'), children);
  byId('steps-title').textContent = place.view === 'dag' ? 'Rewrites' : 'Decisions';
}

function showStepBar(place) {
  const last = stepsOf(place).length - 1;
  const story = last < 0 ? { name: 'Nothing to step through' } : storyOf(place, place.step);
  for (const part of ['pass', 'name', 'identity', 'moves']) {
    byId(`step-${part}`).textContent = story[part] ?? '';
  }
  byId('step-identity').title = story.identity ?? '';
  byId('step-story').classList.toggle('is-rule', Boolean(story.isRule));
  byId('step-count').textContent = last < 0 ? '' : `${place.step} / ${last}`;
  for (const id of ['first', 'back']) byId(id).disabled = place.step <= 0;
  for (const id of ['next', 'last']) byId(id).disabled = place.step >= last;
}

/** Shows the step of `place` in the bar and in the list. */
export function showSteps(place, go) {
  if (listed.steps !== stepsOf(place)) listSteps(place, go);
  listed.current?.classList.remove('current');
  listed.current = listed.rows[place.step];
  listed.current?.classList.add('current');
  reveal(listed.current);
  showStepBar(place);
}
