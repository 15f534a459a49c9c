"""A chapter's guide to its diff: the files to read, and how many lines it adds to each."""

import difflib
import re

from series.git import Tree

from .errors import BookError

GUIDE = re.compile(r"^(<!-- guide -->\n\| Read \| Lines \| For \|\n\|---\|---\|---\|\n)"
                   r"((?:\|.*\n)+)", re.MULTILINE)
ROW = re.compile(r"\| \[?`([^`]+)`(?:\]\([^)]*\))? \|[ \d]*\| (.*) \|")
MOST_LINES = 1600
# What every chapter ends with.
LAST_SECTIONS = ["Reading the diff", "Exercises", "In today's LLVM", "Further reading"]


def added_lines(name: str, tree: Tree, before: Tree) -> int:
    """How many lines `git diff` would show as added to a file."""
    old, new = (each[name].contents.decode().splitlines() if name in each else []
                for each in (before, tree))
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=False)
    return len(new) - sum(block.size for block in matcher.get_matching_blocks())


def remade_rows(rows: str, tree: Tree, before: Tree, finished: Tree) -> str:
    """The rows of a guide, with their links and counts. A file that main lacks has no link."""
    result, total = "", 0
    for line in rows.splitlines():
        if not (row := ROW.fullmatch(line)):
            raise BookError(f"a row of a guide reads | `FILE` | | WHAT FOR |, and not {line}")
        if not (count := added_lines(row[1], tree, before)):
            raise BookError(f"this chapter adds nothing to {row[1]}")
        name = f"[`{row[1]}`](../../../{row[1]})" if row[1] in finished else f"`{row[1]}`"
        result, total = f"{result}| {name} | {count} | {row[2]} |\n", total + count
    if total > MOST_LINES:
        raise BookError(f"the guide asks for {total} lines, and the limit is {MOST_LINES}")
    return result


def with_guide(text: str, tag: str, trees: dict[str, Tree]) -> str:
    """A chapter, with its guide as it should be."""
    if re.findall(r"^## (.*)", text, re.MULTILINE)[-len(LAST_SECTIONS):] != LAST_SECTIONS:
        raise BookError(f"a chapter ends with the sections {', '.join(LAST_SECTIONS)}")
    before = trees.get(f"ch{int(tag[2:]) - 1:02}", {})
    text, count = GUIDE.subn(
        lambda found: found[1] + remade_rows(found[2], trees[tag], before, trees[max(trees)]), text)
    if count != 1:
        raise BookError("a chapter has one <!-- guide -->, above a table of Read, Lines and For")
    return text
