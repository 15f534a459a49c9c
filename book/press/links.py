"""Looks for links that lead nowhere, in the rendered book and reference."""

import os
from collections.abc import Iterator
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from typing import Optional
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree


class Document(HTMLParser):
    """The links and the anchors of one HTML file."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links: set[str] = set()
        self.anchors: set[str] = {""}
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, Optional[str]]]) -> None:
        for name, value in attrs:
            if value and name in ("href", "src"):
                self.links.add(value)
            elif value and name in ("id", "name"):
                self.anchors.add(value)


def broken_links(site: Path, programs: set[Path]) -> Iterator[str]:
    """Each local link with no file or no anchor. The `programs` read their own fragments."""
    read = lru_cache(maxsize=None)(Document)

    @lru_cache(maxsize=None)  # The pages of the reference repeat the same few thousand links.
    def leads_somewhere(folder: Path, link: str) -> bool:
        url = urlsplit(link)
        if url.scheme or url.netloc:
            return True
        target = Path(os.path.normpath(folder / unquote(url.path)))
        has_anchors = target.suffix in (".html", ".xhtml") and target not in programs
        return target.is_file() and (
            not has_anchors or unquote(url.fragment) in read(target).anchors)

    for page in sorted(set(site.rglob("*html")) - programs):
        document, folder = read(page), page.parent
        for link in sorted(document.links):
            if not (unquote(link[1:]) in document.anchors if link.startswith("#")
                    else leads_somewhere(folder, link)):
                yield f"{page.relative_to(site)}: nothing is at {link}"


def epub_problems(folder: Path) -> Iterator[str]:
    """Broken links in an unpacked EPUB, and pages that a reader would refuse as malformed."""
    yield from broken_links(folder, set())
    for page in sorted(folder.rglob("*.xhtml")):
        try:
            ElementTree.parse(page)
        except ElementTree.ParseError as error:
            yield f"{page}: {error}"
