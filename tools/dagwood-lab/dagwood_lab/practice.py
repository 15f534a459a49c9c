"""The commands with which a student looks at one test: `run` and `extract`."""

import argparse
import sys
from pathlib import Path
from typing import Optional

from dagwood_cc.errors import Failure, UsageError
from dagwood_cc.target import Target

from .bench import Bench, Compiler
from .cases import Case, find_case, read_cases
from .counts import accesses, instructions, measure
from .sandbox import SLOW, Miss
from .targets import EVERY_TARGET, Venue


def chosen_cases(test: str, venue: Venue) -> list[Case]:
    """The functions that FILE or FILE:FUNCTION names."""
    file, colon, name = test.rpartition(":")
    if colon and not Path(test).exists():
        return [find_case(Path(file), name, venue)]
    return read_cases(Path(test), venue)


def chosen_targets(name: Optional[str], case: Case) -> list[Target]:
    """The target that was asked for, or else the test's own."""
    return [each for each in EVERY_TARGET if each.name == name] or case.targets


def extract(arguments: argparse.Namespace, venue: Venue, bench: Bench) -> None:
    """Prints one test as IR."""
    case, *others = chosen_cases(arguments.test, venue)
    if others:
        raise UsageError(f"name one function, as in {arguments.test}:{case.name}")
    target = chosen_targets(arguments.target, case)[0]
    try:
        print(bench.job(case, target).module if case.is_c else case.sized(arguments.size), end="")
    except Miss as miss:
        raise Failure(f"{case.path}: {miss}") from None


def run_one(case: Case, target: Target, flags: list[str], bench: Bench, compiler: Compiler) -> str:
    """Compiles and runs one function, and returns what there is to say if it is right."""
    job = bench.job(case, target)
    outcome = compiler.attempt(job, "-verify-each", *case.flags_to_run, *flags, limits=SLOW)
    print(outcome.errors, end="", file=sys.stderr, flush=True)
    bench.verify(job, outcome.output, compiler.sandbox)
    if job.program:
        return "right"
    if case.limit and not case.is_about_growth:
        most, unit = case.limit
        count = measure(unit, outcome.output, job.output, target)
        if count > most:
            raise Miss(f"right, but expected {case.claim}, and got {count}")
        return f"right in {job.call_count} calls; {count} of {case.claim}"
    if job.output != "assembly":
        units = ["links"] if job.output == "dag" else ["instructions", "live values"]
        return f"right in {job.call_count} calls; " + ", ".join(
            f"{unit} {measure(unit, outcome.output, job.output, target)}" for unit in units)
    counts = (f"right in {job.call_count} calls; instructions {len(instructions(outcome.output))}, "
              f"memory accesses {len(accesses(outcome.output, target))}")
    if case.is_c and target.name == "x86":
        tally = bench.tally(job, outcome.output, compiler.sandbox)
        return f"{counts}; it ran {tally.steps} instructions and {tally.accesses} accesses"
    return counts


def run(arguments: argparse.Namespace, venue: Venue, bench: Bench, compiler: Compiler) -> bool:
    """Runs tests with the build's own compiler, and returns whether all are right."""
    is_right = True
    for case in chosen_cases(arguments.test, venue):
        for target in chosen_targets(arguments.target, case):
            try:
                verdict = run_one(case, target, arguments.llc_flags, bench, compiler)
            except Miss as miss:
                verdict, is_right = str(miss), False
            print(f"{case.name} on {target.name}: {verdict}", flush=True)
    return is_right
