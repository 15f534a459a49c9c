"""Finds in git's history the edition that made a starter, and builds it.

A student's C++ is written against the headers of one edition, so only that edition can grade it.
"""

import functools
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Optional

from .chapters import at_its_chapter
from .lab import Lab, digest, load_labs
from .recipe import Recipe
from .record import CXX, ORIGINALS, Record, cxx_of
from .sandbox import Sandbox
from .variants import CHAPTER_FLAGS, Workshop

# A starter's own changes, and its bug, touch no more of its edition's files than this.
MOST_PATCHED = 6


class Editions:
    """The earlier editions of the clone in `source`. They are built under `recipe`'s folder."""

    def __init__(self, source: Path, recipe: Recipe, sandbox: Sandbox) -> None:
        self.source, self.recipe, self.sandbox = source, recipe, sandbox
        self._lock = threading.Lock()
        self._files_of = functools.cache(self._list_files)
        self._digest_of = functools.cache(lambda blob: digest(self._git("cat-file", "blob", blob)))
        self._workshop_for = functools.cache(self._build)

    def open(self, lab: Lab, record: Record) -> Optional[tuple[str, Lab, Workshop]]:
        """The commit that `record` came from, with its `lab` and its build; None if none did."""
        with self._lock:
            if not (commit := self._find(lab, record)):
                return None
            source = self._unpack(commit)
            labs = load_labs(source, lab.secret_folders[1:])
            own = at_its_chapter(next(each for each in labs if each.name == lab.name),
                                 source / "build")
            workshop = self._workshop_for(own.source, own.chapter is not None)
        own.graded = [part for part in own.parts if part.name in {each.name for each in lab.graded}]
        return commit, own, workshop

    def _git(self, *words: str) -> bytes:
        return subprocess.run(["git", "-C", self.source, *words], capture_output=True).stdout

    def _list_files(self, commit: str) -> dict[str, str]:
        rows = self._git("ls-tree", "-r", commit, "include", "lib").decode().splitlines()
        return {row.split("\t")[1]: row.split()[2] for row in rows if row.endswith(CXX)}

    def _find(self, lab: Lab, record: Record) -> Optional[str]:
        """Of the commits that have the lab, the newest that the fewest files differ from."""
        if not (self.source / ".git").exists():
            return None
        known = {name.removeprefix(ORIGINALS): each for name, each in cxx_of(record).items()}
        settings = (lab.folder / "lab.ini").relative_to(self.source).as_posix()
        first = self._git("rev-list", "--reverse", "HEAD", "--", settings).decode().split()[:1]
        history = self._git("rev-list", "HEAD", *(f"^{each}^" for each in first)).decode().split()
        if lab.chapter is not None:
            # A chapter's files are not those of any commit, so its starter notes the one it is of.
            return record.commit if first and record.commit in history else None
        differences = {
            commit: sum(self._digest_of(blob) != known[name] for name, blob in files.items())
            for commit in history if (files := self._files_of(commit)).keys() <= known.keys()}
        best = min(differences, key=differences.__getitem__, default=None)
        return best if best and differences[best] <= MOST_PATCHED else None

    def _unpack(self, commit: str) -> Path:
        folder = self.recipe.build / "labs.d" / "editions" / commit
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
            subprocess.run(["tar", "-x"], cwd=unpacked, input=self._git("archive", commit),
                           check=True)
            unpacked.rename(folder)
        return folder

    def _build(self, source: Path, is_chapter: bool) -> Workshop:
        flags = CHAPTER_FLAGS if is_chapter else "-O1"
        return Workshop(self.recipe.for_tree(source, flags), source, self.sandbox)
