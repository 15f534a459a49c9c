"""Builds and tests the tags in order, in one folder, so that each build is an incremental one."""

import contextlib
import itertools
import os
import re
import shlex
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from .chapters import Chapter
from .compilers import is_kept, keep
from .git import Repository, SeriesError, Tree

LOG_LINES_SHOWN = 25
TEST = re.compile(r"test/(regression/.*\.(ll|c|test)|programs/ch.*\.c|unit/.*Test\.cpp)")
MAKE = f"make -C build --keep-going -j{len(os.sched_getaffinity(0))}"


def check_out(tree: Tree, previous: Tree, folder: Path) -> None:
    """Turns a folder that holds one tree into another. A file that stays keeps its date."""
    for path in previous.keys() - tree.keys():
        (folder / path).unlink()
    for path, file in tree.items():
        if file != previous.get(path):
            destination = folder / path
            destination.parent.mkdir(parents=True, exist_ok=True)
            destination.unlink(missing_ok=True)
            if file.mode == "120000":
                destination.symlink_to(os.fsdecode(file.contents))
            else:
                destination.write_bytes(file.contents)
                destination.chmod(int(file.mode, 8) & 0o777)


class Workshop:
    """A folder with one tag's source and build in it."""

    def __init__(self, repository: Repository, folder: Path, first_tag: str,
                 flags: str = "-O0 -Werror -pipe") -> None:
        """Goes on from an earlier run, unless that one left things of a later chapter behind."""
        self.repository = repository
        self.folder = folder
        self.source = folder / "source"
        self.tree: Tree = {}
        self.finished = repository.read_tree("HEAD")
        self.log = folder / "log"
        self.state = folder / "state"  # The tag in the folder, and its tree's hash.
        self.built = ""  # The tag whose programs are in the folder.
        tag, _, tree = (self.state.read_text() if self.state.exists() else "").partition(" ")
        if tag and tag <= first_tag:
            self.tree = repository.read_tree(tree)
            self.built = tag if (self.source / "build/dagwood-llc").exists() else ""
        else:
            shutil.rmtree(self.source, ignore_errors=True)
            (self.source / "build").mkdir(parents=True)
        # The make that started this must not pass its variables or its job server on.
        self.environment = {name: value for name, value in os.environ.items()
                            if name not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")}
        self.environment.setdefault("DAGWOOD_CACHE", str(folder / "cache"))
        self.environment.setdefault("CXX", "ccache g++" if shutil.which("ccache") else "g++")
        self.environment.setdefault("CXXFLAGS", flags)
        if shutil.which("ld.gold"):
            self.environment.setdefault("LDFLAGS", "-fuse-ld=gold")
        self.environment.update(CCACHE_SLOPPINESS="pch_defines,time_macros", CCACHE_DEPEND="1")
        # The folder may lie inside a clone, which is not the one that `git apply` is meant for.
        self.environment.update(GIT_CEILING_DIRECTORIES=str(folder))

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[None]:
        """Lets the source be changed, and puts it back. A run that dies meanwhile starts afresh."""
        state = self.state.read_text()
        self.state.unlink()
        yield
        on_disk = {path: file._replace(contents=(self.source / path).read_bytes())
                   for path, file in self.tree.items() if (self.source / path).is_file()}
        for folder in "include", "lib", "test", "tools":
            for path in (self.source / folder).rglob("*"):
                if path.is_file() and path.relative_to(self.source).as_posix() not in self.tree:
                    path.unlink()
        check_out(self.tree, on_disk, self.source)
        self.state.write_text(state)

    def run(self, command: str) -> int:
        """Runs a shell command at the top of the source, with its output in the log."""
        with open(self.log, "a") as log:
            print(f"$ {command}", file=log, flush=True)
            start = time.monotonic()
            status = subprocess.call(command, shell=True, cwd=self.source, env=self.environment,
                                     stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            print(f"(status {status} after {time.monotonic() - start:.1f} s)", file=log)
            return status

    @staticmethod
    def new_tests(tree: Tree, before: Tree) -> list[str]:
        """The tests that `tree` adds or changes."""
        return [path for path in sorted(tree) if tree[path] != before.get(path)
                and "/Inputs/" not in path and TEST.fullmatch(path)]

    def early_runs(self, tree: Tree) -> Iterator[str]:
        """Commands that try the new tests of the next tree on the present build."""
        later = self.folder / "next"
        shutil.rmtree(later, ignore_errors=True)
        check_out(tree, {}, later)
        for path in self.new_tests(tree, self.tree):
            test = shlex.quote(str(later / path))
            if path.startswith("test/regression/"):
                yield f"build/lit {test}"
            elif path.startswith("test/programs/"):
                yield f"test -x build/differential && build/differential {test}"
            else:
                # A unit test of a class that does not exist yet fails by not compiling.
                yield f"g++ -std=c++20 -fsyntax-only -Iinclude {test}"

    @staticmethod
    def own_runs(tests: list[str]) -> Iterator[str]:
        """Commands that run some of the present tree's tests."""
        if any(path.startswith("test/unit/") for path in tests):
            yield f"{MAKE} check-unit"
        for folder, runner in ("regression", "lit"), ("programs", "differential"):
            if chosen := [path for path in tests if path.startswith(f"test/{folder}/")]:
                yield shlex.join([f"build/{runner}", *chosen])

    def crashes(self) -> Iterator[str]:
        """The finished compiler's test inputs that this build neither compiles nor refuses."""
        for path, file in self.finished.items():
            if not (path.startswith("test/") and path.endswith(".ll")):
                continue
            for target, level in itertools.product(("ppc32", "x86", "x86-64"), ("-O0", "-O2")):
                done = subprocess.run(
                    [self.source / "build/dagwood-llc", f"-march={target}", level, "-verify-each"],
                    input=file.contents, capture_output=True)
                # A verifier's complaint after a pass is a fault of the compiler, not a refusal.
                if done.returncode not in (0, 1, 2) or b"error: after the pass" in done.stderr:
                    yield f"{path} with -march={target} {level}"

    def failure(self, *commands: str) -> str:
        """Runs commands until one fails, and says how it did."""
        for command in commands:
            if self.run(command) != 0:
                tail = self.log.read_text(errors="replace").splitlines()[-LOG_LINES_SHOWN:]
                return "\n    ".join([f"`{command}` failed; the rest is in {self.log}", *tail])
        return ""

    def begin(self, chapter: Chapter) -> Tree:
        """Starts a chapter's log, and returns its tree."""
        self.log = self.folder / f"{chapter.tag}.log"
        self.log.write_text("")
        return self.repository.read_tree(f"refs/tags/{chapter.tag}")

    def build(self, tag: str, tree: Tree, is_copied: bool = True) -> str:
        """Moves on to a tag and keeps a copy of its build. Returns what went wrong, if anything."""
        check_out(tree, self.tree, self.source)
        self.tree, self.built = tree, ""
        hashed = self.repository.git("rev-parse", f"refs/tags/{tag}^{{tree}}")
        self.state.write_text(f"{tag} {hashed}")
        # After the first time, make runs Automake and configure again when they are out of date.
        configure = "test -f build/Makefile || (autoreconf --install && cd build && ../configure)"
        problem = self.failure(configure, f"{MAKE} all")
        if not problem:
            self.built = tag
        if not problem and is_copied:
            keep(tree, self.source, self.folder / tag)
        return problem

    def check(self, chapter: Chapter, previous_tag: str, is_brief: bool) -> str:
        """Moves on to a chapter, and returns what is wrong with it, if anything."""
        tree = self.begin(chapter)
        brings_a_test = not previous_tag or self.built != previous_tag or any(
            self.run(command) == 1 for command in self.early_runs(tree))
        before = self.repository.read_tree(f"refs/tags/{previous_tag}") if previous_tag else {}
        tests = self.own_runs(self.new_tests(tree, before)) if is_brief else [f"{MAKE} check"]
        if problem := self.build(chapter.tag, tree) or self.failure(*tests, chapter.command):
            return problem
        if not is_brief and (crashes := list(self.crashes())):
            return "\n    ".join(["it crashes on", *crashes])
        return "" if brings_a_test else "none of its tests fails at the tag before it"


def build_tags(repository: Repository, chapters: list[Chapter], folder: Path) -> None:
    """Builds the tags whose kept copies are missing or out of date."""
    stale = [chapter for chapter in chapters if not is_kept(
        repository.read_tree(f"refs/tags/{chapter.tag}"), folder / chapter.tag)]
    if not stale:
        return
    workshop = Workshop(repository, folder.resolve(), stale[0].tag)
    for chapter in stale:
        print(f"Building {chapter.tag}", flush=True)
        if problem := workshop.build(chapter.tag, workshop.begin(chapter)):
            raise SeriesError(f"{chapter.tag}: {problem}")


def check_tags(repository: Repository, chapters: list[Chapter], wanted: list[str],
               folder: Path, is_brief: bool) -> int:
    """Checks the wanted tags, and returns how many failed."""
    workshop = Workshop(repository, folder.resolve(), min(wanted))
    failures = 0
    for previous_tag, chapter in zip(["", *(each.tag for each in chapters)], chapters):
        if chapter.tag not in wanted:
            continue
        start = time.monotonic()
        problem = workshop.check(chapter, previous_tag, is_brief)
        verdict = f"FAILED: {problem}" if problem else "passed"
        print(f"{chapter.tag} ({time.monotonic() - start:.0f} s) {verdict}", flush=True)
        failures += bool(problem)
    return failures
