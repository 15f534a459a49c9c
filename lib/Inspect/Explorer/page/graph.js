// Draws one step of a DAG, in the places that Graphviz chose for its scene.
import { drawNode, heightOf } from './boxes.js';
import { Camera } from './camera.js';
import { byId, classes, refill, svg } from './dom.js';
import { acting } from './focus.js';
import { NONE, existsAt, get, kindOfType } from './model.js';

/** The shelf, under an excerpt, holds the selected nodes that the excerpt leaves out. */
const SHELF_TOP = 56;
const SHELF_ROW = 70;
const SHELF_GAP = 16;
const LEAST_SHELF_WIDTH = 420;

export const camera = new Camera(byId('dag'), byId('world'));

/** @typedef {Map<DAGNode, Area>} Areas */

/**
 * An element stays from step to step for as long as its node does, so that it glides.
 * @type {{ block?: Block, scene?: Scene, areas: Areas, elements: Map<DAGNode, SVGElement> }}
 */
const drawn = { areas: new Map(), elements: new Map() };

/** @type {(node: DAGNode, left: number, top: number) => Area} */
const areaOf = (node, left, top) => ({ left, top, right: left + node.width, bottom: top + heightOf(node) });

/** @type {(block: Block, operand: Operand, points: number[], step: number) => SVGElement} */
function drawEdge(block, operand, [x, y, ...rest], step) {
  const kind = kindOfType(get(block.nodes, operand.source).types[operand.result]);
  return svg('path', {
    class: classes({ edge: true, [kind]: true, removed: operand.removed === step }),
    d: `M${x} ${y}C${rest.join(' ')}`,
    'data-ends': `${operand.source} ${operand.user}`,
  });
}

/**
 * Fades every edge but those of node `id`, so that the eye can follow them. NONE fades nothing.
 * @param {number} id
 */
function traceEdges(id) {
  byId('edges').classList.toggle('tracing', id !== NONE);
  for (const edge of byId('edges').children) edge.classList.toggle('traced', edge.matches(`[data-ends~="${id}"]`));
}

/**
 * The rectangle round the drawn nodes that meet `test`, or null if none does.
 * @type {(test: (node: DAGNode) => unknown) => Area | null}
 */
function boundsOf(test) {
  const chosen = [...drawn.areas].filter(([node]) => test(node)).map(([, area]) => area);
  return chosen.length === 0 ? null : {
    left: Math.min(...chosen.map(({ left }) => left)),
    top: Math.min(...chosen.map(({ top }) => top)),
    right: Math.max(...chosen.map(({ right }) => right)),
    bottom: Math.max(...chosen.map(({ bottom }) => bottom)),
  };
}

/** Where to start reading a large DAG: at the operation for the earliest line of IR. */
function findOpening() {
  const operations = [...drawn.areas.keys()].filter((node) => node.operandCount > 0 && node.line > 0);
  const earliest = Math.min(...operations.map(({ line }) => line));
  return boundsOf((node) => node.operandCount > 0 && node.line === earliest);
}

/**
 * Adds `nodes` to `areas`, in rows under `scene`.
 * @type {(nodes: DAGNode[], scene: Scene, areas: Areas) => void}
 */
function shelve(nodes, scene, areas) {
  let [left, top] = [0, scene.height + SHELF_TOP];
  refill(byId('shelf'), nodes.length > 0 && svg('text', { y: top - SHELF_GAP }, 'Selected, outside this excerpt:'));
  for (const node of nodes) {
    if (left > 0 && left + node.width > Math.max(scene.width, LEAST_SHELF_WIDTH)) [left, top] = [0, top + SHELF_ROW];
    areas.set(node, areaOf(node, left, top));
    left += node.width + SHELF_GAP;
  }
}

/** @type {(node: DAGNode, go: Go) => SVGElement} */
const makeNode = ({ id }, go) =>
  svg('g', { ...acting(() => go.toNode(id)), pointerenter: () => traceEdges(id), pointerleave: () => traceEdges(NONE) });

/** @type {(areas: Areas, place: Place, go: Go) => void} */
function drawNodes(areas, place, go) {
  for (const [node, element] of drawn.elements) {
    if (!areas.has(node) && drawn.elements.delete(node)) element.remove();
  }
  for (const [node, { left, top }] of areas) {
    const element = drawn.elements.get(node) ?? makeNode(node, go);
    element.style.transform = `translate(${left}px, ${top}px)`;
    drawNode(element, node, place);
    if (!element.isConnected) byId('nodes').append(element);
    drawn.elements.set(node, element);
  }
  drawn.areas = areas;
}

/** Turns the camera to the node that the keyboard has reached. */
export function followFocus() {
  const area = boundsOf((node) => drawn.elements.get(node)?.matches(':focus-visible'));
  if (area) camera.visit(area);
}

/** @type {(place: Place, go: Go) => void} */
function showAbsence(place, go) {
  const size = place.block?.firstSize ?? 0;
  drawNodes(new Map(), place, go);
  for (const id of ['edges', 'shelf', 'dag-note']) refill(byId(id), []);
  byId('dag-empty').textContent = size === 0 ? 'Compilation stopped before this DAG was built.' :
    `This block has ${size} nodes, which is too many to draw. -trace-rules prints its rewrites as text.`;
}

/** @type {(block: Block, scene: Scene, place: Place, go: Go) => void} */
function drawScene(block, scene, place, go) {
  const { step, selection } = place;
  const present = [...block.nodes.values()].filter((node) => existsAt(node, step));
  const corners = new Map(scene.boxes);
  /** @type {Areas} */
  const areas = new Map(present.filter(({ id }) => corners.has(id)).map((node) => [node, areaOf(node, ...get(corners, node.id))]));
  byId('dag-note').textContent = `${scene.isExcerpt ? `the nearest ${areas.size} of ` : ''}${present.length} nodes`;
  shelve(present.filter((node) => selection?.nodes.has(node) && !areas.has(node)), scene, areas);
  drawNodes(areas, place, go);
  refill(byId('edges'), scene.curves.map(([index, points]) =>
    existsAt(block.operands[index], step) && drawEdge(block, block.operands[index], points, step)));
  traceEdges(NONE);
}

/**
 * Draws the DAG of `place`. Unless `isSameStep`, the camera turns to what the step changed.
 * @type {(place: Place, go: Go, isSameStep: boolean) => void}
 */
export function showGraph(place, go, isSameStep) {
  const { block, step, selection } = place;
  const scene = block?.scenes.find(({ lastStep }) => step <= lastStep);
  const isSameBlock = drawn.block === block;
  byId('edges').classList.toggle('moved', isSameBlock && drawn.scene !== scene);
  Object.assign(drawn, { block, scene });
  byId('dag-empty').hidden = Boolean(scene);
  if (!block || !scene) return showAbsence(place, go);
  drawScene(block, scene, place, go);

  const { rule, culprit } = block.steps[step];
  const changed = boundsOf((node) => node.id === culprit || (rule && (node.made === step || node.removed === step)));
  const lit = boundsOf((node) => node.id === selection?.node) ?? boundsOf((node) => selection?.nodes.has(node));
  if (!isSameBlock) camera.isManual = false;
  if (isSameStep && (!lit || camera.sees(lit))) return;
  const all = boundsOf(() => true);
  const whole = { left: 0, top: 0, right: Math.max(scene.width, all?.right ?? 0), bottom: Math.max(scene.height, all?.bottom ?? 0) };
  const opening = camera.dwarfs(whole) ? findOpening() : null;
  camera.aim(whole, isSameStep || !isSameBlock ? lit ?? changed ?? opening : changed ?? lit ?? opening, isSameBlock);
}
