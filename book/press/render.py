"""Renders the book and the manual with Sphinx, as HTML and as EPUB.

The pages are written for reading in the repository. Sphinx gets a copy in which each link to the
source leads to the reference instead, and each picture is a figure with its caption.
"""

import posixpath
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from series.git import Tree

from .errors import BookError

CONTENTS = "book/README.md"
FENCE = r"^```(?:.*\n)+?```$"
LINK = re.compile(rf"{FENCE}|(?<!!)\[((?:[^\[\]`]|`[^`]*`)+)\]\(([^)\s#]+)(#[^)\s]*)?\)", re.M)
PICTURE = re.compile(r"^!\[(.+)\]\((.+)\)$", re.MULTILINE)
EXPLORE = re.compile(rf"^<!-- explore (\S+) -->\n({FENCE})", re.MULTILINE)
EXPLORE_WITH_LINK = r'\2\n\n<p class="explore"><a href="\1">Step through it in the explorer</a></p>'
COMMENT = re.compile(rf"({FENCE})|^<!-- .* -->\n", re.MULTILINE)


def source_pages(tag_file: Path) -> dict[str, str]:
    """The reference's page for each source file, by the file's path in the project."""
    files = ElementTree.parse(tag_file).iterfind("compound[@kind='file']")
    return {f"{file.findtext('path')}{file.findtext('name')}":
            f"reference/{file.findtext('filename', '').removesuffix('.html')}_source.html"
            for file in files}


class Edition:
    """The copy of the pages for one of Sphinx's builders. Only HTML can link outside itself."""

    def __init__(self, builder: str, tree: Tree, reference: dict[str, str]) -> None:
        self.builder, self.tree, self.reference = builder, tree, reference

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
        for path, address in self.reference.items():
            if path == target or path.endswith(f"/{target}"):
                return self.outside_link(found[1], posixpath.relpath(address, folder or "."))
        if target in self.tree:
            return found[0] if self.builder == "html" else found[1]
        if any(path.startswith(f"{target}/") for path in self.tree):
            return found[1]
        raise BookError(f"{page}: nothing is at {found[2]}")

    def adapt(self, page: str, text: str) -> str:
        """A page as Sphinx should see it."""
        if self.builder == "html":
            text = EXPLORE.sub(EXPLORE_WITH_LINK, text)
        text = COMMENT.sub(lambda found: found[1] or "", text)
        text = LINK.sub(lambda found: self.link(page, found), text)
        return PICTURE.sub(r":::{figure} \2\n\1\n:::", text)

    def front_page(self) -> str:
        """The introduction from the table of contents, then its links as Sphinx's own tables."""
        introduction, *parts = re.split(r"^## ", self.tree[CONTENTS].contents.decode(), flags=re.M)
        text = re.sub(r"\]\((?!\w+://)", "](book/", introduction)
        for part in parts:
            pages = [posixpath.normpath(f"book/{found[2]}") for found in LINK.finditer(part)]
            text += "\n".join(["```{toctree}", f":caption: {part.splitlines()[0]}", ":maxdepth: 1",
                               "", *pages, "```\n\n"])
        return self.adapt("index.md", text)

    def write(self, folder: Path) -> None:
        """Writes the copy."""
        shutil.rmtree(folder, ignore_errors=True)
        for path, file in self.tree.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            contents = file.contents
            if path.endswith(".md"):
                # Some pages are reached only by links, so none has to be in a table of contents.
                text = self.adapt(path, contents.decode("utf-8-sig"))
                contents = f"---\norphan: true\n---\n{text}".encode()
            (folder / path).write_bytes(contents)
        (folder / "index.md").write_text(self.front_page(), encoding="utf-8")


def render(tree: Tree, scratch: Path, site: Path, version: str) -> None:
    """Writes site/index.html and site/Dagwood.epub. The reference is in site/reference already."""
    reference = source_pages(site / "reference/dagwood.tag")
    for builder, output in ("html", site), ("epub", scratch / "epub"):
        source = scratch / f"{builder}-source"
        Edition(builder, tree, reference).write(source)
        if subprocess.call(["sphinx-build", "-q", "-W", "--keep-going", "-E", "-b", builder,
                            "-c", source / "book/press/sphinx", "-D", f"version={version}",
                            "-d", scratch / f"{builder}-cache", source, output]) != 0:
            raise BookError(f"Sphinx did not like the copy of the pages in {source}")
    shutil.copyfile(scratch / "epub/Dagwood.epub", site / "Dagwood.epub")
