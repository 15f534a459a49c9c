"""What a file said before a chapter changed it, where that is more than a missing row.

`book/series/before/chNN.patch` turns the text of chapter NN back into that of the chapters before.
`--- FILE` names a file and `@@` starts a hunk, whose old lines must occur in the file just once.
One of them may be `-...`, which drops everything up to the first place where the rest occur.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .git import SeriesError, Tree

PATCH = re.compile(r"book/series/before/ch(\d\d)\.patch")
GAP = "..."


@dataclass
class Hunk:
    """One change to one file."""

    chapter: int
    place: str  # In the patch, for messages.
    path: str
    old: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)

    def apply(self, text: str) -> str:
        """`text`, with this change made."""
        lines = text.splitlines(keepends=True)
        bare, wanted = [line.strip() for line in lines], [line.strip() for line in self.old]
        gap = wanted.index(GAP) if GAP in wanted else len(wanted)
        head, tail = wanted[:gap], wanted[gap + 1:]
        found = [(start, end + len(tail)) for start in places(bare, head, 0)
                 for end in places(bare, tail, start + len(head))[:1]]
        if len(found) != 1:
            raise SeriesError(f"{self.place}: its old lines occur {len(found)} times in "
                              f"{self.path}; make them say what that file says now")
        lines[slice(*found[0])] = [line + "\n" for line in self.new]
        return "".join(lines)


def places(lines: list[str], wanted: list[str], first: int) -> list[int]:
    """Where `wanted` occurs in `lines`, from line `first` on."""
    return [at for at in range(first, len(lines) + 1) if lines[at:at + len(wanted)] == wanted]


def parse(name: str, chapter: int, text: str) -> Iterator[Hunk]:
    """The hunks of one patch. Each is complete once the next has been asked for."""
    path, hunk = "", None
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("--- "):
            path, hunk = line[4:].strip(), None
        elif line.startswith("@@") and path:
            yield (hunk := Hunk(chapter, f"{name}:{number}", path))
        elif hunk and line[:1] in " -+":
            hunk.old += [] if line.startswith("+") else [line[1:]]
            hunk.new += [] if line.startswith("-") else [line[1:]]
        elif not line.startswith("#"):
            raise SeriesError(f"{name}:{number}: expected '--- FILE', then '@@', then lines that "
                              "start with ' ', '-' or '+'")


def read_hunks(tree: Tree) -> list[Hunk]:
    """The hunks of every patch, in the order in which they apply: the latest chapter's first."""
    return [hunk for path in sorted(tree, reverse=True) if (name := PATCH.fullmatch(path))
            for hunk in parse(path, int(name[1]), tree[path].contents.decode("utf-8-sig"))]
