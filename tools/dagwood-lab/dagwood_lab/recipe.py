"""Asks a build folder how it makes dagwood-llc, so that the grader can do so without make."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from dagwood_cc.errors import Failure

from .sandbox import excerpt
from .targets import EVERY_TARGET

OTHER_TOOLS = ("clang-19", "clang", "llc-19", "llc", "valgrind", "z3",
               *(tool for target in EVERY_TARGET for tool in (target.gcc, target.emulator)))


# A rule that prints what the grader needs, a line for each. Any edition's Makefile can answer it.
QUESTION = """grader-recipe: dagwood-llc; @:
\t$(info compile $(CXX) $(DEFS) $(FMT_CFLAGS) $(CPPFLAGS) $(AM_CXXFLAGS) $(CXXFLAGS))
\t$(info link $(CXX) $(AM_CXXFLAGS) $(CXXFLAGS) $(AM_LDFLAGS) $(LDFLAGS))
\t$(info libraries $(FMT_LIBS) $(LIBS))
\t$(info objects $(dagwood_llc_OBJECTS) $(libdagwood_a_OBJECTS) $(libdagwood_la_OBJECTS:.lo=.o))
\t$(info llvm '$(LLVM_PREFIX)')
"""


class Recipe:
    """The commands and the objects of a build, which is first brought up to date."""

    def __init__(self, build: Path, jobs: int) -> None:
        self.build, self.jobs = build, jobs
        if sys.stderr.isatty():
            print(f"Bringing {build / 'dagwood-llc'} up to date", file=sys.stderr)
        answer = self._make(f"--eval={QUESTION}", "grader-recipe")
        lines = dict(line.partition(" ")[::2] for line in answer.splitlines())
        self.compile, self.link, self.libraries, self.objects, (llvm,) = (
            shlex.split(lines[name])
            for name in ("compile", "link", "libraries", "objects", "llvm"))
        self.llvm_tools = Path(llvm) / "bin"

    def for_tree(self, source: Path, flags: str) -> "Recipe":
        """The recipe of another tree, which is configured like this one if it is new."""
        build = source / "build"
        build.mkdir(exist_ok=True)
        configure = ["../configure", f"CXXFLAGS={flags}", f"LLVM_PREFIX={self.llvm_tools.parent}"]
        if not (build / "Makefile").is_file():
            for command in ["autoreconf", "--install", ".."], configure:
                done = subprocess.run(command, cwd=build, capture_output=True, text=True)
                if done.returncode != 0:
                    raise Failure(f"{command[0]} failed in {source}:\n{excerpt(done.stderr)}")
        return Recipe(build, self.jobs)

    def make(self, program: str) -> Path:
        """Makes a program in the build folder."""
        self._make(program)
        return self.build / program

    def tools(self) -> list[Path]:
        """The programs that grading may run, and the folders that the build takes things from."""
        programs = [Path(found) for name in (self.compile[0], *OTHER_TOOLS)
                    if (found := shutil.which(name))]
        folders = [Path(word[2:]) for word in (*self.compile, *self.link, *self.libraries)
                   if word.startswith(("-I/", "-L/"))]
        return [self.llvm_tools / "FileCheck", *programs, *folders]

    def _make(self, *words: str) -> str:
        # The job server of a make that started this program is out of reach.
        environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
        command = [os.environ.get("MAKE", "make"), "-s", "--no-print-directory", f"-j{self.jobs}"]
        done = subprocess.run([*command, *words], cwd=self.build, env=environment, check=False,
                              stdin=subprocess.DEVNULL, capture_output=True, text=True,
                              errors="replace")
        if done.returncode != 0:
            raise Failure(f"building in {self.build} failed:\n{excerpt(done.stderr)}")
        return done.stdout
