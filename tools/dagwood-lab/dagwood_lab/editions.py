"""Finds in git's history the edition that made a starter, and builds it.

A student's C++ is written against the headers of one edition, so only that edition can grade it.
"""

import functools
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Optional

from dagwood_cc.errors import Failure

from .lab import Lab, digest, load_labs
from .recipe import Recipe
from .record import CXX, ORIGINALS, Record, cxx_of
from .sandbox import Sandbox, excerpt
from .variants import Workshop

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
            workshop = self._workshop_for(commit)
        labs = load_labs(workshop.source, lab.secret_folders[1:])
        own = next(each for each in labs if each.name == lab.name)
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
        differences = {
            commit: sum(self._digest_of(blob) != known[name] for name, blob in files.items())
            for commit in history if (files := self._files_of(commit)).keys() <= known.keys()}
        best = min(differences, key=differences.__getitem__, default=None)
        return best if best and differences[best] <= MOST_PATCHED else None

    def _build(self, commit: str) -> Workshop:
        folder = self.recipe.build / "labs.d" / "editions" / commit
        if not folder.is_dir():
            folder.parent.mkdir(parents=True, exist_ok=True)
            unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
            subprocess.run(["tar", "-x"], cwd=unpacked, input=self._git("archive", commit),
                           check=True)
            (unpacked / "build").mkdir()
            unpacked.rename(folder)
        if not (folder / "build/Makefile").is_file():
            llvm = f"LLVM_PREFIX={self.recipe.llvm_tools.parent}"
            configure = ["../configure", "CXXFLAGS=-O1", llvm]
            for command in ["autoreconf", "--install", ".."], configure:
                done = subprocess.run(command, cwd=folder / "build", capture_output=True, text=True)
                if done.returncode != 0:
                    raise Failure(f"{command[0]} failed in {folder}:\n{excerpt(done.stderr)}")
        return Workshop(Recipe(folder / "build", self.recipe.jobs), folder, self.sandbox)
