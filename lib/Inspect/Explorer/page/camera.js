// Pans and zooms the DAG. Until the reader zooms, the camera chooses its own scale at each step.

const MARGIN = 16;
const LEAST_SCALE = 0.05;
const OUTLINE_SCALE = 0.45;
const LEGIBLE_SCALE = 0.68;
const CLOSE_SCALE = 1.15;
const GREATEST_SCALE = 3;
const DRAG_THRESHOLD = 4;

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  isManual = false;
  /** @type {Area} */
  whole = { left: 0, top: 0, right: 1, bottom: 1 };
  /**
   * Where each finger, or the mouse, was last seen while it is down.
   * @type {Map<number, { x: number, y: number }>}
   */
  touches = new Map();

  /**
   * A camera that moves the group `world` within the SVG element `frame`.
   * @param {HTMLElement} frame
   * @param {HTMLElement} world
   */
  constructor(frame, world) {
    this.frame = frame;
    this.world = world;
    frame.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    frame.addEventListener('pointerdown', (event) => this.onPress(event));
    window.addEventListener('pointermove', (event) => this.onMove(event));
    window.addEventListener('pointerup', (event) => this.onRelease(event));
    window.addEventListener('pointercancel', (event) => this.onRelease(event));
  }

  /**
   * Shows the rectangle `whole` if it would be legible, and otherwise its part `focus`, if any.
   * @type {(whole: Area, focus: Area | null, glides: boolean) => void}
   */
  aim(whole, focus, glides) {
    this.whole = whole;
    const fitting = this.scaleToFit(whole);
    if (this.isManual) {
      if (!this.sees(focus ?? whole)) this.centre(focus ?? whole, this.scale, glides);
    } else if (!focus || fitting >= LEGIBLE_SCALE) {
      this.centre(whole, fitting, glides);
    } else {
      this.centre(focus, Math.min(this.scaleToFit(focus), (LEGIBLE_SCALE + 1) / 2), glides);
    }
  }

  /**
   * Whether the text would be lost if all of `whole` were shown.
   * @type {(whole: Area) => boolean}
   */
  dwarfs(whole) {
    return this.scaleToFit(whole) < OUTLINE_SCALE;
  }

  /**
   * Brings `area` into view, at a scale at which it can be read.
   * @param {Area} area
   */
  visit(area) {
    if (this.scale < LEGIBLE_SCALE || !this.sees(area)) this.centre(area, Math.max(this.scale, LEGIBLE_SCALE), true);
  }

  /** Shows everything, and goes back to choosing the scale. */
  fit() {
    this.isManual = false;
    this.aim(this.whole, null, true);
  }

  /**
   * Zooms by `factor` about a point of the frame, by default its middle.
   * @type {(factor: number, x?: number, y?: number) => void}
   */
  zoom(factor, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const scale = Math.min(Math.max(this.scale * factor, LEAST_SCALE), GREATEST_SCALE);
    const ratio = scale / this.scale;
    this.isManual = true;
    this.moveTo(x - (x - this.x) * ratio, y - (y - this.y) * ratio, scale, false);
  }

  /** @type {(area: Area) => number} */
  scaleToFit({ left, top, right, bottom }) {
    const across = (this.frame.clientWidth - 2 * MARGIN) / (right - left);
    const down = (this.frame.clientHeight - 2 * MARGIN) / (bottom - top);
    return Math.min(across, down, CLOSE_SCALE);
  }

  /** @type {(area: Area) => boolean} */
  sees({ left, top, right, bottom }) {
    const { x, y, scale, frame } = this;
    return x + left * scale >= 0 && x + right * scale <= frame.clientWidth &&
      y + top * scale >= 0 && y + bottom * scale <= frame.clientHeight;
  }

  /**
   * Centres on `area`, as far as that leaves no needless blank beyond an edge of the graph.
   * @type {(area: Area, scale: number, glides: boolean) => void}
   */
  centre(area, scale, glides) {
    /** @type {(start: number, end: number, extent: number, room: number) => number} */
    const along = (start, end, extent, room) => {
      const slack = room - extent * scale;
      if (slack >= 2 * MARGIN) return slack / 2;
      return Math.min(Math.max((room - (start + end) * scale) / 2, slack - MARGIN), MARGIN);
    };
    this.moveTo(along(area.left, area.right, this.whole.right, this.frame.clientWidth),
      along(area.top, area.bottom, this.whole.bottom, this.frame.clientHeight), scale, glides);
  }

  /** @type {(x: number, y: number, scale: number, glides: boolean) => void} */
  moveTo(x, y, scale, glides) {
    Object.assign(this, { x, y, scale });
    this.frame.parentElement?.classList.toggle('overflows', !this.sees(this.whole));
    this.frame.classList.toggle('gliding', glides);
    this.frame.classList.toggle('outline', scale < OUTLINE_SCALE);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /** @type {(event: WheelEvent) => void} */
  onWheel(event) {
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    // A pinch arrives as small turns of the wheel with Control held.
    const factor = Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015));
    this.zoom(factor, event.clientX - left, event.clientY - top);
  }

  /** @param {PointerEvent} press */
  onPress(press) {
    if (press.button === 0) this.touches.set(press.pointerId, { x: press.clientX, y: press.clientY });
  }

  /**
   * One pointer drags, and two pinch. Either captures it, so that it does not end as a click on a node.
   * @param {PointerEvent} move
   */
  onMove({ pointerId, clientX: x, clientY: y }) {
    const last = this.touches.get(pointerId);
    const { frame } = this;
    if (!last || (!frame.classList.contains('dragging') && Math.hypot(x - last.x, y - last.y) <= DRAG_THRESHOLD)) return;
    frame.classList.add('dragging');
    frame.setPointerCapture(pointerId);
    this.touches.set(pointerId, { x, y });
    const share = 1 / this.touches.size;
    this.moveTo(this.x + (x - last.x) * share, this.y + (y - last.y) * share, this.scale, false);
    const other = [...this.touches].find(([id]) => id !== pointerId)?.[1];
    if (!other) return;
    const { left, top } = frame.getBoundingClientRect();
    const [after, before] = [{ x, y }, last].map((point) => Math.hypot(point.x - other.x, point.y - other.y) || 1);
    this.zoom(after / before, (x + other.x) / 2 - left, (y + other.y) / 2 - top);
  }

  /** @param {PointerEvent} release */
  onRelease(release) {
    this.touches.delete(release.pointerId);
    if (this.touches.size === 0) this.frame.classList.remove('dragging');
  }
}
