"""Compiles generated modules of IR with Dagwood and with llc, and compares their checksums.

A module prints the same lines on any target with the same word, so llc's X86 build at -O0 judges
every build of Dagwood's. llc has faults of its own on such IR. A line that it disputes is put to
its other builds, and stands if one of them prints it and some X86 build, llc's or Dagwood's, does.
"""

import argparse
import shlex
import tempfile
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from dagwood_cc.powerpc import POWERPC
from dagwood_cc.target import Target
from dagwood_cc.targets import TARGETS
from dagwood_cc.tools import find_tool
from dagwood_cc.x86 import X86

from . import compare
from .generator.program import FUNCTIONS, module_text
from .process import StepFailed, run_step
from .runner import Result, Verdict, entry_point, make_parser, number_range, run_all
from .toolchain import Program, version_of
from .workarounds import respelled_module, with_unaligned_moves

# Without the first flag, llc converts integers of 65 to 128 bits with functions that a 32-bit
# libgcc lacks.
LLC_FLAGS = ["-expand-fp-convert-bits=64", "-relocation-model=static"]
OPT_FLAGS = ["-S", "-passes=function(sroa,early-cse,instcombine<no-verify-fixpoint>)"]


class Build(NamedTuple):
    """A target and a level, and whether opt rewrites the module first."""

    target: Target
    level: str
    after_opt: bool = False

    def __str__(self) -> str:
        return f"{self.target.name} {self.level}" + " (after opt)" * self.after_opt


def references_for(target: Target) -> list[Build]:
    """llc's builds, in the order in which they are asked. Most seeds need only the first.

    The last gets round faults that all the others share, since llc then sees other IR.
    """
    judges = [X86, POWERPC] if target.word_bits == 32 else [target]
    return [*(Build(judge, level) for judge in judges for level in ("-O0", "-O2")),
            Build(judges[0], "-O2", after_opt=True)]


def text_for(seed: int, target: Target, is_rich: bool = False) -> str:
    """The module with this seed, for this target."""
    return module_text(seed, target.triple, target is POWERPC, target.word_bits, is_rich)


class Trial:
    """The builds of one seed."""

    def __init__(self, seed: int, comparison: compare.Comparison) -> None:
        is_rich = comparison.options.vectors
        self.name = f"vectors-{seed}" if is_rich else f"module-{seed}"
        self.comparison = comparison
        self.tools = comparison.toolchains[0]
        self.modules = {
            target: self.tools.cache.text(f"{self.name}.ll", text_for(seed, target, is_rich))
            for target in TARGETS}

    def checksums(self, target: Target, assembly: Path) -> list[str]:
        """Links and runs. Raises StepFailed unless each function prints its line."""
        outcome = self.tools._replace(target=target).link_and_run(
            [assembly], Program(self.name, (), seconds=2), assembly.parent)
        lines = outcome.output.splitlines()
        if outcome.status != 0 or len(lines) != FUNCTIONS:
            raise StepFailed(f"the program {outcome.describe()} after {len(lines)} lines")
        return lines

    def ours(self, build: Build, flags: list[str]) -> list[str]:
        """What Dagwood's build prints."""
        with tempfile.TemporaryDirectory() as folder:
            assembly = Path(folder, "ours.s")
            run_step(self.comparison.back_end_command(
                self.tools._replace(target=build.target), build.level, flags,
                self.modules[build.target], assembly))
            return self.checksums(build.target, assembly)

    def theirs(self, build: Build) -> list[str]:
        """What llc's build prints, which is nothing if llc or the program fails."""
        llc, opt = self.comparison.options.reference, self.comparison.options.opt
        flags = [build.level, *LLC_FLAGS, *(["-mattr=+sse2"] if build.target is X86 else [])]
        text = respelled_module(self.modules[build.target].read_text(), build.target is POWERPC)

        def record(path: Path) -> None:
            module, assembly = path.with_name("module.ll"), path.with_name("module.s")
            module.write_text(text)
            if build.after_opt:
                run_step([opt, *OPT_FLAGS, module, "-o", module])
            assembly.write_text(
                with_unaligned_moves(run_step([llc, *flags, module, "-o", "-"]).output))
            path.write_text("\n".join(self.checksums(build.target, assembly)))

        key = (version_of(llc), build.after_opt and (version_of(opt), OPT_FLAGS), flags, text)
        with suppress(StepFailed):
            return self.tools.cache.file("checksums", key, record).read_text().splitlines()
        return []

    def witness(self, line: str, target: Target) -> str:
        """The first build of llc's that bears out a line of Dagwood's, if any does."""
        witness = next((each for each in references_for(target) if line in self.theirs(each)), None)
        if witness and witness.target is target is POWERPC:
            # Two PowerPC builds may share a mistake about byte order, so they are not enough.
            with suppress(StepFailed):
                if line in self.ours(Build(X86, "-O0"), []):
                    return str(witness)
            return ""
        return str(witness or "")

    def judge(self, build: Build, flags: list[str]) -> tuple[Verdict, str]:
        """The verdict on one build of Dagwood's, and the reason for it."""
        try:
            lines = self.ours(build, flags)
        except StepFailed as error:
            return Verdict.FAILED, str(error)
        references = references_for(build.target)
        first = self.theirs(references[0])
        witnesses = {line: self.witness(line, build.target) for line in lines if line not in first}
        wrong = [line for line in witnesses if not witnesses[line]]
        if not wrong:
            fault = f"llc's fault: its {references[0]} build {'differs' if first else 'fails'}"
            return Verdict.PASSED, "\n".join(f"{fault}, but its {witness} build prints {line}"
                                             for line, witness in witnesses.items())
        report = [f"Dagwood prints {wrong[0]}"]
        for reference in references:
            theirs = self.theirs(reference)
            answer = f"prints {theirs[lines.index(wrong[0])]}" if theirs else "fails"
            report.append(f"llc's {reference} build {answer}")
        has_judge = any(self.theirs(each) for each in references if each.target is not POWERPC)
        return Verdict.FAILED if has_judge else Verdict.SKIPPED, "\n".join(report)

    def test(self, build: Build, flags: list[str]) -> Result:
        """Tests one build. A failure comes with the command that repeats it."""
        verdict, details = self.judge(build, flags)
        if verdict is Verdict.FAILED:
            command = [self.comparison.options.llc.with_name("dagwood-cc"),
                       f"--target={build.target.name}", build.level,
                       *(f"-mllvm={flag}" for flag in ["-verify-each", *flags]),
                       self.modules[build.target], "-lm", "--run"]
            details += f"\n$ {shlex.join(map(str, command))}"
        return Result(verdict, " ".join([self.name, str(build), *flags]), details)


def parse_options(build: Path) -> argparse.Namespace:
    """Reads the command line."""
    parser = make_parser(__doc__, build)
    compare.add_build_options(parser)
    add = parser.add_argument
    add("seeds", type=number_range, metavar="FIRST-LAST", help="each seed gives one module")
    add("--reference", default=find_tool("llc-19", "llc"), metavar="LLC",
        help="the llc to compare with")
    add("--opt", default=find_tool("opt-19", "opt"), help="the opt that goes with it")
    add("--vectors", action="store_true", help="make most values vectors")
    add("--print", action="store_true", help="only print the IR, for the one --target or for X86")
    options = parser.parse_args()
    if options.print and len(options.target or ()) > 1:
        parser.error("--print takes one --target")
    return options


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    options = parse_options(build)
    comparison = compare.Comparison(options)
    targets = [toolchain.target for toolchain in comparison.toolchains]
    if options.print:
        for seed in options.seeds:
            print(text_for(seed, targets[0] if options.target else X86, options.vectors), end="")
        return 0

    def test(seed: int) -> list[Result]:
        trial = Trial(seed, comparison)
        return [trial.test(Build(target, level), flags) for target, level, flags
                in product(targets, comparison.levels, comparison.variants)]

    return run_all(test, options.seeds, options)
