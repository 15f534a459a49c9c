"""Builds a compiler in which a few files differ, by linking them before the library.

This is how dagwood-replay puts a bug back, and it uses the same rules of the Makefile.
"""

import fcntl
import os
import shutil
import sys
from pathlib import Path

from dagwood_cc.errors import Failure
from dagwood_replay.episode import read

from .bench import Compiler
from .lab import Texts, digest
from .sandbox import BUILD, Limits, Miss, Sandbox

WHOLE_BUILD = Limits(900, 256)


class Workshop:
    """A build folder, from whose objects variants are made."""

    def __init__(self, build: Path, source: Path, sandbox: Sandbox, jobs: int) -> None:
        self.build, self.source, self.sandbox = build, source, sandbox
        self.make = [os.environ.get("MAKE", "make"), "-s", "-C", str(build), f"-j{jobs}"]
        self.own = Compiler(build / "dagwood-llc", sandbox)

    def bring_up_to_date(self) -> None:
        """Makes the build's own compiler."""
        command = [*self.make, "dagwood-llc", "dagwood-cc"]
        if sys.stderr.isatty():
            print(f"Bringing {self.own.program} up to date", file=sys.stderr)
        try:
            self.sandbox.expect(f"building {self.own.program}", command, WHOLE_BUILD)
        except Miss as miss:
            raise Failure(str(miss)) from None

    def starter(self, name: str, texts: Texts) -> Compiler:
        """The compiler that students start from. It is kept for next time."""
        changed = self._changed(texts)
        if not changed:
            return self.own
        # Each planted bug has a folder to itself.
        kept = self.build / "labs.d" / f"{name}-{digest(repr(sorted(changed.items())).encode())}"
        kept.mkdir(parents=True, exist_ok=True)
        with open(f"{kept}.lock", "wb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self._write(kept, changed)
            try:
                return self._link(kept, changed, self.sandbox, self.sandbox.folder)
            except Miss as miss:
                raise Failure(f"the starter is broken: {miss}") from None

    def submission(self, texts: Texts, starter: Compiler, starter_texts: Texts,
                   sandbox: Sandbox) -> Compiler:
        """The compiler with `texts`. It takes over the starter's objects where it can."""
        changed = self._changed(texts)
        if not changed or changed == self._changed(starter_texts):
            return Compiler((starter if changed else self.own).program, sandbox)
        scratch = sandbox.new_folder()
        if starter != self.own:
            for name in self._changed(starter_texts):
                for file in {Path(name), Path(name).with_suffix(".o")}:
                    if (starter.program.parent / file).is_file():
                        (scratch / file).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copy2(starter.program.parent / file, scratch / file)
        self._write(scratch, changed)
        sandbox.hand_over(scratch)
        return self._link(scratch, changed, sandbox, scratch)

    def _changed(self, texts: Texts) -> Texts:
        def differs(path: Path, text: str) -> bool:
            return not path.is_file() or read(path) != text

        return {name: text for name, text in texts.items()
                if name.startswith(("lib/", "include/")) and differs(self.source / name, text)}

    def _write(self, scratch: Path, changed: Texts) -> None:
        """Writes the files and the private headers. One that is right keeps its time, for make."""
        headers = {path.relative_to(self.source).as_posix(): read(path)
                   for pattern in ("lib/**/*.h", "lib/**/*.def")
                   for path in self.source.glob(pattern)}
        for name, text in (headers | changed).items():
            if not (scratch / name).is_file() or read(scratch / name) != text:
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / name).write_text(text, encoding="utf-8")

    def _link(self, scratch: Path, changed: Texts, sandbox: Sandbox, temporary: Path) -> Compiler:
        # The path to the build folder may have spaces in it, which make cannot take.
        folder = os.path.relpath(scratch.resolve(), self.build)
        sources = " ".join(name for name in changed if name.endswith(".cpp"))
        command = [*self.make, f"SCRATCH={folder}", f"PATCHED={sources}",
                   f"PATCHED_CXXFLAGS=-I{folder}/include -O1 -fmax-errors=5",
                   f"{folder}/dagwood-llc"]
        try:
            sandbox.expect("building the compiler", command, BUILD, scratch=temporary)
        except Miss as miss:
            raise Miss(str(miss).replace(f"{folder}/", "")) from None
        return Compiler(scratch / "dagwood-llc", sandbox)
