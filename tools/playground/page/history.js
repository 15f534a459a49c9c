// LLVM's history as a control: a slider for -as-of, and a switch for each rule that fired.
import { namesIn } from '../engine/address.js';
import { counted, find, make } from './dom.js';

/** @import { Settings } from '../engine/address.js' */
/** @import { Rule } from '../engine/back-end.js' */

export class History {
  /** Changes are shown against where a drag of the slider began. */
  #isDragging = false;

  /**
   * @param {HTMLElement} root
   * @param {Record<string, Rule>} rules
   * @param {Settings} settings
   * @param {() => void} onChange
   */
  constructor(root, rules, settings, onChange) {
    this.root = root;
    this.rules = rules;
    this.settings = settings;
    this.onChange = onChange;
    const dated = Object.values(rules).filter(({ revision, isRequired }) => revision && !isRequired).map(({ revision }) => revision);
    // The first stop is before every dated rule, and the last stands for today.
    this.stops = [Math.min(...dated) - 1, ...new Set(dated.sort()), Math.max(...dated) + 1];
    this.slider = Object.assign(find('input', '', root), { min: this.stops[0], max: this.stops.at(-1) });
    this.slider.oninput = () => {
      this.#moveTo(this.slider.valueAsNumber);
      this.#isDragging = true;
    };
    this.slider.onchange = this.slider.onpointerup = () => { this.#isDragging = false; };
    find('button', '.earlier', root).onclick = () => this.#moveTo(this.stops.findLast((stop) => stop < this.slider.valueAsNumber));
    find('button', '.later', root).onclick = () => this.#moveTo(this.stops.find((stop) => stop > this.slider.valueAsNumber));
    this.#showDate();
  }

  /** @param {Partial<Settings>} changes */
  #change(changes) {
    if (!this.#isDragging) Object.assign(this.settings, { 'was-as-of': this.settings['as-of'], 'was-off': this.settings.off });
    Object.assign(this.settings, changes);
    this.#showDate();
    this.onChange();
  }

  /** @param {number | undefined} revision */
  #moveTo(revision) {
    if (revision) this.#change({ 'as-of': revision === this.stops.at(-1) ? 'today' : `r${revision}` });
  }

  #showDate() {
    const date = this.settings['as-of'], isToday = date === 'today';
    const revision = Number(date.replace('r', ''));
    this.slider.value = isToday ? this.slider.max : `${revision}`;
    this.slider.ariaValueText = find('output', '', this.root).value = date;
    const arrivals = Object.keys(this.rules).filter((name) => !this.rules[name].isRequired && this.rules[name].revision === revision);
    find('p', '.news', this.root).textContent = isToday ? 'Move the slider to take away the rules that LLVM gained later.'
      : `This revision adds ${arrivals.join(' and ') || 'no rule that can be turned off'}.`;
  }

  /** @type {(name: string, count: number | undefined) => HTMLElement} */
  #switchFor(name, count) {
    const isOn = !namesIn(this.settings.off).includes(name);
    const toggle = make('input', { type: 'checkbox', value: name, checked: isOn, disabled: isOn && this.rules[name].isRequired });
    toggle.onchange = () => {
      const others = namesIn(this.settings.off).filter((other) => other !== name);
      this.#change({ off: (toggle.checked ? others : [...others, name]).join() });
    };
    return make('label', { title: this.rules[name]?.identity ?? '' }, toggle, make('b', {}, name),
      make('span', {}, count ? `×${count}` : ''), make('i', {}, this.rules[name]?.identity ?? ''));
  }

  /**
   * Lists the rules that fired, with those that are turned off, or were a moment ago.
   * @param {Record<string, number>} fired
   */
  showRules(fired) {
    const list = find('div', '.rules', this.root);
    const focused = list.querySelector('input:focus')?.getAttribute('value');
    const off = [...namesIn(this.settings.off), ...namesIn(this.settings['was-off']).filter((name) => this.rules[name])];
    const names = [...new Set([...Object.keys(fired), ...off])].sort();
    const required = names.filter((name) => this.rules[name]?.isRequired && !off.includes(name));
    list.replaceChildren(
      ...names.filter((name) => !required.includes(name)).map((name) => this.#switchFor(name, fired[name])),
      required.length > 0 ? make('p', { className: 'hint' }, `Legal code needs ${counted(required.length, 'more rule')}:`) : '',
      ...required.map((name) => this.#switchFor(name, fired[name])));
    [...list.querySelectorAll('input')].find(({ value }) => value === focused)?.focus({ preventScroll: true });
  }
}
