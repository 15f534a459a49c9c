"""Judges Dagwood's build of a program by the exit status and output of clang's."""

import argparse
import os
import shlex
import tempfile
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from .process import Command, Outcome, StepFailed, run_step
from .runner import Result, Verdict, toolchains
from .toolchain import LIBRARIES, Program, Toolchain

# Dagwood's unoptimised code may be this much slower than the reference's allowance.
SLOWDOWN = 5


def add_build_options(parser: argparse.ArgumentParser) -> None:
    """Adds the options that choose the builds, and how to go through them."""
    add = parser.add_argument
    add("-O", action="append", dest="levels", choices=list("0123s"),
        help="an optimisation level; may be repeated (default: -O0 -O2)")
    add("--cflags", default="", metavar="FLAGS", help="for clang, as in --cflags='-g -w'")
    add("--llc-flags", action="append", metavar="FLAGS",
        help="for dagwood-llc, as in --llc-flags=-sched=none; each use adds a build")
    add("-j", type=int, default=len(os.sched_getaffinity(0)), dest="jobs", metavar="N",
        help="how many jobs run at once")
    add("-v", action="store_true", dest="verbose", help="also list what passes or is skipped")


def add_options(parser: argparse.ArgumentParser) -> None:
    """Adds every option of a comparison."""
    add_build_options(parser)
    add = parser.add_argument
    add("--strict", action="store_true", help="fail a program that the reference cannot judge")
    add("--warm", action="store_true", help="only fill the cache; do not run Dagwood")


def difference(actual: Outcome, expected: Outcome) -> str:
    """The first way in which two runs differ, if they do."""
    if actual.status != expected.status:
        return f"the program {actual.describe()}, but the reference {expected.describe()}"
    lines = zip_longest(actual.output.splitlines(True), expected.output.splitlines(True))
    for number, (line, expected_line) in enumerate(lines, 1):
        if line != expected_line:
            return f"wrong output on line {number}\ngot      {line!r:.200}\n" \
                   f"expected {expected_line!r:.200}"
    return ""


class Comparison:
    """Compares programs on every target, level and set of flags that the options name."""

    def __init__(self, options: argparse.Namespace, verifies: bool = True) -> None:
        self.options = options
        self.checks = ["-verify-each"] if verifies else []
        self.toolchains = toolchains(options)
        self.levels = [f"-O{level}" for level in options.levels or "02"]
        self.clang_flags = shlex.split(options.cflags)
        self.variants = [shlex.split(flags) for flags in options.llc_flags or [""]]

    def test(self, program: Program) -> list[Result]:
        """Tests every build of one program."""
        return [result for toolchain in self.toolchains
                for result in self.test_on(toolchain, program)]

    def test_on(self, toolchain: Toolchain, program: Program) -> Iterator[Result]:
        """Tests every build of one program for one target."""
        program = program._replace(flags=(*program.flags, *self.clang_flags))
        for level in self.levels:
            for flags in self.variants:
                name = " ".join([program.name, toolchain.target.name, level, *flags])
                try:
                    problem = self.find_problem(toolchain, program, level, flags)
                    yield Result(Verdict.FAILED if problem else Verdict.PASSED, name, problem)
                except StepFailed as error:
                    verdict = Verdict.FAILED if self.options.strict else Verdict.SKIPPED
                    yield Result(verdict, name, f"no reference: {error}")

    def reference(self, toolchain: Toolchain, program: Program, level: str) -> Outcome:
        """What the program should do."""
        return toolchain.reference(program, level)

    def find_problem(self, toolchain: Toolchain, program: Program, level: str,
                     flags: list[str]) -> str:
        """What is wrong with one build, if anything. Raises StepFailed if the reference fails."""
        expected = self.reference(toolchain, program, program.reference_level or level)
        stated = program.sources[0].with_name(program.sources[0].name + ".expected")
        if stated.exists() and stated.read_bytes().decode("latin-1") != expected.output:
            raise StepFailed(f"its output differs from {stated.name}")
        modules = toolchain.modules(program, level)
        if self.options.warm:
            return ""

        try:
            actual = self.build_and_run(toolchain, program, modules, level, flags)
        except StepFailed as error:
            problem = str(error)
        else:
            # The last word belongs to the reference that was built from the very same IR.
            problem = difference(actual, expected) and difference(
                actual, self.reference(toolchain, program, level))
        if not problem:
            return ""
        driver = "dagwood-c++" if program.is_cxx else "dagwood-cc"
        reproduce = [self.options.llc.with_name(driver), f"--target={toolchain.target.name}",
                     level, *(f"-mllvm={flag}" for flag in ["-verify-each", *flags]), *modules,
                     *LIBRARIES, "--run", "--", *program.arguments]
        return f"{problem}\n$ {shlex.join(map(str, reproduce))}"

    def back_end_command(self, toolchain: Toolchain, level: str, flags: list[str], module: Path,
                         output: Path) -> Command:
        """Compiles one module with Dagwood."""
        return [self.options.llc, f"-march={toolchain.target.name}", *self.checks,
                level.replace("s", "2"), *flags, module, "-o", output]

    def build_and_run(self, toolchain: Toolchain, program: Program, modules: list[Path],
                      level: str, flags: list[str]) -> Outcome:
        """What Dagwood's build does."""
        with tempfile.TemporaryDirectory() as folder:
            outputs = [Path(folder, f"{module.stem}.s") for module in modules]
            for module, output in zip(modules, outputs):
                run_step(self.back_end_command(toolchain, level, flags, module, output))
            patient = program._replace(seconds=program.seconds * SLOWDOWN)
            return toolchain.link_and_run(outputs, patient, Path(folder))
