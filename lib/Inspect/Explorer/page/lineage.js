// Follows nodes through the rewrites: what each came from, and what it became.
import { NONE, get, operandsAt } from './model.js';

/** @typedef {Map<DAGNode, DAGNode[]>} Kin */
/** @type {WeakMap<Block, { heirs: Kin, forebears: Kin }>} */
const families = new WeakMap();

/**
 * A node that only cuts up a value or joins its parts is there for its users to read through, and
 * they do not descend from it.
 * @type {(block: Block, node: DAGNode) => boolean}
 */
const isMemo = (block, node) =>
  block.steps[node.made].pass === 'legalize' && /^(truncate|build_pair)$/.test(node.operation);

/** @type {(block: Block, user: DAGNode, source: DAGNode, step: number) => boolean} */
function dependsOn(block, user, source, step) {
  const reached = new Set([user]);
  for (const node of reached) {
    if (node === source) return true;
    for (const operand of operandsAt(node, step)) {
      if (operand.source !== NONE) reached.add(get(block.nodes, operand.source));
    }
  }
  return false;
}

/**
 * Each pair of an old node and a node that took over its work. A node that gives way to one of its
 * own inputs had no work to hand over.
 * @type {(block: Block) => DAGNode[][]}
 */
function findSuccessions(block) {
  /** @type {DAGNode[][][]} */
  const [made, removed] = [block.steps.map(() => []), block.steps.map(() => [])];
  for (const node of block.nodes.values()) {
    made[node.made].push(node);
    if (!isMemo(block, node)) removed[node.removed]?.push(node);
  }
  return block.steps.flatMap(({ replaced = [] }, step) => {
    const pairs = replaced.map((pair) => pair.map((id) => get(block.nodes, id))).filter(([before]) => before);
    if (made[step].length === 0) {
      return pairs.filter(([before, after]) => after && !dependsOn(block, before, after, step - 1));
    }
    const gone = new Set([...removed[step], ...pairs.map(([before]) => before)]);
    return [...gone].flatMap((before) => made[step].map((after) => [before, after]));
  });
}

/** @param {Block} block */
function familyOf(block) {
  let family = families.get(block);
  if (!family) {
    /** @returns {Kin} */
    const nobody = () => new Map([...block.nodes.values()].map((node) => [node, []]));
    family = { heirs: nobody(), forebears: nobody() };
    for (const [before, after] of findSuccessions(block)) {
      family.heirs.get(before)?.push(after);
      family.forebears.get(after)?.push(before);
    }
    families.set(block, family);
  }
  return family;
}

/** @type {(kin: Kin, nodes: DAGNode[]) => DAGNode[]} */
function follow(kin, nodes) {
  const reached = new Set(nodes);
  for (const node of reached) kin.get(node)?.forEach((other) => reached.add(other));
  return [...reached];
}

/**
 * `nodes`, and every node that they come from.
 * @type {(block: Block, nodes: DAGNode[]) => DAGNode[]}
 */
export const withForebears = (block, nodes) => follow(familyOf(block).forebears, nodes);

/**
 * `nodes`, and every node that they turn into.
 * @type {(block: Block, nodes: DAGNode[]) => DAGNode[]}
 */
export const withHeirs = (block, nodes) => (nodes.length > 0 ? follow(familyOf(block).heirs, nodes) : []);
