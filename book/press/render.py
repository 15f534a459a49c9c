"""Renders the book and the manual with Sphinx, as HTML and as EPUB.

The pages are written for reading in the repository. Sphinx gets a copy in which each link to the
source leads to the reference instead, and each picture is a figure with its caption.
"""

import posixpath
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Optional

from reference.main import source_pages
from series.git import Tree

from .errors import BookError
from .links import epub_problems

CONTENTS = "book/README.md"
MANUAL = "README.md"
FENCE = r"^```(?:.*\n)+?```$"
LINK = re.compile(rf"{FENCE}|(?<!!)\[((?:[^\[\]`]|`[^`]*`)+)\]\(([^)\s#]+)(#[^)\s]*)?\)", re.M)
PICTURE = re.compile(r"^!\[(.+)\]\((.+)\)$", re.MULTILINE)
EXPLORE = re.compile(rf"^<!-- explore (\S+) -->\n({FENCE})", re.MULTILINE)
EXPLORE_WITH_LINK = r'\2\n\n<p class="explore"><a href="\1">Step through it in the explorer</a></p>'
LISTING = re.compile(rf"^<!-- listing .* -->\n(\[.*\])\((.*)\)\n\n({FENCE})", re.MULTILINE)
COMMENT = re.compile(rf"({FENCE})|^<!-- .* -->\n", re.MULTILINE)


def line_of(listing: str, source: str) -> Optional[int]:
    """About where a listing starts in a file that later chapters may have added lines to."""
    lines = [line.strip() for line in source.splitlines()]
    for skipped, line in enumerate(map(str.strip, listing.splitlines())):
        if lines.count(line) == 1:
            return max(1, lines.index(line) + 1 - skipped)
    return None


def table_of_contents(pages: Iterable[str], option: str) -> str:
    """Sphinx's directive that puts pages under the current one."""
    return "\n".join(["", "```{toctree}", option, ":maxdepth: 1", "", *pages, "```\n"])


class Edition:
    """The copy of the pages for one of Sphinx's builders. Only HTML can link outside itself."""

    def __init__(self, builder: str, tree: Tree, reference: dict[str, str]) -> None:
        self.builder, self.tree, self.reference = builder, tree, reference
        self.problems: list[str] = []

    def outside_link(self, text: str, address: str) -> str:
        """A link to a file that Sphinx does not make."""
        return f'<a href="{address}">{text}</a>' if self.builder == "html" else text

    def link(self, page: str, found: re.Match[str]) -> str:
        """What a link in the repository becomes."""
        if not found[2] or "://" in found[2]:
            return found[0]
        folder = posixpath.dirname(page)
        target = posixpath.normpath(posixpath.join(folder, found[2]))
        if target in self.tree and target.endswith(".md"):
            return found[0]
        if f"{target}/README.md" in self.tree:
            return f"[{found[1]}]({posixpath.join(found[2], 'README.md')})"
        if target in self.reference:
            address = posixpath.relpath(f"reference/{self.reference[target]}", folder or ".")
            line = re.fullmatch(r"#L(\d+)", found[3] or "")
            return self.outside_link(found[1], address + (f"#l{line[1]:0>5}" if line else ""))
        if target in self.tree:
            return found[0] if self.builder == "html" else found[1]
        if not any(path.startswith(f"{target}/") for path in self.tree):
            self.problems.append(f"{page}: nothing is at {found[2]}")
        return found[1]

    def listing(self, page: str, found: re.Match[str]) -> str:
        """A listing in one box with its file's name, which leads to the listing's first line."""
        name, address, fence = found.groups()
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), address))
        if target in self.reference and (line := line_of(fence.partition("\n")[2],
                                                         self.tree[target].contents.decode())):
            address += f"#L{line}"
        return f'<div class="listing">\n\n{name}({address})\n\n{fence}\n\n</div>'

    def adapt(self, page: str, text: str) -> str:
        """A page as Sphinx should see it."""
        if self.builder == "html":
            text = EXPLORE.sub(EXPLORE_WITH_LINK, text)
        text = LISTING.sub(lambda found: self.listing(page, found), text)
        text = COMMENT.sub(lambda found: found[1] or "", text)
        text = LINK.sub(lambda found: self.link(page, found), text)
        return PICTURE.sub(r":::{figure} \2\n\1\n:::", text)

    def front_page(self) -> str:
        """The introduction from the table of contents, then its links as Sphinx's own tables."""
        introduction, *parts = re.split(r"^## ", self.tree[CONTENTS].contents.decode(), flags=re.M)
        text = re.sub(r"\]\((?!\w+://)", "](book/", introduction)
        for part in parts:
            pages = [f"{found[1]} <{MANUAL}>" if found[2] == f"../{MANUAL}" else f"book/{found[2]}"
                     for found in LINK.finditer(part)]
            text += table_of_contents(pages, f":caption: {part.splitlines()[0]}")
        return self.adapt("index.md", text)

    def write(self, folder: Path) -> None:
        """Writes the copy."""
        for path, file in self.tree.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            contents = file.contents
            if path.endswith(".md"):
                # Some pages are reached only by links, so none has to be in a table of contents.
                text = self.adapt(path, contents.decode("utf-8-sig"))
                if path == MANUAL:
                    pages = re.findall(r"^\| \[.*?\]\((docs/\S+\.md)\)", text, re.MULTILINE)
                    text += table_of_contents(pages, ":hidden:")
                contents = f"---\norphan: true\n---\n{text}".encode()
            (folder / path).write_bytes(contents)
        (folder / "index.md").write_text(self.front_page(), encoding="utf-8")


def run_sphinx(edition: Edition, scratch: Path, output: Path, version: str) -> Iterator[str]:
    """Renders one edition. Sphinx prints its own warnings."""
    source = scratch / f"{edition.builder}-source"
    edition.write(source)
    if subprocess.call(["sphinx-build", "-q", "-W", "--keep-going", "-b", edition.builder,
                        "-c", source / "book/press/sphinx", "-D", f"version={version}",
                        "-d", scratch / f"{edition.builder}-cache", source, output]) != 0:
        yield f"Sphinx had warnings about the copy of the pages in {source}"


def render(tree: Tree, scratch: Path, site: Path, version: str) -> Iterator[str]:
    """Writes site/index.html and site/Dagwood.epub, and yields whatever is wrong with them."""
    if not (site / "reference").is_dir():
        raise BookError(f"the book links to {site / 'reference'}, which make docs writes")
    reference = source_pages(site / "reference")
    shutil.rmtree(scratch, ignore_errors=True)
    html = Edition("html", tree, reference)
    yield from run_sphinx(html, scratch, site, version)
    yield from html.problems
    yield from run_sphinx(Edition("epub", tree, reference), scratch, scratch / "epub", version)
    yield from epub_problems(scratch / "epub")
    shutil.copyfile(scratch / "epub/Dagwood.epub", site / "Dagwood.epub")
