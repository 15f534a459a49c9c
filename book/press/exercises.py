"""Holds each exercise to its form: it has an answer, and shows any test and patch that it has."""

import re
from collections.abc import Iterator
from pathlib import Path

SECTION = re.compile(r"^## Exercises\n(.*?)(?=^## |\Z)", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^### (\d+)\. .*\n", re.MULTILINE)
ANSWER = "<details><summary>Answer</summary>"


def faults_in_exercises(root: Path, path: Path) -> Iterator[str]:
    """What is missing from the exercises of the page at `path`."""
    if not (section := SECTION.search(path.read_text(encoding="utf-8-sig"))):
        return
    name, (_, *pieces) = path.relative_to(root), HEADING.split(section[1])
    if not pieces:
        yield f"{name}: each exercise starts with a heading such as '### 1. Title'"
    texts = dict(zip(pieces[::2], pieces[1::2]))
    for number, text in texts.items():
        if ANSWER not in text:
            yield f"{name}: exercise {number} has no {ANSWER}"
    for patch in sorted(path.parent.glob("exercises/*.patch")):
        question, _, answer = texts.get(patch.stem, "").partition(ANSWER)
        if f"lit exercises/{patch.stem}.test" not in question:
            yield f"{name}: exercise {patch.stem} should say `lit exercises/{patch.stem}.test`"
        if f"exercises/{patch.name}" not in answer:
            yield f"{name}: the answer to exercise {patch.stem} should show {patch.name}"
