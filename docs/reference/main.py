"""Writes the Doxygen reference."""

import argparse
import configparser
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from .entries import Index
from .errors import NotesError
from .finish import finish
from .notes import SOURCE, Notes
from .rules import read_rules


def source_pages(reference: Path) -> dict[str, str]:
    """The name of the page that shows each source file, by the file's path in the project."""
    pages = {}
    for file in ElementTree.parse(reference / "dagwood.tag").iterfind("compound[@kind='file']"):
        # The tag file has absolute paths.
        path = re.sub(r".*/(?=(include|lib|tools)/)", "",
                      f"{file.findtext('path')}{file.findtext('name')}")
        if SOURCE.fullmatch(path):
            pages[path] = f"{file.findtext('filename', '').removesuffix('.html')}_source.html"
    return pages


def write_reference(root: Path, notes: Notes, compiler: Path, output: Path, version: str) -> None:
    """Replaces the folder `output`."""
    listed_rules = subprocess.check_output([compiler, "-list-rules"], encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        notes.write(Path(folder), listed_rules)
        shutil.rmtree(output, ignore_errors=True)
        output.mkdir(parents=True)
        environment = {**os.environ, "DAGWOOD_VERSION": version, "DAGWOOD_NOTES": folder,
                       "DAGWOOD_SECTIONS": notes.sections, "DAGWOOD_REFERENCE": str(output)}
        if subprocess.call(["doxygen", "docs/Doxyfile"], cwd=root, env=environment) != 0:
            raise NotesError("Doxygen had warnings")
        index = Index(Path(folder, "xml"), notes.sources)
    rules, pages = list(read_rules(listed_rules, notes.sources, index)), source_pages(output)
    finish(output, index, pages, notes.additions(index, rules, pages))


def main(build: str, version: str, read_notes: Callable[[Path], Notes] = Notes) -> int:
    """Runs the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--root", type=Path, default=Path(__file__).resolve().parents[2],
        help="the top of the source")
    add("--compiler", type=Path, default=Path(build, "dagwood-llc"), help="whose rules to list")
    add("--site", type=Path, default=Path(build, "html"), metavar="FOLDER",
        help="the reference replaces FOLDER/reference")
    options = parser.parse_args()
    root = options.root.resolve()
    try:
        write_reference(root, read_notes(root), options.compiler.absolute(),
                        options.site.resolve() / "reference", version)
    except (NotesError, OSError, configparser.Error, subprocess.CalledProcessError) as error:
        print(f"{os.path.basename(sys.argv[0])}: error: {error}", file=sys.stderr)
        return 1
    return 0
