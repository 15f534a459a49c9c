"""The lines that go with a later file, though they stand in an earlier one.

A line that names a file goes with that file: an `#include`, an `import` or a Makefile line. So does
a line that only declares or registers something that the file defines. A row that names no such
thing says its chapter in a comment.
"""

import functools
import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Optional

from .git import Tree

SOURCES = (".h", ".cpp", ".def")
CHAPTER_COMMENT = re.compile(r"[ \t]*(?://|#|;) ch(\d\d)[ \t]*(?=\r?$)")
FILE_NAME = re.compile(r'\s*(?:#\s*include\s*"([^"]+)"|include (\S+\.mk)|\w+ \+?= (\S+/\S+)\s*$)')
IMPORT = re.compile(r"from \.(\w+) import ")
PRIVATE = re.compile(r"^namespace \{$.*?^\} // namespace$", re.MULTILINE | re.DOTALL)
# Whatever is not a member starts in the first column: a function, or a constant such as a Pass.
NAME = r"(?!static |return )(?:\w[\w:<>,*& ]*[ *&](\w+)\(|(?:extern )?const \w+ (\w+)\b)"
DEFINITION = re.compile(f"^{NAME}", re.MULTILINE)
DECLARATION = re.compile(rf"^(?:///.*\n)*{NAME}[^{{}};]*(?:\{{\}}\))?;.*\n", re.MULTILINE)
# `addCalls(target);`, `table.add(callRows());`, `PASS(HoistPass)` or `&JumpTableRule,`
ROW = re.compile(r"\s+[\w.:]+\(.*\);|\w+\(\w+\)|\s+(?:&|\.\w+ = )\w+,")


def indent(line: str) -> int:
    """How many blanks a line starts with."""
    return len(line) - len(line.lstrip())


class Lines:
    """Finds the chapter of each line in the files of one tree."""

    def __init__(self, tree: Tree, chapter_of: Callable[[str], int]) -> None:
        self.tree = tree
        self.chapter_of = chapter_of
        self.definers: dict[str, list[str]] = defaultdict(list)
        for path, file in tree.items():
            if path.startswith("lib/") and path.endswith(".cpp"):
                text = PRIVATE.sub("", file.contents.decode())
                for found in DEFINITION.finditer(text):
                    if not (found[1] and DECLARATION.match(text, found.start())):
                        self.definers[found[1] or found[2]].append(path)
        self.names_seen_by = functools.cache(self._find_declarations)

    def chapters(self, path: str, text: str) -> list[int]:
        """By line of `text`, which is the file at `path`: its chapter, or 0 for the file's own."""
        lines = text.splitlines(keepends=True)
        found = [0] * len(lines)
        for number, chapter in self._dated_lines(path, text, lines):
            found[number] = max(found[number], chapter)
        return found

    def later_calls(self, path: str, text: str, chapter: int) -> Iterator[str]:
        """The functions that `text` calls, and that only a chapter after `chapter` defines."""
        called = set(re.findall(r"(?<![\w.>:])(\w+)\(", re.sub("//.*", "", text)))
        private = {found[1] for found in DEFINITION.finditer("\n".join(PRIVATE.findall(text)))}
        for name in sorted(called - private):
            if self._of_name(name, path) > chapter:
                yield name

    def _dated_lines(self, path: str, text: str, lines: list[str]) -> Iterator[tuple[int, int]]:
        is_code = path.startswith(("include/", "lib/")) and path.endswith(SOURCES)
        for number, line in enumerate(lines):
            if comment := CHAPTER_COMMENT.search(line):
                yield number, int(comment[1])
            if path.endswith((*SOURCES, ".c", ".mk", ".am")) and (named := FILE_NAME.match(line)):
                yield number, self._of_file(next(filter(None, named.groups())), path)
            if path.endswith(".py") and (named := IMPORT.match(line)):
                yield number, self._of_file(f"{named[1]}.py", path)
            if is_code and ROW.fullmatch(line.rstrip()) and self._stands_alone(lines, number):
                for name in re.findall(r"(?<![\w.>])\w+", line):
                    yield number, self._of_name(name, path)
        for found in DECLARATION.finditer(text) if is_code and path.endswith(".h") else ():
            first = text.count("\n", 0, found.start())
            for number in range(first, first + found[0].count("\n")):
                yield number, self._of_name(found[1] or found[2], path)

    @staticmethod
    def _stands_alone(lines: list[str], number: int) -> bool:
        """Whether a line is neither the body of an `if` or a loop, nor the end of a statement."""
        before = lines[number - 1].split("//")[0].rstrip()
        return not before or before.endswith("{") or indent(before) >= indent(lines[number])

    def _find(self, name: str, user: str) -> Optional[str]:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(user), name))
        return next((each for each in (beside, f"include/{name}", name) if each in self.tree), None)

    def _of_file(self, name: str, user: str) -> int:
        found = self._find(name, user)
        return self.chapter_of(found) if found else 0

    def _find_declarations(self, path: str) -> set[str]:
        """What a file and its headers declare. A member that is called the same is not meant."""
        text = self.tree[path].contents.decode()
        names = {found[1] or found[2] for found in DECLARATION.finditer(text)}
        for name in re.findall(r'^#include "(.*\.h)"', text, re.MULTILINE):
            if header := self._find(name, path):
                names |= self.names_seen_by(header)
        return names

    def _of_name(self, name: str, user: str) -> int:
        """Each target has an `addCalls`, so the definition that counts is the nearest."""
        def nearness(path: str) -> int:
            home = posixpath.dirname(user.replace("include/dagwood/", "lib/"))
            return len(posixpath.commonpath([posixpath.dirname(path), home]))

        is_seen = user.endswith(".def") or name in self.names_seen_by(user)
        paths = self.definers.get(name, []) if is_seen else []
        nearest = max(map(nearness, paths), default=0)
        return min((self.chapter_of(path) for path in paths if nearness(path) == nearest),
                   default=0)


def cut_lines(text: str, chapters: list[int], chapter: int) -> str:
    """Drops the lines of later chapters, and the chapter comments of the others."""
    paragraphs: list[list[tuple[str, int]]] = [[]]
    for line, its_chapter in zip(text.splitlines(keepends=True), chapters):
        paragraphs[-1].append((line, its_chapter))
        if not line.strip():
            paragraphs.append([])
    kept = []
    for paragraph in paragraphs:
        rest = [line for line, its_chapter in paragraph if its_chapter <= chapter]
        # A comment goes with the last of the lines that it heads.
        if len(rest) == len(paragraph) or not all(re.match(r"\s*(//|##|$)", line) for line in rest):
            kept += [CHAPTER_COMMENT.sub("", line) for line in rest]
    return "".join(kept)
