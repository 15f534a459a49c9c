"""Checks the chapter manifest, writes the chapter tags, and builds them."""

import argparse
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from .build import build_tags, check_out, check_tags
from .chapters import read_chapters
from .exercises import check_exercises
from .git import File, Repository, SeriesError, Tree
from .manifest import LISTED_FOLDERS, Manifest
from .tags import make_tags


def working_tree(root: Path) -> Tree:
    """The files on disk that are not ignored, committed or not."""
    if (root / ".git").exists():
        paths = Repository(root).git("ls-files", "-z", "--cached", "--others", "--exclude-standard",
                                     ).split("\0")
    else:
        paths = [str(path.relative_to(root)) for top in root.iterdir()
                 if not top.name.startswith("build") for path in (top, *top.rglob("*"))
                 if not {"__pycache__", ".deps",  ".dirstamp"} & set(path.parts)
                 and path.suffix not in (".o", ".gch")]
    return {path: File("100755" if (root / path).stat().st_mode & 0o100 else "100644",
                       (root / path).read_bytes())
            for path in paths if (root / path).is_file()}


def report(problems: Iterable[str]) -> int:
    """Prints problems, as the outcome of one test, and returns the exit status."""
    found = list(problems)
    print(*found, "0 passed, 1 failed" if found else "1 passed, 0 failed", sep="\n")
    return 1 if found else 0


def build(root: Path, folder: Path, wanted: list[str], command: str) -> int:
    """Builds tags, once the quick look for references to later chapters finds none."""
    repository = Repository(root)
    manifest = Manifest(repository.read_tree("HEAD"))
    chapters = read_chapters(manifest)
    if command == "exercises":
        return check_exercises(repository, chapters, wanted, folder)
    tags = [chapter.tag for chapter in chapters]
    for unknown in set(wanted) - set(tags):
        raise SeriesError(f"{unknown} is not in the series")
    if not wanted and (problems := list(manifest.forward_references())):
        return report(problems)
    if command == "build":
        build_tags(repository, [each for each in chapters if each.tag in (wanted or tags)], folder)
        return 0
    failures = check_tags(repository, chapters, wanted or tags, folder, command == "try")
    print(f"{len(set(wanted or tags)) - failures} passed, {failures} failed")
    return 1 if failures else 0


def main(_build: str, _version: str) -> int:
    """Runs the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2],
                        help="the top of the source")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("manifest", help=f"check that every file under {' '.join(LISTED_FOLDERS)} "
                                         "has one chapter")
    commands.add_parser("references", help="list calls that need a file of a later chapter")
    commands.add_parser("tag", help="write the tags from HEAD").add_argument(
        "--edition", help="also write EDITION/chNN, which never move")
    writer = commands.add_parser("write", help="write one chapter's files, from the working tree")
    writer.add_argument("chapter", type=int)
    writer.add_argument("folder", type=Path)
    for name, purpose in (("build", "build the tags that changed"),
                          ("try", "build tags, and run the tests that each chapter adds"),
                          ("check", "build tags, and run all their tests"),
                          ("exercises", "build tags, and try each exercise's answer")):
        builder = commands.add_parser(name, help=purpose)
        builder.add_argument("folder", type=Path, help="where to build; each tag is kept in it")
        builder.add_argument("tags", nargs="*", help="default: all")
    options = parser.parse_args()
    try:
        if options.command == "manifest":
            return report(Manifest(working_tree(options.root)).problems())
        if options.command == "references":
            return report(Manifest(working_tree(options.root)).forward_references())
        if options.command == "write":
            check_out(Manifest(working_tree(options.root)).cut(options.chapter), {}, options.folder)
            return 0
        if options.command in ("build", "try", "check", "exercises"):
            return build(options.root, options.folder, options.tags, options.command)
        print(make_tags(Repository(options.root), options.edition))
        return 0
    except (SeriesError, OSError) as error:
        print(f"{os.path.basename(sys.argv[0])}: error: {error}", file=sys.stderr)
        return 1
