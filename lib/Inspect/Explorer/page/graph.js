// Draws one step of a DAG, in the places that Graphviz chose for its scene.
//
// A node is a box of three rows: its operands, its operation and the types of its results.
import { Camera } from './camera.js';
import { acting, byId, classes, refill, svg } from './dom.js';
import { NONE, existsAt, kindOfType, operandsAt } from './model.js';

// Layout.cpp measures with the same sizes.
const TITLE_HEIGHT = 22;
const CELL_HEIGHT = 15;
const LONGEST_TITLE = 36;
const MOST_NAMED_OPERANDS = 8;

export const camera = new Camera(byId('dag'), byId('world'));

/** An element stays from step to step for as long as its node does, so that it glides. */
const drawn = { block: null, scene: null, nodes: new Map() };

const titleTop = (node) => (node.operandCount > 0 ? CELL_HEIGHT : 0);
const heightOf = (node) => titleTop(node) + TITLE_HEIGHT + CELL_HEIGHT;

/** A row of equal cells, each a pair of a text and a class. `line` parts it from the title. */
function drawCells(cells, width, top, line) {
  if (cells.length === 0) return [];
  const each = width / cells.length;
  const walls = cells.slice(1).map((_, index) => `M${(index + 1) * each} ${top}v${CELL_HEIGHT}`);
  return [
    svg('path', { class: 'dividers', d: `M0 ${line}h${width}${walls.join('')}` }),
    ...cells.map(([text, kind], index) =>
      svg('text', { class: `cell ${kind}`, x: (index + 0.5) * each, y: top + CELL_HEIGHT / 2 }, text)),
  ];
}

function drawTitle(node, width) {
  const id = `t${node.id} `;
  const room = LONGEST_TITLE - id.length;
  const { operation } = node;
  return svg('text', { class: 'title', x: width / 2, y: titleTop(node) + TITLE_HEIGHT / 2 },
    svg('tspan', { class: 'id' }, id), operation.length > room ? `${operation.slice(0, room - 1)}…` : operation);
}

function drawNode(element, node, width, { block, step, selection }) {
  const marks = {
    made: step > 0 && node.made === step,
    removed: node.removed === step,
    culprit: block.steps[step].culprit === node.id,
  };
  const sign = (marks.culprit && '!') || (marks.made && '+') || (marks.removed && '−');
  const height = heightOf(node);
  const isCrowded = node.operandCount > MOST_NAMED_OPERANDS;
  const operands = operandsAt(node, step).map((operand) => [isCrowded ? '' : operand.text, classes({
    constant: operand.source === NONE,
    rewired: operand.made === step && node.made < step,
  })]);
  const results = node.types.map((type) => [type, kindOfType(type)]);
  const lit = selection?.block === block.id && selection.nodes.has(node.id);
  element.setAttribute('class', classes({ node: true, [node.kind]: true, lit, ...marks }));
  refill(element, [
    svg('rect', { class: 'halo', x: -5, y: -5, width: width + 10, height: height + 10, rx: 9 }),
    svg('rect', { class: 'box', width, height, rx: 5 }),
    drawCells(operands, width, 0, CELL_HEIGHT),
    drawTitle(node, width),
    drawCells(results, width, height - CELL_HEIGHT, height - CELL_HEIGHT),
    sign && svg('g', { class: 'badge' }, svg('circle', { r: 8 }), svg('text', {}, sign)),
  ]);
}

function drawEdge(block, operand, [x, y, ...rest], step) {
  const kind = kindOfType(block.nodes.get(operand.source).types[operand.result]);
  return svg('path', {
    class: classes({ edge: true, [kind]: true, removed: operand.removed === step }),
    d: `M${x} ${y}C${rest.join(' ')}`,
    'data-ends': `${operand.source} ${operand.user}`,
  });
}

/** Fades every edge but those of node `id`, so that the eye can follow them. NONE fades nothing. */
function traceEdges(id) {
  byId('edges').classList.toggle('tracing', id !== NONE);
  for (const edge of byId('edges').children) edge.classList.toggle('traced', edge.matches(`[data-ends~="${id}"]`));
}

/** The rectangle round those of `boxes` whose nodes meet `test`, or null if none does. */
function boundsOf(block, boxes, test) {
  const chosen = boxes.filter(([id]) => test(block.nodes.get(id)));
  if (chosen.length === 0) return null;
  return {
    left: Math.min(...chosen.map(([, [left]]) => left)),
    top: Math.min(...chosen.map(([, [, top]]) => top)),
    right: Math.max(...chosen.map(([, [left, , width]]) => left + width)),
    bottom: Math.max(...chosen.map(([id, [, top]]) => top + heightOf(block.nodes.get(id)))),
  };
}

/** Where to start reading a large DAG: at the operation for the earliest line of IR. */
function openingOf(block, boxes) {
  const isOperation = (node) => node.operandCount > 0 && node.line !== NONE;
  const lines = boxes.map(([id]) => block.nodes.get(id)).filter(isOperation).map(({ line }) => line);
  const earliest = Math.min(...lines);
  return boundsOf(block, boxes, (node) => isOperation(node) && node.line === earliest);
}

function drawNodes(boxes, place, go) {
  const earlier = drawn.block === place.block ? drawn.nodes : new Map();
  const kept = new Map();
  for (const [id, [left, top, width]] of boxes) {
    const element = earlier.get(id) ?? svg('g', {
      ...acting(() => go.toNode(id)),
      pointerenter: () => traceEdges(id),
      pointerleave: () => traceEdges(NONE),
    });
    element.style.transform = `translate(${left}px, ${top}px)`;
    drawNode(element, place.block.nodes.get(id), width, place);
    if (!element.isConnected) byId('nodes').append(element);
    kept.set(id, element);
  }
  for (const [id, element] of drawn.nodes) {
    if (kept.get(id) !== element) element.remove();
  }
  drawn.nodes = kept;
}

function explainAbsence(block) {
  if (!(block?.firstSize > 0)) return 'Compilation stopped before this DAG was built.';
  return `This block has ${block.firstSize} nodes, which is too many to draw. -trace-rules prints its rewrites as text.`;
}

/** Draws the DAG of `place`. Unless `isSameStep`, the camera turns to what the step changed. */
export function showGraph(place, go, isSameStep) {
  const { block, step, selection } = place;
  const scene = block?.scenes.find(({ lastStep }) => step <= lastStep);
  const boxes = scene?.boxes.filter(([id]) => existsAt(block.nodes.get(id), step)) ?? [];
  const curves = scene?.curves.filter(([index]) => existsAt(block.operands[index], step)) ?? [];
  const isSameBlock = drawn.block === block;
  drawNodes(boxes, place, go);
  refill(byId('edges'), curves.map(([index, points]) => drawEdge(block, block.operands[index], points, step)));
  traceEdges(NONE);
  byId('edges').classList.toggle('moved', isSameBlock && drawn.scene !== scene);
  Object.assign(drawn, { block, scene });

  byId('dag-empty').hidden = Boolean(scene);
  byId('dag-empty').textContent = explainAbsence(block);
  byId('dag-note').textContent = '';
  if (!scene) return;
  const count = [...block.nodes.values()].filter((node) => existsAt(node, step)).length;
  byId('dag-note').textContent = scene.isExcerpt ? `the nearest ${boxes.length} of ${count} nodes` : `${count} nodes`;

  const { rule, culprit } = block.steps[step];
  const changed = boundsOf(block, boxes, (node) =>
    node.id === culprit || (rule && (node.made === step || node.removed === step)));
  const lit = boundsOf(block, boxes, (node) => selection?.block === block.id && selection.nodes.has(node.id));
  if (!isSameBlock) camera.isManual = false;
  if (isSameStep && (!lit || camera.sees(lit))) return;
  const whole = { left: 0, top: 0, right: scene.width, bottom: scene.height };
  const opening = camera.dwarfs(whole) ? openingOf(block, boxes) : null;
  camera.aim(whole, isSameStep ? lit : changed ?? lit ?? opening, isSameBlock);
}
