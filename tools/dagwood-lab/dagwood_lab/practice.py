"""The commands with which a student looks at one test: `run` and `extract`."""

import argparse
import sys
from pathlib import Path

from dagwood_cc.errors import Failure, UsageError
from dagwood_cc.target import Target
from dagwood_cc.targets import find_target

from .bench import Bench, Compiler
from .cases import Case, find_case, read_cases
from .counts import accesses, instructions
from .sandbox import SLOW, Miss
from .targets import TARGETS


def chosen_cases(test: str) -> list[Case]:
    """The functions that FILE or FILE:FUNCTION names."""
    file, colon, name = test.rpartition(":")
    if colon and not Path(test).exists():
        return [find_case(Path(file), name)]
    return read_cases(Path(test))


def extract(arguments: argparse.Namespace, bench: Bench) -> None:
    """Prints one test as IR."""
    case, *others = chosen_cases(arguments.test)
    if others:
        raise UsageError(f"name one function, as in {arguments.test}:{case.name}")
    target = find_target(arguments.target) if arguments.target else case.targets[0]
    try:
        print(bench.job(case, target).module if case.is_c else case.sized(arguments.size), end="")
    except Miss as miss:
        raise Failure(f"{case.path}: {miss}") from None


def run_one(case: Case, target: Target, flags: list[str], bench: Bench, compiler: Compiler) -> str:
    """Compiles and runs one function, and returns what there is to say if it is right."""
    job = bench.job(case, target)
    outcome = compiler.attempt(job, "-verify-each", *flags, limits=SLOW)
    print(outcome.errors, end="", file=sys.stderr, flush=True)
    bench.verify(job, outcome.output, compiler.sandbox)
    counts = (f"right in {job.call_count} calls; instructions {len(instructions(outcome.output))}, "
              f"memory accesses {len(accesses(outcome.output, target))}")
    if case.is_c and target.name == "x86":
        tally = bench.tally(job, outcome.output, compiler.sandbox)
        return f"{counts}; it ran {tally.steps} instructions and {tally.accesses} accesses"
    return counts


def run(arguments: argparse.Namespace, bench: Bench, compiler: Compiler) -> bool:
    """Runs tests with the build's own compiler, and returns whether all are right."""
    is_right = True
    for case in chosen_cases(arguments.test):
        for target in [each for each in TARGETS if each.name == arguments.target] or case.targets:
            try:
                verdict = run_one(case, target, arguments.llc_flags, bench, compiler)
            except Miss as miss:
                verdict, is_right = str(miss), False
            print(f"{case.name} on {target.name}: {verdict}", flush=True)
    return is_right
