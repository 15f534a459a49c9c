// Opens the explorer over the playground.
import { compile } from '../engine/compile.js';
import { find, make } from './dom.js';
import { explain, toolsUntil } from './remote.js';

/** @import { Program, Settings } from '../engine/address.js' */

/** @type {(program: Program, settings: Settings) => Promise<void>} */
export async function explore(program, settings) {
  const dialog = find('dialog'), status = find('pre', '', dialog), save = find('a', '', dialog);
  const visit = new AbortController();
  dialog.onclose = () => {
    visit.abort();
    dialog.querySelector('iframe')?.remove();
    URL.revokeObjectURL(save.href);
    save.hidden = true;
  };
  status.textContent = 'Recording each step, and laying out its picture. For a long source, ' +
    'the flag -filter-view-dags=FUNCTION explores less.';
  dialog.showModal();
  try {
    const { page, diagnostics } = await compile(toolsUntil(visit.signal, true), program, { ...settings, 'stop-after': '' });
    status.textContent = page ? '' : diagnostics;
    if (!page) return;
    Object.assign(save, { href: URL.createObjectURL(new Blob([page], { type: 'text/html' })), hidden: false });
    const frame = make('iframe', { src: save.href, title: 'The explorer' });
    frame.onload = () => frame.focus();
    dialog.append(frame);
  } catch (error) {
    if (!visit.signal.aborted) status.textContent = explain(error);
  }
}
