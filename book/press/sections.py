"""The sections of the numbered chapters, with what each one lists and names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .guide import LAST_SECTIONS
from .page import split_arguments
from .render import CODE_WORD, FENCE

PIECE = re.compile(rf"^<!-- listing (?P<comment>.*) -->\n(?:\[.*\n\n(?P<fence>{FENCE}))?"
                   rf"|(?P<printed>{FENCE})|(?P<heading>^#+ .*)"
                   r"|(?P<prose>(?:^(?!#|```|<!--).+\n)+)", re.MULTILINE)


class Listing(NamedTuple):
    """Code that a page takes from `path`, as it is in the tag of `chapter`."""

    place: str
    comment: str
    path: str
    names: list[str]
    chapter: int
    code: str


@dataclass(eq=False)
class Section:
    """The text under a heading. `words` are set as code in its prose, and `printed` in fences."""

    chapter: int
    heading: str
    is_back_matter: bool  # It is the guide to the diff, or comes after that.
    listings: list[Listing] = field(default_factory=list)
    words: set[str] = field(default_factory=set)
    printed: set[str] = field(default_factory=set)

    @property
    def title(self) -> str:
        """The heading without its markup or number."""
        return re.sub(r"^#+ (\d+\. )?|`", "", self.heading)

    @property
    def page(self) -> str:
        """Its file."""
        return f"book/chapters/ch{self.chapter:02}/README.md"

    @property
    def address(self) -> str:
        """Where Sphinx puts it, from the top of the site."""
        anchor = re.sub(r"[^a-z0-9]+", "-", self.title.lower()).lstrip("-0123456789").rstrip("-")
        return f"{self.page.removesuffix('.md')}.html#{anchor}"

    def is_at(self, link: str) -> bool:
        """Whether a link in Markdown, such as ch06/README.md#four-steps, takes in this section."""
        page, _, anchor = link.partition("#")
        own = re.sub(r"[^\w -]", "", self.title.lower()).replace(" ", "-")
        return page == f"ch{self.chapter:02}/README.md" and anchor in ("", own)


def read_sections(root: Path) -> Iterator[Section]:
    """Every section, in the order of the book."""
    for page in sorted(root.glob("book/chapters/ch[0-9][0-9]/README.md")):
        text, chapter = page.read_text(encoding="utf-8-sig"), int(page.parent.name[2:])
        sections: list[Section] = []
        for piece in PIECE.finditer(text):
            if piece["heading"]:
                is_back_matter = f"\n## {LAST_SECTIONS[0]}" in text[:piece.end()]
                sections.append(Section(chapter, piece["heading"], is_back_matter))
            elif piece["printed"]:
                sections[-1].printed.update(re.findall(r"[\w-]+", piece["printed"]))
            elif piece["prose"]:
                sections[-1].words.update(CODE_WORD.findall(piece["prose"]))
            elif piece["comment"]:
                (path, *names), keyed = split_arguments(piece["comment"])
                line = text.count("\n", 0, piece.start()) + 1
                sections[-1].listings.append(Listing(
                    f"{page.relative_to(root)}:{line}", piece["comment"], path, names,
                    int(keyed.get("at", page.parent.name)[2:]),
                    (piece["fence"] or "").partition("\n")[2].removesuffix("```")))
        yield from sections
