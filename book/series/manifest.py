"""Which chapter each file belongs to, and what the tree holds at the end of each chapter."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Optional

from .earlier import read_hunks
from .git import File, SeriesError, Tree
from .lines import Lines, cut_lines

# The chapter of whatever only main has.
NEVER = 99
LISTED_FOLDERS = ("include/", "lib/", "test/", "tools/")
MANIFEST_FILE = re.compile(r"book/manifest/ch(\d\d)\.txt")


class Manifest:
    """The chapter lists of one tree. An entry that ends in a slash stands for a folder."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.entries: dict[str, set[int]] = defaultdict(set)
        for path, file in tree.items():
            if name := MANIFEST_FILE.fullmatch(path):
                for line in file.contents.decode("utf-8-sig").splitlines():
                    if line.strip() and not line.startswith("#"):
                        self.entries[line.strip()].add(int(name[1]))
        self.hunks = read_hunks(tree)
        self.lines = Lines(tree, lambda path: self.chapter_of(path) or NEVER)
        self.line_chapters: dict[tuple[str, str], list[int]] = {}

    def chapters(self) -> list[int]:
        """The chapters that have files so far."""
        return sorted(set().union(*self.entries.values()) - {NEVER})

    def chapter_of(self, path: str) -> Optional[int]:
        """A file's chapter. Outside the listed folders, a file is there from the start."""
        parts = path.split("/")
        folders = ("/".join(parts[:depth]) + "/" for depth in range(len(parts) - 1, 0, -1))
        for entry in (path, *folders):
            if entry in self.entries:
                return min(self.entries[entry])
        return None if path.startswith(LISTED_FOLDERS) else 1

    def problems(self) -> Iterator[str]:
        """Files with no chapter, entries with no file or two chapters, and stale patches."""
        for path in self.tree:
            if self.chapter_of(path) is None:
                yield (f"{path} has no chapter: add it to book/manifest/chNN.txt, or to ch99.txt "
                       "if the book does not teach it")
        for entry, chapters in self.entries.items():
            lists = " and ".join(f"book/manifest/ch{number:02}.txt" for number in sorted(chapters))
            if len(chapters) > 1:
                yield f"{entry} is in both {lists}"
            if entry not in self.tree and not (
                    entry.endswith("/") and any(path.startswith(entry) for path in self.tree)):
                yield f"{entry} is in {lists}, but there is no such file"
        yield from self._misfits()

    def forward_references(self) -> Iterator[str]:
        """Calls, in the code of some chapter, of a function that it does not have yet."""
        seen = set()
        for chapter in self.chapters():
            for path, file in self.cut(chapter).items():
                if path.startswith("lib/") and path.endswith(".cpp") and (path, file) not in seen:
                    seen.add((path, file))
                    for name in self.lines.later_calls(path, file.contents.decode(), chapter):
                        yield (f"{path}: ch{chapter:02} calls {name}(), of a later chapter; take "
                               "the call out in book/series/before")

    def cut(self, chapter: int) -> Tree:
        """The tree as it stands at the end of a chapter."""
        return {path: self._cut_file(path, file, chapter) for path, file in self.tree.items()
                if (self.chapter_of(path) or NEVER) <= chapter}

    def first_chapter_with(self, path: str, text: str) -> int:
        """The chapter from which a file holds some text."""
        return next((chapter for chapter in self.chapters()
                     if chapter >= (self.chapter_of(path) or NEVER)
                     and text.encode() in self._cut_file(path, self.tree[path], chapter).contents),
                    NEVER)

    def _cut_file(self, path: str, file: File, chapter: int) -> File:
        # A page may quote a chapter comment, so its lines are left alone.
        if path.endswith(".md") or b"\0" in file.contents:
            return file
        text = file.contents.decode(errors="surrogateescape")
        for hunk in self.hunks:
            if hunk.path == path and hunk.chapter > chapter:
                text = hunk.apply(text)
        if (path, text) not in self.line_chapters:
            self.line_chapters[path, text] = self.lines.chapters(path, text)
        text = cut_lines(text, self.line_chapters[path, text], chapter)
        return file._replace(contents=text.encode(errors="surrogateescape"))

    def _misfits(self) -> Iterator[str]:
        texts = {hunk.path: self.tree[hunk.path].contents.decode()
                 for hunk in self.hunks if hunk.path in self.tree}
        for hunk in self.hunks:
            try:
                texts[hunk.path] = hunk.apply(texts.get(hunk.path, ""))
            except SeriesError as error:
                yield str(error)
