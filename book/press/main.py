"""Checks the book against the chapter tags, brings it up to date, and renders it."""

import argparse
import difflib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from series.git import SeriesError
from series.main import working_tree
from series.manifest import Manifest

from .desk import Compilers, Desk
from .errors import BookError
from .exercises import faults_in_exercises
from .glossary import missing_terms
from .links import broken_links
from .page import Page
from .playground import Playground
from .render import render
from .try_it import PLAYGROUND, Linker


def find_pages(root: Path, names: list[str]) -> list[Path]:
    """The pages in the named folders of book/chapters, or in all of them."""
    folder = root / "book/chapters"
    return [folder / name / "README.md" for name in names] or sorted(folder.glob("*/README.md"))


def stale_parts(page: Page, fresh: str) -> Iterator[str]:
    """Says how a page and its pictures differ from what they should be."""
    name = str(page.path.relative_to(page.root))
    if fresh != page.text:
        yield "".join([f"{name} is stale; make book-update rewrites it\n", *difflib.unified_diff(
            page.text.splitlines(True), fresh.splitlines(True), name, "as it should be")])
    for path in page.stale_figures:
        yield f"{path.relative_to(page.root)} is stale; make book-update redraws it"


def run(options: argparse.Namespace, version: str) -> Iterator[str]:
    """Carries out a command, and yields whatever is wrong."""
    root, site = options.root.resolve(), options.site.resolve()
    tree = working_tree(root)
    compilers = Compilers(Manifest(tree), options.compilers, not options.as_built)
    explorer_pages, linked_pages = {}, {}
    for path in find_pages(root, options.pages):
        name = path.relative_to(root)
        with tempfile.TemporaryDirectory() as folder:
            page = Page(root, path, Desk(path.parent, Path(folder), compilers))
            fresh = page.remake()
            if options.command == "render":
                with closing(Playground(site.with_name("playground.d"))) as playground:
                    linked_pages[name.as_posix()] = Linker(page.desk, playground).add_links(
                        fresh, page.tag, name.parent.as_posix())
        yield from page.problems
        if options.command == "update":
            for file, text in {path: fresh, **page.stale_figures}.items():
                file.write_text(text, encoding="utf-8")
        else:
            yield from stale_parts(page, fresh)
            yield from missing_terms(root, path)
            yield from faults_in_exercises(root, path)
        for file_name, contents in page.explorer_pages.items():
            explorer_pages[site / name.parent / file_name] = contents
    if options.command == "render":
        yield from render(tree, linked_pages, site.with_name("book.d"), site, version)
        for path, contents in explorer_pages.items():
            path.write_bytes(contents)
        yield from broken_links(site, {*explorer_pages, site / PLAYGROUND})


def main(build: str, version: str) -> int:
    """Runs the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("command", choices=("check", "update", "render"),
        help="report what is stale; rewrite it; or check, then write HTML and EPUB")
    add("pages", nargs="*", metavar="PAGE", help="a folder of book/chapters (default: all)")
    add("--root", type=Path, default=Path(__file__).resolve().parents[2],
        help="the top of the source")
    add("--compilers", type=Path, default=Path(build, "chapters.d"), metavar="FOLDER",
        help="where make chapter-compilers built the tags")
    add("--as-built", action="store_true", help="use those even if the code has changed since")
    add("--site", type=Path, default=Path(build, "html"), metavar="FOLDER",
        help="where to render")
    problems = 0
    try:
        for problem in run(parser.parse_intermixed_args(), version):
            print(problem, file=sys.stderr)
            problems += 1
    except (BookError, SeriesError, OSError) as error:
        print(f"{os.path.basename(sys.argv[0])}: error: {error}", file=sys.stderr)
        return 1
    return 1 if problems else 0
