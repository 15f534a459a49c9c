// Finds the counterparts of whatever is clicked, by following nodes through the rewrites.
//
// A selection has the id of a `block`, the ids of the `nodes` to light there and the IR `lines` to
// light. If a node was picked it is `node`; if an IR line was, it is `line`.
import { NONE } from './model.js';

/** The legalizer leaves these for users to read through, so a user does not descend from one. */
function isMemo(block, node) {
  return block.steps[node.made].pass === 'legalize' && /^(truncate|build_pair)$/.test(node.operation);
}

/** Each pair of an old node and a node that took over its work. */
function findSuccessions(block) {
  const made = block.steps.map(() => []);
  const removed = block.steps.map(() => []);
  for (const node of block.nodes.values()) {
    made[node.made].push(node.id);
    if (!isMemo(block, node)) removed[node.removed]?.push(node.id);
  }
  return block.steps.flatMap(({ replaced = [] }, step) => {
    if (made[step].length === 0) return replaced.filter((pair) => !pair.includes(NONE));
    const gone = new Set([...removed[step], ...replaced.map(([before]) => before)]);
    return [...gone].flatMap((before) => made[step].map((after) => [before, after]));
  });
}

/** `ids`, and every node that they turn into or, if `backwards`, that they come from. */
function follow(block, ids, backwards) {
  const next = new Map();
  for (const pair of findSuccessions(block)) {
    const [from, to] = backwards ? [pair[1], pair[0]] : pair;
    if (!next.has(from)) next.set(from, []);
    next.get(from).push(to);
  }
  const reached = new Set(ids);
  for (const id of reached) next.get(id)?.forEach((other) => reached.add(other));
  return reached;
}

/** The selection for node `id` of `block`. */
export function selectNode(block, id) {
  const ancestors = follow(block, [id], true);
  const lines = new Set([...ancestors].map((each) => block.nodes.get(each)?.line));
  lines.delete(NONE);
  const nodes = new Set([...ancestors, ...follow(block, [id], false)]);
  return { block: block.id, node: id, nodes, lines };
}

/** What the rewrite at `step` of `block` works on, in the form of a selection; or null. */
export function selectRewrite(block, step) {
  const [before, after] = block?.steps[step]?.replaced?.[0] ?? [NONE, NONE];
  const id = before === NONE ? after : before;
  return id === NONE ? null : selectNode(block, id);
}

/** The selection for IR line `line`. `block` holds it, unless that block was not recorded. */
export function selectLine(block, line) {
  const own = [...(block?.nodes.values() ?? [])].filter((node) => node.line === line);
  const nodes = block ? follow(block, own.map((node) => node.id), false) : new Set();
  return { block: block?.id, line, nodes, lines: new Set([line]) };
}

/** Whether `selection` lights a row of machine code that has `link`. */
export function lights(selection, link) {
  if (!selection?.nodes) return false;
  return link.line === selection.line || (link.block === selection.block && selection.nodes.has(link.node));
}
