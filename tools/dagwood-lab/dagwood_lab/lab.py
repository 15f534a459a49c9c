"""A lab is a folder: a handout, lab.ini, tests, and the layers that go over the compiler's source.

A layer called NAME is the files under NAME/, and then NAME.patch. The starter goes over the source,
the solution over the starter, and the wrong solution over the solution.

A build-it lab has a chapter. Its source is that chapter's compiler, which is also its solution, and
its starter is that with some definitions taken out.
"""

import configparser
import difflib
import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure, UsageError
from dagwood_replay.episode import read
from dagwood_replay.patch import Hunk, parse

from .blanks import blanked
from .targets import EVERY_TARGET, Venue

# The text of some files, by their paths in the project.
Texts = dict[str, str]

# Where a starter or an autograder keeps its one lab.
OWN_LAB = "lab"
CHECKS = ("functions", "reproducer", "regression")
OUTPUTS = ("assembly", "dag", "machine code")
PROJECT_FILE = r"[\w-]+(?:/[\w-]+)+\.\w+"


class Part(NamedTuple):
    """One row of a lab's rubric."""

    name: str
    points: int
    check: str


class HunkAnywhere(Hunk):
    """A hunk headed `@@ *`, which may change what lies between functions."""

    def _find_function(self, source: str) -> tuple[int, int]:
        return 0, len(source)


def digest(contents: bytes) -> str:
    """A short name for `contents`."""
    return hashlib.sha256(contents.replace(b"\r\n", b"\n")).hexdigest()[:16]


def read_venue(settings: configparser.SectionProxy) -> Venue:
    """Where the tests of a lab run."""
    known, default = {target.name: target for target in EVERY_TARGET}, Venue()
    names, output = settings.get("targets", "").split(), settings.get("output", default.output)
    if not known.keys() >= set(names):
        raise ValueError(f"'targets' may name {', '.join(known)}")
    if output not in OUTPUTS:
        raise ValueError(f"'output' is '{output}'; expected one of {', '.join(OUTPUTS)}")
    return Venue(tuple(known[name] for name in names) or default.targets, output)


class Lab:
    """One lab, for the compiler in `source`. `private` are folders laid out as hidden/ is."""

    def __init__(self, source: Path, folder: Path, private: Sequence[Path] = ()) -> None:
        self.source, self.folder = source, folder
        self.home = source  # The tree in which the lab lies, even if its compiler is in another.
        self.secret_folders = [folder / "hidden", *private]
        settings = configparser.ConfigParser(interpolation=None)
        try:
            settings.read_string(read(folder / "lab.ini"))
            self.name, self.title = settings.get("lab", "name"), settings.get("lab", "title")
            self.number, self.hours = settings.getint("lab", "number"), settings.get("lab", "hours")
            self.parts = [Part(section[5:], settings.getint(section, "points"),
                               settings.get(section, "check", fallback=CHECKS[0]))
                          for section in settings.sections() if section.startswith("part ")]
            self.uses_solver = settings.getboolean("lab", "solver", fallback=False)
            self.files = [name for pattern in settings.get("lab", "files").split()
                          for name in self.expand(pattern)]
            self.omitted = settings.get("lab", "omit", fallback="").split()
            self.wrong_loses = settings.get("lab", "wrong-loses", fallback="").split()
            self.chapter = settings.getint("lab", "chapter", fallback=None)
            self.venue = read_venue(settings["lab"])
            self.blanks = {section[5:]: [settings.get(section, key, fallback="").split()
                                         for key in ("blank", "drop")]
                           for section in settings.sections() if section.startswith("file ")}
        except (configparser.Error, ValueError) as error:
            raise Failure(f"{folder / 'lab.ini'}: {error}") from None
        self.graded = self.parts  # --part may choose fewer.
        for part in self.parts:
            if part.check not in CHECKS:
                raise Failure(f"{folder / 'lab.ini'}: 'check' is '{part.check}'; "
                              f"expected one of {', '.join(CHECKS)}")

    def expand(self, pattern: str) -> list[str]:
        """The files that one word of the `files` setting stands for."""
        if "*" not in pattern:
            return [pattern]
        return sorted(path.relative_to(self.source).as_posix()
                      for path in self.source.glob(pattern))

    def bugs(self) -> list[Path]:
        """The patches that may be planted. An instructor's own replace the public ones."""
        pools = [sorted(folder.glob("bugs/*.patch")) for folder in self.secret_folders]
        return next((pool for pool in reversed(pools) if pool), [])

    def choose_bug(self, seed: str) -> Optional[Path]:
        """The bug that `seed` stands for."""
        bugs = self.bugs()
        return bugs[int(digest(seed.encode(errors="replace")), 16) % len(bugs)] if bugs else None

    def has_source(self, name: str) -> bool:
        """Whether the source tree has the file `name`."""
        return os.path.isfile(self.source / name)

    def files_to_write(self) -> list[str]:
        """The files that every answer changes: those that the starter adds, if it adds any."""
        added = [name for name in self.files if not name.startswith("lib/")
                 or not self.has_source(name)]
        return added or self.files

    def patched(self, texts: Texts, patch: Path) -> Texts:
        """`texts`, with the changes of `patch`."""
        texts = dict(texts)
        for hunk in parse(patch, PROJECT_FILE):
            if hunk.function == "*":
                hunk = HunkAnywhere(hunk.file, "the file", hunk.old, hunk.new)
            try:
                texts[hunk.file] = hunk.apply(texts.get(hunk.file) or read(self.source / hunk.file))
            except Failure as failure:
                raise Failure(f"{patch}: {failure}") from None
        return texts

    def layered(self, texts: Texts, layer: str) -> Texts:
        """`texts`, with a layer over them."""
        root, patch = self.folder / layer, self.folder / f"{layer}.patch"
        texts = texts | {path.relative_to(root).as_posix(): read(path)
                         for path in sorted(root.rglob("*")) if path.is_file()}
        return self.patched(texts, patch) if patch.is_file() else texts

    def with_blanks(self, name: str) -> str:
        """A file of the source, without what the student is to write."""
        try:
            return blanked(read(self.source / name), *self.blanks.get(name, ([], [])))
        except Failure as failure:
            raise Failure(f"{self.folder / 'lab.ini'}: in {name}, {failure}") from None

    def solution(self, layer: str) -> Texts:
        """The starter with no bug, and the answer that is in `layer` or in the source."""
        answers = {name: read(self.source / name) for name in self.blanks}
        return self.layered(self.starter(None) | answers, layer)

    def starter(self, bug: Optional[Path]) -> Texts:
        """Every file that a student may change, and any other that differs from the source."""
        texts = self.layered({}, "starter")
        # A starter keeps its blanked files there, as they were handed out.
        if self.folder.name != OWN_LAB and (both := texts.keys() & self.blanks.keys()):
            raise Failure(f"{self.folder / 'lab.ini'}: {min(both)} has blanks, so the starter's "
                          "own files and its patch must leave it alone")
        texts |= {name: self.with_blanks(name) for name in self.files if name not in texts}
        if not bug:
            return texts
        planted = self.patched(texts, bug)
        for name in planted:
            if name not in self.files and planted[name] != texts.get(name):
                raise Failure(f"{bug}: students may not change {name}; add it to 'files' in "
                              f"{self.folder / 'lab.ini'}")
        return planted


def load_labs(source: Path, private: Sequence[Path] = ()) -> list[Lab]:
    """The labs of a source tree, easiest first."""
    found = [*source.glob("book/labs/*/lab.ini"), *source.glob(f"{OWN_LAB}/lab.ini")]
    if not found:
        raise Failure(f"there are no labs in {source}; they are on the branch main, and in no tag")
    return sorted((Lab(source, each.parent, private) for each in found), key=lambda lab: lab.number)


def own_venue(source: Path) -> Venue:
    """Where tests run in a tree: in a starter, as its lab says."""
    folder = source / OWN_LAB
    return Lab(source, folder).venue if (folder / "lab.ini").is_file() else Venue()


def find_lab(labs: Sequence[Lab], name: str) -> Lab:
    """The lab that has this name or number."""
    for lab in labs:
        if name in (lab.name, str(lab.number)):
            return lab
    close = difflib.get_close_matches(name, [lab.name for lab in labs], n=1)
    advice = f"did you mean '{close[0]}'?" if close else "see dagwood-lab list"
    raise UsageError(f"there is no lab '{name}'; {advice}")
