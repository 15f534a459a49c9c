"""What the test programs share: their common options, parallel work and the closing count."""

import argparse
import enum
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from dagwood_cc.errors import Failure
from dagwood_cc.targets import TARGETS, find_target
from dagwood_cc.tools import find_clang

from .cache import Cache
from .process import StepFailed
from .toolchain import Toolchain

Job = TypeVar("Job")
TEST_FOLDER = Path(__file__).resolve().parent.parent


class Verdict(enum.Enum):
    """The ways in which a test ends. A skipped test is one that the reference cannot judge."""

    PASSED = "PASS"
    FAILED = "FAIL"
    SKIPPED = "SKIP"


class Result(NamedTuple):
    """The verdict on one test, and the reason for it."""

    verdict: Verdict
    name: str
    details: str = ""


def number_range(text: str) -> range:
    """Reads N or FIRST-LAST."""
    first, _, last = text.partition("-")
    numbers = range(int(first), int(last or first) + 1)
    if not numbers:
        raise ValueError(text)
    return numbers


def make_parser(description: str, build: Path) -> argparse.ArgumentParser:
    """A parser for the options that every runner has."""
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--target", action="append", help="one target; may be repeated (default: all)")
    add("--llc", type=lambda name: Path(name).absolute(), default=build / "dagwood-llc",
        help="the dagwood-llc to use (default: this build's)")
    add("--clang", default=os.environ.get("DAGWOOD_CLANG"), help="the front end and reference")
    add("--pie", action="store_true",
        help="build position-independent, dynamically linked programs")
    add("--cache", type=Path, default=os.environ.get("DAGWOOD_CACHE", build / "cache"),
        help="where IR and reference results are kept (default: $DAGWOOD_CACHE or build/cache)")
    return parser


def toolchains(options: argparse.Namespace) -> list[Toolchain]:
    """One toolchain for each target that was asked for."""
    targets = [find_target(name) for name in options.target] if options.target else TARGETS
    cache = Cache(options.cache)
    return [Toolchain(target, find_clang(options.clang), cache, options.pie) for target in targets]


def run_all(test: Callable[[Job], list[Result]], jobs: Iterable[Job],
            options: argparse.Namespace) -> int:
    """Runs every job, reports in order, and returns the exit status."""
    counts: Counter[Verdict] = Counter()
    with ThreadPoolExecutor(max(options.jobs, 1)) as pool:
        for results in pool.map(test, jobs):
            for result in results:
                counts[result.verdict] += 1
                if result.verdict is Verdict.FAILED or options.verbose:
                    reason = ": " + result.details.replace("\n", "\n    ") if result.details else ""
                    print(f"{result.verdict.value} {result.name}{reason}", flush=True)
    print(", ".join(f"{counts[verdict]} {verdict.name.lower()}" for verdict in Verdict))
    return 1 if counts[Verdict.FAILED] else 0


def entry_point(body: Callable[[Path], int]) -> Callable[[str, str], int]:
    """Turns a function of the build folder into the `main` that the launcher calls."""
    def main(build: str, _version: str) -> int:
        try:
            return body(Path(build))
        except (Failure, StepFailed, OSError) as error:
            print(f"{Path(sys.argv[0]).name}: error: {error}", file=sys.stderr)
            return error.status if isinstance(error, Failure) else 1
        except KeyboardInterrupt:
            return 130
    return main
