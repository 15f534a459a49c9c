// Pans and zooms the DAG. Until the reader zooms, the camera chooses its own scale at each step.

const MARGIN = 16;
const LEAST_SCALE = 0.05;
const OUTLINE_SCALE = 0.45;
const LEGIBLE_SCALE = 0.68;
const CLOSE_SCALE = 1.15;
const GREATEST_SCALE = 3;
const DRAG_THRESHOLD = 4;

export class Camera {
  /** A camera that moves the group `world` within the SVG element `frame`. */
  constructor(frame, world) {
    Object.assign(this, { frame, world, x: 0, y: 0, scale: 1, isManual: false });
    frame.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    frame.addEventListener('pointerdown', (event) => this.onPress(event));
  }

  /** Shows the rectangle `whole` if it would be legible, and otherwise its part `focus`, if any. */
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

  /** Whether the text would be lost if all of `whole` were shown. */
  dwarfs(whole) {
    return this.scaleToFit(whole) < OUTLINE_SCALE;
  }

  /** Shows everything, and goes back to choosing the scale. */
  fit() {
    this.isManual = false;
    if (this.whole) this.aim(this.whole, null, true);
  }

  /** Zooms by `factor` about a point of the frame, by default its middle. */
  zoom(factor, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const scale = Math.min(Math.max(this.scale * factor, LEAST_SCALE), GREATEST_SCALE);
    const ratio = scale / this.scale;
    this.isManual = true;
    this.moveTo(x - (x - this.x) * ratio, y - (y - this.y) * ratio, scale, false);
  }

  scaleToFit({ left, top, right, bottom }) {
    const across = (this.frame.clientWidth - 2 * MARGIN) / (right - left);
    const down = (this.frame.clientHeight - 2 * MARGIN) / (bottom - top);
    return Math.min(across, down, CLOSE_SCALE);
  }

  sees({ left, top, right, bottom }) {
    const { x, y, scale, frame } = this;
    return x + left * scale >= 0 && x + right * scale <= frame.clientWidth &&
      y + top * scale >= 0 && y + bottom * scale <= frame.clientHeight;
  }

  /** Centres on `area`, as far as that leaves no needless blank beyond an edge of the graph. */
  centre(area, scale, glides) {
    const along = (start, end, extent, room) => {
      const slack = room - extent * scale;
      if (slack >= 2 * MARGIN) return slack / 2;
      return Math.min(Math.max((room - (start + end) * scale) / 2, slack - MARGIN), MARGIN);
    };
    this.moveTo(along(area.left, area.right, this.whole.right, this.frame.clientWidth),
      along(area.top, area.bottom, this.whole.bottom, this.frame.clientHeight), scale, glides);
  }

  moveTo(x, y, scale, glides) {
    Object.assign(this, { x, y, scale });
    this.frame.parentElement.classList.toggle('overflows', Boolean(this.whole) && !this.sees(this.whole));
    this.frame.classList.toggle('gliding', glides);
    this.frame.classList.toggle('outline', scale < OUTLINE_SCALE);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  onWheel(event) {
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    // A pinch arrives as small turns of the wheel with Control held.
    const factor = Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.0015));
    this.zoom(factor, event.clientX - left, event.clientY - top);
  }

  /** A drag captures the pointer, so that it does not end as a click on a node. */
  onPress(press) {
    if (press.button !== 0) return;
    const { frame, x, y } = this;
    const drag = new AbortController();
    const until = { signal: drag.signal };
    window.addEventListener('pointermove', (move) => {
      const [across, down] = [move.clientX - press.clientX, move.clientY - press.clientY];
      if (Math.hypot(across, down) > DRAG_THRESHOLD) {
        frame.classList.add('dragging');
        frame.setPointerCapture(press.pointerId);
      }
      if (frame.classList.contains('dragging')) this.moveTo(x + across, y + down, this.scale, false);
    }, until);
    for (const ending of ['pointerup', 'pointercancel']) {
      window.addEventListener(ending, () => {
        frame.classList.remove('dragging');
        drag.abort();
      }, until);
    }
  }
}
