"""Looks for a flag that changes clang's assembly, and that dagwood-cc ignores in silence."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Optional

from dagwood_cc.flags import ALSO_ASSEMBLER, HINTS

from . import compare
from .process import Command, Outcome, run, run_step
from .runner import TEST_FOLDER, Result, Verdict, entry_point, make_parser, run_all
from .toolchain import Toolchain

PROBE = TEST_FOLDER / "flags" / "probe.c"
GUESSED_VALUES = ("2", "32", "all")
# These make clang write something else in place of assembly, or take the next word as a value.
NOT_CODE_GENERATION = re.compile(r"-(fsyntax-only|fdriver-only|fproc-stat|module-|mllvm|mmlir)")


def flags_of(clang: str) -> list[str]:
    """Each flag of code generation that clang lists, with each value that it suggests."""
    listed = run_step([clang, "--help"]).output + run_step([clang, "--autocomplete=-"]).output
    names = sorted(set(re.findall(r"^(?:  )?(-(?:[fmg][^\s<\[]*|pg?\b))", listed, re.MULTILINE)))
    flags = []
    for name in names:
        values = [""]
        if name.endswith("="):
            suggested = run_step([clang, f"--autocomplete={name},"]).output.split()
            values = [value for value in suggested if value[0] != "-"][:12] or [*GUESSED_VALUES]
        flags += [name + value for value in values if not NOT_CODE_GENERATION.match(name)]
    return flags


def attempt(command: Command) -> Outcome:
    """Compiles the probe in a folder of its own, since some flags write further files."""
    with tempfile.TemporaryDirectory() as folder:
        return run([*command, "-S", PROBE, "-o", "-"], folder=Path(folder))


def without_comments(assembly: str) -> list[str]:
    """The lines that reach the assembler, but for the one that names the compiler."""
    lines = (re.sub(r"\s*#.*", "", line) for line in assembly.splitlines())
    return [line for line in lines if line and ".ident" not in line]


class Sweep:
    """Compares each flag with none, for one target at one level."""

    def __init__(self, toolchain: Toolchain, level: str, driver: Path) -> None:
        target = toolchain.target
        self.name = f"{target.name} {level}"
        self.clang: Command = [toolchain.clang, *target.front_end_flags(level), "-w"]
        self.dagwood: Command = [driver, f"--clang={toolchain.clang}", f"--target={target.name}",
                                 level]
        self.plain = without_comments(attempt(self.clang).output)
        self.plain_ir = attempt([*self.clang, "-emit-llvm"]).output
        self.our_plain = attempt(self.dagwood).output

    def treatment_of(self, flag: str) -> Optional[str]:
        """What Dagwood does about a flag that matters to clang; None if it does nothing."""
        ours = attempt([*self.dagwood, flag])
        if ours.status != 0:
            return "refused"
        if ours.output != self.our_plain:
            return "honoured"
        if flag.partition("=")[0] in HINTS:
            return "a hint to the driver"
        if flag.partition("=")[0] in ALSO_ASSEMBLER:
            return "given to the assembler"
        # The reader warns of anything in the IR that it neither keeps nor has on its list of hints.
        if attempt([*self.clang, flag, "-emit-llvm"]).output != self.plain_ir and not ours.errors:
            return "a hint in the IR"
        return None

    def test(self, flag: str) -> Iterator[Result]:
        """Gives a verdict, if the flag changes clang's assembly."""
        theirs = attempt([*self.clang, flag])
        if theirs.status == 0 and without_comments(theirs.output) != self.plain:
            treatment = self.treatment_of(flag)
            yield Result(Verdict.PASSED if treatment else Verdict.FAILED, f"{flag} {self.name}",
                         treatment or "it changes clang's assembly, and not Dagwood's")


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_build_options(parser)
    parser.add_argument("--only", default="", metavar="PATTERN", help="the flags that match this")
    options = parser.parse_args()
    comparison = compare.Comparison(options)
    sweeps = [Sweep(toolchain, level, options.llc.with_name("dagwood-cc"))
              for toolchain in comparison.toolchains for level in comparison.levels]
    flags = [flag for flag in flags_of(comparison.toolchains[0].clang)
             if re.search(options.only, flag)]
    return run_all(lambda flag: [result for sweep in sweeps for result in sweep.test(flag)], flags,
                   options)
