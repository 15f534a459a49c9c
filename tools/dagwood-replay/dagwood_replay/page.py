"""Lays out what an episode shows."""

import difflib
import itertools
import shutil
import textwrap
from collections.abc import Iterator, Sequence

Row = tuple[str, str, str]

# A longer listing is cut down to its differences, and a longer input to its start.
SCREENFUL = 60


def aligned(left: Sequence[str], right: Sequence[str]) -> Iterator[Row]:
    """Pairs the lines up, with a mark between them as diff --side-by-side has."""
    matcher = difflib.SequenceMatcher(None, left, right, autojunk=False)
    is_long = max(len(left), len(right)) > SCREENFUL and left != right
    for group in matcher.get_grouped_opcodes(4) if is_long else [matcher.get_opcodes()]:
        if is_long:
            yield "  ...", " ", "  ..."
        for change, left_start, left_end, right_start, right_end in group:
            pairs = itertools.zip_longest(left[left_start:left_end], right[right_start:right_end])
            for old, new in pairs:
                mark = " " if change == "equal" else ">" if not old else "<" if not new else "|"
                yield old or "", mark, new or ""


class Page:
    """Standard output, unless the page is hidden because only the verdict is wanted."""

    def __init__(self, is_shown: bool) -> None:
        self.is_shown = is_shown
        self.width = max(shutil.get_terminal_size((120, 24)).columns, 40)

    def write(self, text: str = "") -> None:
        """Prints `text` as it is."""
        if self.is_shown:
            print(text, flush=True)

    def heading(self, title: str, rule: str = "-") -> None:
        """Starts a section."""
        self.write(f"\n{rule * 4} {title} ".ljust(min(self.width, 100) + 1, rule))

    def excerpt(self, title: str, text: str) -> None:
        """Prints the start of a file."""
        self.heading(title)
        lines = text.splitlines()
        self.write("\n".join(lines[:SCREENFUL]))
        if len(lines) > SCREENFUL:
            self.write(f"... and {len(lines) - SCREENFUL} more lines")

    def columns(self, titles: tuple[str, str], left: Sequence[str], right: Sequence[str]) -> None:
        """Prints two texts side by side."""
        rows = [(titles[0], " ", titles[1]), ("~" * len(titles[0]), " ", "~" * len(titles[1]))]
        rows += aligned(left, right)
        width = min(max(len(old) for old, _, _ in rows) + 2, (self.width - 3) // 2)
        for old, mark, new in rows:
            pieces = (
                textwrap.wrap(text, room, subsequent_indent="    ", break_on_hyphens=False) or [""]
                for text, room in ((old, width), (new, self.width - width - 3))
            )
            for first, second in itertools.zip_longest(*pieces, fillvalue=""):
                self.write(f"{first:{width}} {mark} {second}".rstrip())

    def table(self, titles: tuple[str, str], rows: Sequence[tuple[str, int, int]]) -> None:
        """Prints pairs of counts, and their differences."""
        width = max(len(name) for name, _, _ in rows)
        self.write(f"\n{'':{width}} {titles[0]:>9} {titles[1]:>9} {'change':>9}")
        for name, old, new in rows:
            change = f"{new - old:+}" if new != old else "0"
            self.write(f"{name:{width}} {old:9} {new:9} {change:>9}")
