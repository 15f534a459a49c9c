"""Patches that name a function instead of line numbers, so that they outlive changes around them.

A patch reads like a unified diff. `--- FILE` names a source file, and `@@ FUNCTION` starts a hunk.
The hunk's old lines must occur just once in that function, however they are spaced or wrapped.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from dagwood_cc.errors import Failure

from .episode import read


@dataclass
class Hunk:
    """One change inside one function."""

    file: str
    function: str
    old: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)

    def apply(self, source: str) -> str:
        """`source`, with this change made."""
        start, end = self._find_function(source)
        tokens = re.findall(r"\w+|\S", " ".join(self.old))
        found = list(re.compile(r"\s*".join(map(re.escape, tokens))).finditer(source, start, end))
        if len(found) != 1:
            raise Failure(
                f"the patch does not apply: its old lines occur {len(found)} times in "
                f"{self.function}, in {self.file}"
            )
        return source[: found[0].start()] + "\n".join(self.new).strip() + source[found[0].end():]

    def _find_function(self, source: str) -> tuple[int, int]:
        # A definition has a type before its name, which a call has not, and a body after it.
        heading = rf"^ *(?:[\w:<>,*&]+ )+[&*]?{re.escape(self.function)}\([^;{{]*\{{"
        found = re.search(heading, source, re.MULTILINE)
        if found:
            depth = 1
            for brace in re.compile("[{}]").finditer(source, found.end()):
                depth += 1 if brace[0] == "{" else -1
                if depth == 0:
                    return found.end(), brace.start()
        raise Failure(f"the patch does not apply: {self.file} does not define {self.function}")


def parse(path: Path, files: str = r"lib(?:/\w+)+\.(?:cpp|def)") -> list[Hunk]:
    """The hunks of the patch at `path`, which may change the files that `files` matches."""
    hunks: list[Hunk] = []
    file = ""
    for number, line in enumerate(read(path).splitlines(), 1):
        if named := re.fullmatch(rf"--- ({files})\s*", line):
            file = named[1]
        elif line.startswith("@@ ") and file:
            hunks.append(Hunk(file, line[3:].strip()))
        elif hunks and line[:1] in " -+" and not line.startswith("--- "):
            if not line.startswith("+"):
                hunks[-1].old.append(line[1:])
            if not line.startswith("-"):
                hunks[-1].new.append(line[1:])
        else:
            raise Failure(
                f"{path}:{number}: expected '--- lib/FILE.cpp', then '@@ FUNCTION', "
                "then lines that start with ' ', '-' or '+'"
            )
    if not hunks:
        raise Failure(f"{path}: the patch is empty")
    return hunks


def patched_files(path: Path, source: Path) -> dict[str, str]:
    """The new text of each file under `source` that the patch at `path` changes."""
    texts: dict[str, str] = {}
    for hunk in parse(path):
        texts[hunk.file] = hunk.apply(texts.get(hunk.file) or read(source / hunk.file))
    return texts
