// Marks the words that the address asks for with `?q=`, and shows the passage that it names.

const query = new URLSearchParams(location.search).get('q') ?? '';

/** A pattern for each word, or each phrase in quotes. It matches inside a longer word too. */
const patterns = [...query.matchAll(/"([^"]*[^"\s][^"]*)"|[^\s"]+/g)].map(([word, phrase]) =>
  new RegExp((phrase ?? word).trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/['’]/g, "['’]").replace(/\s+/g, '\\s+'), 'gi'));

/** @param {Element} element */
function markWords(element) {
  const any = new RegExp(`(${patterns.map(({ source }) => source).join('|')})`, 'i');
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter(({ data }) => any.test(data))) {
    text.replaceWith(...text.data.split(any).map((part, index) =>
      (index % 2 === 0 ? part : Object.assign(document.createElement('mark'), { textContent: part }))));
  }
}

/** Pictures above the passage move it as they load, so this waits for them. */
function showPassage() {
  const passage = document.getElementById(location.hash.slice(1));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  if (!passage || arrival?.type === 'back_forward') return;
  passage.closest('details')?.setAttribute('open', '');
  (passage.querySelector('mark') ?? passage).scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
}

if (patterns.length > 0 && !document.getElementById('search-results')) {
  document.querySelectorAll('article').forEach(markWords);
  window.addEventListener('load', showPassage);
}
