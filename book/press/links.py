"""Looks for links that lead nowhere, in the rendered book and reference."""

from collections.abc import Iterator
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from typing import Optional
from urllib.parse import unquote, urlsplit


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


def broken_links(site: Path, explorer_pages: set[Path]) -> Iterator[str]:
    """Each local link with no file or no anchor. An explorer page reads its own fragment."""
    read = lru_cache(maxsize=None)(Document)
    for page in sorted(set(site.rglob("*.html")) - explorer_pages):
        for link in sorted(read(page).links):
            url = urlsplit(link)
            if url.scheme or url.netloc:
                continue
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            has_anchors = target.suffix == ".html" and target not in explorer_pages
            if not target.is_file() or (
                    has_anchors and unquote(url.fragment) not in read(target).anchors):
                yield f"{page.relative_to(site)}: nothing is at {link}"
