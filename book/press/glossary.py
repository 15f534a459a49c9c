"""Reads the glossary, and keeps it abreast of the chapters."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from .render import FENCE

GLOSSARY = "book/chapters/glossary/README.md"
ENTRY = re.compile(r"\*\*(.+?)\*\*.*?: (.*?) ?\[[^]]+\]\(\.\./(\w+/README\.md[^)]*)\)\S*(?:,.*)?")


class Term(NamedTuple):
    """An entry of the glossary. `names` are all that it sets in bold, and `meaning` is HTML."""

    names: list[str]
    meaning: str
    place: str

    @property
    def name(self) -> str:
        """The word that the entry is filed under."""
        return self.names[0]

    @property
    def anchor(self) -> str:
        """Its name, in a form that an address can hold."""
        return "term-" + re.sub(r"\W+", "-", self.name)


def read_terms(root: Path) -> Iterator[Term]:
    """The entries of the glossary."""
    for paragraph in (root / GLOSSARY).read_text(encoding="utf-8-sig").split("\n\n"):
        if found := ENTRY.fullmatch(" ".join(paragraph.split())):
            plain = re.sub(r"\*\*|\[([^]]*)\]\([^)]*\)", r"\1", escape(found[2]))
            yield Term(re.findall(r"\*\*`?(.+?)`?\*\*", found[0]),
                       re.sub(r"`(.*?)`", r"<code>\1</code>", plain), found[3])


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
