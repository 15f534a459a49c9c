"""Renders the book and the manual with Sphinx, as HTML and as EPUB.

The pages are written for reading in the repository. Sphinx gets a copy in which each link to the
source leads to the reference instead, and each picture is a figure with its caption.
"""

import json
import posixpath
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from reference.main import source_pages
from series.git import Tree

from .errors import BookError
from .links import epub_problems
from .listings import line_of

CONTENTS = "book/README.md"
MANUAL = "README.md"
# In the reference's folder: the entries and rules that the book should link to.
LINKS = "book-links.json"
FENCE = r"^```(?:.*\n)+?```$"
LINK = re.compile(rf"{FENCE}|(?<!!)\[((?:[^\[\]`]|`[^`]*`)+)\]\(([^)\s#]+)(#[^)\s]*)?\)", re.M)
PICTURE = re.compile(r"^!\[(.+)\]\((.+)\)$", re.MULTILINE)
EXPLORE = re.compile(rf"^<!-- explore (\S+) -->\n({FENCE})", re.MULTILINE)
EXPLORE_WITH_LINK = r'\2\n\n<p class="explore"><a href="\1">Step through it in the explorer</a></p>'
LISTING = re.compile(rf"^<!-- listing (.*) -->\n(\[.*\])\((.*)\)\n\n({FENCE})", re.MULTILINE)
# A word set as code. Fences, headings and the text of links match with no word.
CODE_WORD = re.compile(rf"{FENCE}|^#.*|\[(?:[^\[\]`]|`[^`]*`)+\]\(|<a .*?</a>|`([\w-]+)`|`[^`]*`",
                       re.MULTILINE)
SECTION = re.compile(rf"^(#+ .*)\n(?:{FENCE}\n|(?!#).*\n)*", re.MULTILINE)
COMMENT = re.compile(rf"({FENCE})|^<!-- .* -->\n", re.MULTILINE)


class Reference(NamedTuple):
    """Addresses in the reference."""

    sources: dict[str, str]
    rules: dict[str, str]
    # What each listing shows, by the words of its comment.
    captions: dict[str, dict[str, str]]
    # The rules that belong under each heading of each page.
    taught: dict[str, dict[str, list[str]]]


def table_of_contents(pages: Iterable[str], option: str) -> str:
    """Sphinx's directive that puts pages under the current one."""
    return "\n".join(["", "```{toctree}", option, ":maxdepth: 1", "", *pages, "```\n"])


class Edition:
    """The copy of the pages for one of Sphinx's builders. Only HTML can link outside itself."""

    def __init__(self, builder: str, tree: Tree, reference: Reference) -> None:
        self.builder, self.tree, self.reference = builder, tree, reference
        self.problems: list[str] = []

    def outside_link(self, text: str, address: str) -> str:
        """A link to a file that Sphinx does not make."""
        return f'<a href="{address}">{text}</a>' if self.builder == "html" else text

    def reference_link(self, page: str, text: str, address: str) -> str:
        """A link from a page to the reference."""
        folder = posixpath.dirname(page) or "."
        return self.outside_link(text, posixpath.relpath(f"reference/{address}", folder))

    def rule_link(self, page: str, found: re.Match[str]) -> str:
        """The name of a rule leads to its row of the catalogue."""
        address = self.reference.rules.get(found[1])
        return self.reference_link(page, found[0], address) if address else found[0]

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
        if target in self.reference.sources:
            line = re.fullmatch(r"#L(\d+)", found[3] or "")
            return self.reference_link(page, found[1], self.reference.sources[target] + (
                f"#l{line[1]:0>5}" if line else ""))
        if target in self.tree:
            return found[0] if self.builder == "html" else found[1]
        if not any(path.startswith(f"{target}/") for path in self.tree):
            self.problems.append(f"{page}: nothing is at {found[2]}")
        return found[1]

    def listing(self, page: str, found: re.Match[str]) -> str:
        """A listing in one box with links: to its first line, and to its entries."""
        comment, name, address, fence = found.groups()
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), address))
        if target in self.reference.sources and (line := line_of(
                fence.partition("\n")[2], self.tree[target].contents.decode())):
            address += f"#L{line}"
        shown = self.reference.captions.get(comment, {}) if self.builder == "html" else {}
        caption = " · ".join([f"{name}({address})", *(
            self.reference_link(page, f"`{title}`", place) for title, place in shown.items())])
        return f'<div class="listing">\n\n{caption}\n\n{fence}\n\n</div>'

    def with_rules(self, page: str, text: str) -> str:
        """Ends each section with its rules. Those that no section teaches end the chapter."""
        taught = self.reference.taught.get(page, {})

        def rules_of(heading: str, label: str) -> str:
            names = ", ".join(f"`{name}`" for name in taught.get(heading, []))
            return names and f'\n<div class="rules">\n\n{label}: {names}\n\n</div>\n\n'

        return SECTION.sub(
            lambda found: found[0] + (found.start() > 0) * rules_of(found[1], "In the catalogue"),
            text) + rules_of(text.partition("\n")[0], "Other rules that this chapter adds")

    def adapt(self, page: str, text: str) -> str:
        """A page as Sphinx should see it."""
        if self.builder == "html":
            text = self.with_rules(page, EXPLORE.sub(EXPLORE_WITH_LINK, text))
        text = LISTING.sub(lambda found: self.listing(page, found), text)
        text = COMMENT.sub(lambda found: found[1] or "", text)
        text = CODE_WORD.sub(lambda found: self.rule_link(page, found), text)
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


def render(tree: Tree, linked_pages: dict[str, str], scratch: Path, site: Path,
           version: str) -> Iterator[str]:
    """Writes site/index.html and site/Dagwood.epub, and yields whatever is wrong with them.

    `linked_pages` has the text of some pages with their links to the playground.
    """
    if not (site / "reference").is_dir():
        raise BookError(f"the book links to {site / 'reference'}, which make docs writes")
    reference = Reference(source_pages(site / "reference"),
                          **json.loads((site / "reference" / LINKS).read_text(encoding="utf-8")))
    shutil.rmtree(scratch, ignore_errors=True)
    html = Edition("html", tree | {name: tree[name]._replace(contents=text.encode())
                                   for name, text in linked_pages.items()}, reference)
    yield from run_sphinx(html, scratch, site, version)
    yield from html.problems
    yield from run_sphinx(Edition("epub", tree, reference), scratch, scratch / "epub", version)
    yield from epub_problems(scratch / "epub")
    shutil.copyfile(scratch / "epub/Dagwood.epub", site / "Dagwood.epub")
