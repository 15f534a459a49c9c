// Lists the sections that hold every word of the query, each with a link to its best passage.
/* global markWords, patterns, query */

/** @typedef {{ page: string, chapter: string, anchor: string, title: string, passages: string[][] }} Section */

const MOST_RESULTS = 100;
/** How many characters are quoted on each side of a word. */
const CONTEXT = 110;

/** @param {string} text */
const countWordsIn = (text) => patterns.filter((pattern) => text.search(pattern) >= 0).length;

/**
 * Words count for most in a heading, then together in one passage, then by how often they come.
 * @param {Section} section
 */
function rate(section) {
  const whole = [section.title, ...section.passages.map(([, text]) => text)].join('\n');
  if (countWordsIn(whole) < patterns.length) return [];
  const [best] = section.passages.toSorted(([, one], [, other]) => countWordsIn(other) - countWordsIn(one));
  const [inTitle, inPassage] = [section.title, best?.[1] ?? ''].map(countWordsIn);
  const mentions = patterns.flatMap((pattern) => whole.match(pattern) ?? []).length;
  const anchor = inTitle >= inPassage ? section.anchor : best[0];
  return [{ section, anchor, text: best?.[1] ?? '', score: 4 * inTitle + 2 * inPassage + Math.log(mentions) }];
}

/** @param {string} text */
function quote(text) {
  const middle = Math.max(patterns.map((pattern) => text.search(pattern)).find((index) => index >= 0) ?? 0, CONTEXT);
  const [start, end] = [middle - CONTEXT, middle + CONTEXT];
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** @param {ReturnType<typeof rate>[number]} result */
function makeResult({ section: { page, chapter, title }, anchor, text }) {
  const item = document.createElement('li');
  item.append(
    Object.assign(document.createElement('a'), {
      href: `${page}?${new URLSearchParams({ q: query })}#${anchor}`,
      textContent: title === chapter ? title : `${chapter} › ${title}`,
    }),
    Object.assign(document.createElement('p'), { textContent: quote(text) }));
  markWords(item);
  return item;
}

for (const field of document.querySelectorAll('input')) {
  if (field.name === 'q') field.value = query;
}
if (patterns.length > 0) {
  const results = /** @type {Section[]} */ (Reflect.get(window, 'SECTIONS')).flatMap(rate).sort((one, other) => other.score - one.score);
  const count = results.length === 1 ? '1 section has' : `${results.length || 'No'} sections have`;
  document.getElementById('search-status')?.append(
    `${count} “${query}”.${results.length > MOST_RESULTS ? ` These are the first ${MOST_RESULTS}.` : ''}`);
  document.getElementById('search-results')?.append(...results.slice(0, MOST_RESULTS).map(makeResult));
}
