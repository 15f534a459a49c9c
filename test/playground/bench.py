"""Measures the first load, and the time from a keystroke to new assembly for each book example."""

import gzip
import os
import statistics
from pathlib import Path
from urllib.parse import urlencode

import browser
from pages import SITE

TOP = Path(__file__).resolve().parents[2]
KEYSTROKES = 5
TIME_KEYSTROKES = """
    const [address, count, finish] = arguments;
    const until = (state) => new Promise((resolve) => new MutationObserver((_, observer) => {
      if (document.body.dataset.state === state) resolve(observer.disconnect());
    }).observe(document.body, { attributes: true }));
    const rest = () => new Promise((resolve) => setTimeout(resolve, 30));
    (async () => {
      location.hash = address;
      await until('idle');
      document.querySelector('#editor .cm-content').focus();
      const times = [];
      while (times.length < count) {
        await rest();
        const start = performance.now(), done = until('idle');
        document.execCommand('insertText', false, ' ');
        await done;
        times.push(performance.now() - start);
      }
      finish(times);
    })();
"""


def main():
    name = os.environ.get("DAGWOOD_BROWSER", "chromium")
    page = {"chromium": browser.Chromium, "firefox": browser.Firefox}[name](dark=False)
    try:
        page.resize(*browser.DESKTOP)
        page.open(SITE / "playground/index.html")
        page.wait_until(lambda: page.elements("[data-state=idle]"))
        times = {path: statistics.median(page.driver.execute_async_script(
            TIME_KEYSTROKES, urlencode({"ir": path.read_text()}), KEYSTROKES))
            for path in sorted(TOP.glob("book/chapters/*/*.ll"))}
    finally:
        page.quit()
    slowest = max(times, key=times.get)
    print(f"{name}: over {len(times)} examples, the median is "
          f"{statistics.median(times.values()):.1f} ms from a keystroke to the assembly, and the "
          f"slowest is {slowest.relative_to(TOP)} at {times[slowest]:.1f} ms")
    for title, patterns in (("first load", ("*.*", "parcels/back-end*/*", "parcels/dagwood*/*")),
                            ("explorer", ("parcels/explorer*/*",)),
                            ("C", ("parcels/front-end*/*", "parcels/c-*/*", "parcels/llvm*/*"))):
        size = sum(len(gzip.compress(path.read_bytes(), 6))
                   for pattern in patterns for path in (SITE / "playground").glob(pattern))
        print(f"  {title}: {size / 1e6:.2f} MB compressed")


main()
