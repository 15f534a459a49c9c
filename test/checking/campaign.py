"""Runs dagwood-llc -check-rules over many inputs, and adds up the verdicts for each rule."""

import argparse
import os
import re
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from threading import Lock
from typing import Union

from harness.cache import Cache
from harness.csmith import csmith_program
from harness.process import Outcome, StepFailed, run, run_step
from harness.runner import (Result, Verdict, entry_point, make_parser, number_range, run_all,
                            toolchains)
from harness.toolchain import Program, Toolchain, version_of

from .generator import module_text

COLUMNS = ("proved", "reduced", "refuted", "timed-out", "not-modelled")
SECONDS_PER_MODULE = 3600
# A generated module is checked in pieces, so that one seed keeps several cores busy.
SHARES = 6
# Both targets have instructions for these. RuleCheckerTest fires them on a target that has not.
FOR_OTHER_TARGETS = ("lower-bswap", "lower-ctlz", "lower-sign-bit", "lower-uint-to-fp")

Input = Union[Path, Program]


def generated_modules(seed: int, cache: Cache) -> list[Path]:
    """Files that between them hold the generator's module with this seed."""
    texts = [module_text(seed, slice(first, None, SHARES)) for first in range(SHARES)]
    return [cache.text(f"generated-{seed}.{number}.ll", text) for number, text in enumerate(texts)]


def check_module(llc: Path, module: Path, target: str, cache: Cache, *flags: str) -> Outcome:
    """Checks one module. Answers are shared with every other run of the same Z3."""
    queries = cache.folder / "queries" / re.sub(r"\W+", "-", version_of("z3"))
    return run([llc, f"-march={target}", "-check-rules", f"-check-queries={queries}", *flags,
                "-stop-after=combine2", module, "-o", os.devnull], SECONDS_PER_MODULE)


def checked_rules(llc: Path) -> list[str]:
    """The name of every combine and every legalizer step."""
    rows = [line.split() for line in run_step([llc, "-list-rules"]).output.splitlines()]
    return [row[0] for row in rows if row[1] in ("combine1", "legalize")]


class Campaign:
    """The verdicts so far."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.lock = Lock()

    def modules(self, source: Input, toolchain: Toolchain) -> list[Path]:
        """The IR of an input."""
        if isinstance(source, Path):
            return [source]
        return [module for level in self.options.levels or ["2"]
                for module in toolchain.modules(source, f"-O{level}")]

    def test(self, job: tuple[Toolchain, Input]) -> list[Result]:
        """Checks one input for one target, and counts its firings."""
        toolchain, source = job
        try:
            return [self.test_module(module, toolchain)
                    for module in self.modules(source, toolchain)]
        except StepFailed as error:
            return [Result(Verdict.SKIPPED, source.name, str(error))]

    def test_module(self, module: Path, toolchain: Toolchain) -> Result:
        """Checks one module. One that the compiler refuses anyway is skipped."""
        llc, target = self.options.llc, toolchain.target.name
        name = f"-march={target} {module}"
        outcome = check_module(llc, module, target, toolchain.cache,
                               f"-check-effort={self.options.effort}")
        complaints, _, table = outcome.errors.partition("=== Firings checked ===")
        with self.lock:
            for numbers, rule in re.findall(r"^((?: +\d+){5})  (\w\S*)$", table, re.MULTILINE):
                self.counts[rule].update(dict(zip(COLUMNS, map(int, numbers.split()))))
        if outcome.status == 0:
            return Result(Verdict.PASSED, name)
        is_refused = (not module.name.startswith("generated-") and "' is wrong" not in complaints
                      and run([llc, f"-march={target}", module, "-o", os.devnull]).status == 1)
        return Result(Verdict.SKIPPED if is_refused else Verdict.FAILED, name,
                      complaints or f"dagwood-llc {outcome.describe()}: {table.splitlines()[-1:]}")

    def report(self) -> list[str]:
        """Prints the rules that are not wholly proved, and returns those that never fired."""
        rules = checked_rules(self.options.llc)
        doubtful = [rule for rule, row in self.counts.items() if row["proved"] < sum(row.values())]
        silent = [rule for rule in rules if rule not in (*self.counts, *FOR_OTHER_TARGETS)]
        rows = {rule: self.counts[rule]
                for rule in sorted(self.counts if self.options.verbose else doubtful)}
        rows["(all)"] = sum(self.counts.values(), Counter[str]())
        print(*(f"{column:>12}" for column in COLUMNS), " rule")
        for rule, row in rows.items():
            print(*(f"{row[column]:12}" for column in COLUMNS), f" {rule}")
        print(f"{len(self.counts)} of {len(rules)} rules fired, and "
              f"{len(self.counts) - len(doubtful)} had every firing proved at full width")
        return silent


def inputs(options: argparse.Namespace, parser: argparse.ArgumentParser) -> list[Input]:
    """What the command line names."""
    cache = Cache(options.cache)
    found: list[Input] = [module for seed in options.seeds
                          for module in generated_modules(seed, cache)]
    for path in options.paths:
        files = sorted([*path.rglob("*.ll"), *path.rglob("*.c")]) if path.is_dir() else [path]
        if not files or not path.exists():
            parser.error(f"{path}: no C or IR file there")
        found += [file if file.suffix == ".ll" else Program(file.name, (file,), ("-w",))
                  for file in files]
    found += [csmith_program(seed, cache) for seed in options.csmith]
    if not found:
        parser.error("nothing to check: give files, folders, --seeds or --csmith")
    return found


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a .c or .ll file, or a folder of them")
    add("--seeds", type=number_range, default=(), metavar="FIRST-LAST",
        help="check the generator's modules with these seeds")
    add("--csmith", type=number_range, default=(), metavar="FIRST-LAST",
        help="check the Csmith programs with these seeds")
    add("--print", type=int, metavar="SEED", help="only print the generator's module")
    add("--every-rule", action="store_true", help="fail if some rule never fires")
    add("--effort", type=int, default=1, metavar="N", help="as dagwood-llc's -check-effort")
    add("-O", action="append", dest="levels", choices=list("0123s"),
        help="clang's level for C; may be repeated (default: -O2)")
    add("-j", type=int, default=len(os.sched_getaffinity(0)), dest="jobs", metavar="N",
        help="how many inputs are checked at once")
    add("-v", action="store_true", dest="verbose", help="list every input and every rule")
    options = parser.parse_intermixed_args()
    if options.print is not None:
        print(module_text(options.print), end="")
        return 0
    campaign = Campaign(options)
    # One target goes after the other, and finds most of its queries answered.
    status = run_all(campaign.test, product(toolchains(options), inputs(options, parser)), options)
    silent = campaign.report()
    if silent and options.every_rule:
        print("FAIL these rules never fired; give each a line in test/checking/patterns.txt, or a "
              "function in vectors.ll:", *silent)
        return 1
    return status
