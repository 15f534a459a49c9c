"""Keeps the glossary abreast of the chapters."""

import re
from collections.abc import Iterator
from pathlib import Path

from .render import FENCE

GLOSSARY = "book/chapters/glossary/README.md"


def bold_terms(page: Path) -> set[str]:
    """What a page's prose sets in bold, without capitals or a final s."""
    prose = re.sub(FENCE, "", page.read_text(encoding="utf-8-sig"), flags=re.MULTILINE)
    return {term.lower().removesuffix("s")
            for term in re.findall(r"\*\*(.+?)\*\*", " ".join(prose.split()))}


def missing_terms(root: Path, page: Path) -> Iterator[str]:
    """Each term that a numbered chapter introduces and the glossary does not explain."""
    if re.fullmatch(r"ch\d\d", page.parent.name) and (terms := bold_terms(page)):
        for term in sorted(terms - bold_terms(root / GLOSSARY)):
            yield f'{page.relative_to(root)} sets "{term}" in bold: add it to {GLOSSARY}'
