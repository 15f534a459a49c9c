"""Which chapter each file, and each line that registers one, belongs to."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Optional

from .git import File, Tree

# The chapter of whatever only main has.
NEVER = 99
LISTED_FOLDERS = ("include/", "lib/", "test/", "tools/")
MANIFEST_FILE = re.compile(r"book/manifest/ch(\d\d)\.txt")
CHAPTER_COMMENT = re.compile(rb"[ \t]*(?://|#|;) ch(\d\d)[ \t]*(?=\r?$)")
REFERENCE = re.compile(rb'\s*(?:#\s*include\s*"([^"]+)"|include (\S+\.mk)|\w+_SOURCES \+?= (\S+))')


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
        """Files with no chapter, and entries with no file or with two chapters."""
        for path in self.tree:
            if self.chapter_of(path) is None:
                yield f"{path} has no chapter: add it to book/manifest/chNN.txt"
        for entry, chapters in self.entries.items():
            lists = " and ".join(f"book/manifest/ch{number:02}.txt" for number in sorted(chapters))
            if len(chapters) > 1:
                yield f"{entry} is in both {lists}"
            if entry not in self.tree and not (
                    entry.endswith("/") and any(path.startswith(entry) for path in self.tree)):
                yield f"{entry} is in {lists}, but there is no such file"

    def forward_references(self) -> Iterator[str]:
        """Lines that include or register a file which their own chapter does not have yet."""
        for path, file in self.tree.items():
            if not path.endswith((".h", ".cpp", ".def", ".inc", ".c", ".mk", ".am")):
                continue
            for number, line in enumerate(file.contents.splitlines(), 1):
                if not (reference := REFERENCE.match(line)):
                    continue
                name = next(group for group in reference.groups() if group).decode()
                beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
                found = [each for each in (beside, f"include/{name}", name) if each in self.tree]
                comment = CHAPTER_COMMENT.search(line)
                here = max(self.chapter_of(path) or 1, int(comment[1]) if comment else 1)
                if found and (needed := self.chapter_of(found[0]) or 1) > here:
                    yield f"{path}:{number}: ch{here:02} needs {found[0]}, of ch{needed:02}"

    def cut(self, chapter: int) -> Tree:
        """The tree as it stands at the end of a chapter."""
        # A page may quote a chapter comment, so its lines are left alone.
        return {path: file if path.endswith(".md") else cut_lines(file, chapter)
                for path, file in self.tree.items() if (self.chapter_of(path) or NEVER) <= chapter}


def cut_lines(file: File, chapter: int) -> File:
    """Drops the lines of later chapters, and the chapter comments of the others."""
    if b" ch" not in file.contents or b"\0" in file.contents:
        return file
    kept = []
    for line in file.contents.splitlines(keepends=True):
        comment = CHAPTER_COMMENT.search(line)
        if not comment:
            kept.append(line)
        elif int(comment[1]) <= chapter:
            kept.append(line[:comment.start()] + line[comment.end():])
    return file._replace(contents=b"".join(kept))
