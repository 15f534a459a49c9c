"""Cuts a listing out of a source file, by the name of a definition or between two texts."""

import re
import textwrap
from typing import Optional

from .errors import BookError

# Brackets in these do not count.
COMMENT_OR_LITERAL = re.compile(r"""//.*|R"\(.*?\)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""")
BELONGS_TO_NEXT_LINE = ("///", "// ", "template ", "[[")


def code_of(line: str) -> str:
    """A line without its comment and its literals."""
    return COMMENT_OR_LITERAL.sub("", line).rstrip()


def end_of_definition(lines: list[str], start: int) -> int:
    """The index after the line that closes every bracket opened since `start`."""
    depth = 0
    for index in range(start, len(lines)):
        code = code_of(lines[index])
        depth += sum(map(code.count, "({[")) - sum(map(code.count, ")}]"))
        if depth <= 0 and code.endswith((";", "}")):
            return index + 1
    return len(lines)


def candidates(lines: list[str], name: str) -> list[int]:
    """The lines on which a definition of `name` may start, the likeliest kind only."""
    if not re.fullmatch(r"[\w:]+", name):
        return [index for index, line in enumerate(lines) if name in line]
    declaration = re.compile(
        rf"\s*(?:(?:struct|class|enum|enum class) {name}\b(?!;)"
        rf"|(?!return\b)(?:[\w:<>,*& ]+[ *&:])?{name}(?:\(|\{{|\[\w*\] =| =))")
    found = [index for index, line in enumerate(lines) if declaration.match(line)]

    def unlikeliness(index: int) -> tuple[bool, int]:
        has_body = "{" in "".join(map(code_of, lines[index:end_of_definition(lines, index)]))
        return not has_body, len(lines[index]) - len(lines[index].lstrip())

    best = min(map(unlikeliness, found), default=None)
    return [index for index in found if unlikeliness(index) == best]


def only(found: list[int], what: str) -> int:
    """The one line that was found."""
    if not found:
        raise BookError(f"nothing matches {what!r}")
    if len(found) > 1:
        numbers = ", ".join(str(index + 1) for index in found)
        raise BookError(f"{what!r} matches lines {numbers}; quote more of the one that you mean")
    return found[0]


def definition(text: str, name: str) -> str:
    """A function, class or table, with the comment above it."""
    lines = text.splitlines()
    start = only(candidates(lines, name), name)
    end = end_of_definition(lines, start)
    while start > 0 and lines[start - 1].lstrip().startswith(BELONGS_TO_NEXT_LINE):
        start -= 1
    return textwrap.dedent("\n".join(lines[start:end]))


def between(text: str, first: str, last: str) -> str:
    """From the one line that contains `first` to the next that contains `last`."""
    lines = text.splitlines()
    start = only([index for index, line in enumerate(lines) if first in line], first)
    end = only([index for index in range(start, len(lines)) if last in lines[index]][:1], last)
    return textwrap.dedent("\n".join(lines[start:end + 1]))


def line_of(listing: str, source: str) -> Optional[int]:
    """About where a listing starts in a file that later chapters may have added lines to."""
    lines = [line.strip() for line in source.splitlines()]
    for skipped, line in enumerate(map(str.strip, listing.splitlines())):
        if lines.count(line) == 1:
            return max(1, lines.index(line) + 1 - skipped)
    return None
