// One compilation of the source: its settings, and what came of them.
import { namesIn } from '../engine/address.js';
import { compile } from '../engine/compile.js';
import { counted, find } from './dom.js';
import { History } from './history.js';
import { Output } from './output.js';

/** @import { Key, Program, Settings } from '../engine/address.js' */
/** @import { Facts } from '../engine/back-end.js' */
/** @import { Outcome, Tools } from '../engine/compile.js' */

const LONGEST_OUTPUT = 2_000_000;
const LONGEST_MESSAGES = 20_000;

/** @type {(text: string, limit: number) => string} */
const shorten = (text, limit) =>
  (text.length <= limit ? text : `${text.slice(0, limit)}\n... and ${counted(text.length - limit, 'more character')}\n`);

export class Pane {
  /**
   * @param {Facts} facts
   * @param {Settings} settings The controls change these in place.
   * @param {() => void} onChange
   * @param {() => void} onExplore
   */
  constructor(facts, settings, onChange, onExplore) {
    const root = this.root = find('section', '', document.importNode(find('template', '#pane').content, true));
    find('main').append(root);
    this.settings = settings;
    this.output = new Output(find('div', '.output', root));
    this.history = new History(find('div', '.history', root), facts.rules, settings, onChange);
    find('select', '[name=target]', root).append(...facts.targets.map((name) => new Option(name, name)));
    find('select', '[name=stop-after]', root).append(...facts.passes.map((name) => new Option(`After ${name}`, name)));
    for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll('[name]'))) {
      const key = /** @type {Key} */ (control.name);
      Object.assign(control, control.type === 'checkbox' ? { checked: settings[key] } : { value: settings[key] });
      control.oninput = control.onchange = () => {
        const value = control.type === 'checkbox' && !control.checked ? '' : control.value;
        if (value === settings[key]) return;
        settings[key] = value;
        onChange();
      };
    }
    find('details', '', root).open = Boolean(settings.flags || settings.clang);
    find('button', '.explore', root).onclick = onExplore;
    find('button', ':is(.changes *)', root).onclick = () => {
      settings['was-as-of'] = settings['was-off'] = '';
      onChange();
    };
  }

  /** @param {Outcome} outcome */
  #textOf({ report, output }) {
    return shorten(report + (this.settings.cfi ? output : output.replace(/^\t\.cfi_.*\n/gm, '')), LONGEST_OUTPUT);
  }

  /**
   * What to show changes against: an earlier point of the history, or else the pane to the left.
   * @type {(tools: Tools, program: Program, outcome: Outcome, left?: Outcome) => Promise<[string, Outcome] | undefined>}
   */
  async #findBaseline(tools, program, outcome, left) {
    const { 'was-as-of': date, 'was-off': off } = this.settings;
    if (!date) return left?.target === outcome.target ? ['the first pane', left] : undefined;
    const then = namesIn(off), now = namesIn(this.settings.off);
    const differences = [
      ...(date === this.settings['as-of'] ? [] : [date]),
      ...now.filter((name) => !then.includes(name)).map((name) => `the code with ${name}`),
      ...then.filter((name) => !now.includes(name)).map((name) => `the code without ${name}`),
    ];
    return [differences.join(', ') || date, await compile(tools, program, { ...this.settings, 'as-of': date, off })];
  }

  /**
   * Compiles `program`, and shows the outcome. After an error the last output stays, greyed.
   * @type {(tools: Tools, program: Program, left?: Outcome) => Promise<Outcome>}
   */
  async update(tools, program, left) {
    const outcome = await compile(tools, program, { ...this.settings });
    const hasFailed = outcome.status !== 0;
    const [title, baseline] = (!hasFailed && await this.#findBaseline(tools, program, outcome, left)) || [];
    const changes = find('p', '.changes', this.root);
    changes.hidden = baseline?.status !== 0;
    if (!hasFailed || outcome.report) {
      const original = this.#textOf(baseline?.status === 0 ? baseline : outcome);
      const { removed, added } = this.output.show(this.#textOf(outcome), original, this.settings['stop-after'] ? 'ir' : 'assembly');
      find('span', '', changes).textContent = `Against ${title}: ${
        removed + added === 0 ? 'no change' : `${counted(removed, 'line')} gone, ${added} new`}.`;
      find('button', '', changes).hidden = !this.settings['was-as-of'];
    }
    this.history.showRules(outcome.fired);
    this.say([outcome.note, outcome.diagnostics].filter(Boolean).join('\n'), hasFailed);
    find('pre', '.command', this.root).textContent = outcome.command;
    find('option', '', this.root).text = this.settings.target || !outcome.target ? 'Default target' : `Default: ${outcome.target}`;
    return outcome;
  }

  /** @type {(message: string, hasFailed: boolean) => void} */
  say(message, hasFailed) {
    find('pre', '.messages', this.root).textContent = shorten(message, LONGEST_MESSAGES);
    this.root.classList.toggle('failed', hasFailed);
  }

  close() {
    this.output.view.destroy();
    this.root.remove();
  }
}
