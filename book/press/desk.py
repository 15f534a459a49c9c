"""Runs a page's commands as a reader would, in a copy of the page's folder."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from series.compilers import is_kept
from series.git import Tree
from series.manifest import Manifest

from .errors import BookError

SECONDS_ALLOWED = 300


class Compilers:
    """Each tag's source as the working tree gives it, and its programs."""

    def __init__(self, manifest: Manifest, folder: Path, insist_on_fresh: bool) -> None:
        self.trees = {f"ch{number:02}": manifest.cut(number) for number in manifest.chapters()}
        self.folder = folder.resolve()
        self.insist_on_fresh = insist_on_fresh

    def source(self, tag: str) -> Tree:
        """The files of a tag."""
        if tag not in self.trees:
            raise BookError(f"{tag} is not in the series")
        return self.trees[tag]

    def programs(self, tag: str) -> Path:
        """The build folder of a tag."""
        kept = self.folder / tag
        if not kept.is_dir() or self.insist_on_fresh and not is_kept(self.source(tag), kept):
            raise BookError(f"{kept} is not a build of today's {tag}: commit any change to the "
                            "code, then run make chapter-compilers")
        return kept / "build"


class Transcript(NamedTuple):
    """What a command printed, on both of its streams, and how it ended."""

    text: str
    status: int


class Desk:
    """A folder in which one page's commands run in turn, each seeing the files of those before."""

    def __init__(self, examples: Path, folder: Path, compilers: Compilers) -> None:
        shutil.copytree(examples, folder, dirs_exist_ok=True)
        self.folder = folder
        self.compilers = compilers

    def run(self, tag: str, command: str) -> Transcript:
        """Runs a command with a tag's programs first on the path."""
        programs = self.compilers.programs(tag)
        environment = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "LC_ALL": "C.UTF-8",
                       "HOME": str(Path.home()), "COLUMNS": "100"}
        try:
            done = subprocess.run(
                ["bash", "-c", command], cwd=self.folder, env=environment, timeout=SECONDS_ALLOWED,
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                encoding="utf-8", errors="replace")
        except subprocess.TimeoutExpired:
            raise BookError(f"`{command}` ran for over {SECONDS_ALLOWED} s") from None
        # The page is the same wherever it is built.
        text = done.stdout.replace(f"{programs.parent}/", "").replace(f"{self.folder}/", "")
        return Transcript("".join(f"{line.rstrip()}\n" for line in text.splitlines()),
                          done.returncode)

    def output(self, tag: str, command: str) -> str:
        """What a command prints. It has to succeed."""
        text, status = self.run(tag, command)
        if status != 0:
            raise BookError(f"`{command}` ended with status {status}:\n{text}")
        return text
