// The buttons that copy a command and enlarge a picture, and the closing of the drawers.

const COPIED_FOR = 1500;

/** @type {(kind: string, label: string, action: () => void) => HTMLButtonElement} */
const makeButton = (kind, label, action) =>
  Object.assign(document.createElement('button'), { type: 'button', className: kind, ariaLabel: label, title: label, onclick: action });

/** @param {Element} command */
function makeCopyButton(command) {
  const button = makeButton('copy', 'Copy the command', async () => {
    await navigator.clipboard.writeText(command.textContent.trimEnd());
    button.classList.add('done');
    setTimeout(() => button.classList.remove('done'), COPIED_FOR);
  });
  return button;
}

/**
 * Shows a picture at its own size, over the page.
 * @param {HTMLImageElement} picture
 */
function enlarge(picture) {
  const dialog = Object.assign(document.createElement('dialog'), { className: 'enlarged', ariaLabel: 'The picture, enlarged' });
  dialog.append(makeButton('close', 'Close', () => dialog.close()), picture.cloneNode());
  dialog.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollLeft = (dialog.scrollWidth - dialog.clientWidth) / 2;
}

function closeDrawers() {
  for (const toggle of document.querySelectorAll('input')) {
    if (toggle.classList.contains('sidebar-toggle')) toggle.checked = false;
  }
}

// A session has a button beside each prompt, and a script has one for all of it.
for (const command of document.querySelectorAll('.highlight-console .gs')) command.previousElementSibling?.before(makeCopyButton(command));
for (const script of document.querySelectorAll('.highlight-sh pre')) script.prepend(makeCopyButton(script));

for (const picture of document.images) {
  const button = makeButton('enlarge', `Enlarge: ${picture.closest('figure')?.textContent.trim() ?? picture.alt}`, () => enlarge(picture));
  picture.replaceWith(button);
  button.append(picture);
}

for (const link of document.querySelectorAll('.sidebar-drawer a, .toc-drawer a')) link.addEventListener('click', closeDrawers);
window.addEventListener('keydown', ({ key }) => key === 'Escape' && closeDrawers());
// Back would restore a drawer as it was left, open.
window.addEventListener('pageshow', () => setTimeout(closeDrawers));
