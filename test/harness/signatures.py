"""Links Dagwood's code with the cross gcc's, in both directions, over random signatures.

A call that clang's own build gets wrong is skipped: the fault is in the IR, or in the ABI's text.
"""

import signal
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from . import compare
from .process import StepFailed, run_step
from .prototypes import SIGNIFICANT_BITS, WRONG_KEPT_VALUE, WRONG_RESULT, Batch
from .runner import TEST_FOLDER, Result, Verdict, entry_point, make_parser, number_range, run_all
from .toolchain import Program, Toolchain, version_of

SIGNATURES_PER_SEED = 50
DRIVER = TEST_FOLDER / "abi" / "main.c"


def gcc_object(toolchain: Toolchain, source: Path) -> Path:
    """One file, as the cross gcc compiles it."""
    command = [toolchain.target.gcc, "-O1", "-fno-pic", "-w", "-c"]
    key = (version_of(command[0]), command, source.read_bytes())
    return toolchain.cache.file(f"{source.stem}.o", key,
                                lambda path: run_step([*command, source, "-o", path]))


def run_calls(toolchain: Toolchain, parts: list[Path]) -> list[int]:
    """Links callers and callees, and returns the `wrongPart` of each call."""
    with tempfile.TemporaryDirectory() as folder:
        outcome = toolchain.link_and_run([gcc_object(toolchain, DRIVER), *parts],
                                         Program("signatures", ()), Path(folder))
    if outcome.status != 0:
        raise StepFailed(f"the driver {outcome.describe()}")
    return [int(line) for line in outcome.output.split()]


def describe(part: int) -> str:
    """What a `wrongPart` means."""
    if part < 0:
        return f"the call was killed ({signal.strsignal(-part)})"
    known = {WRONG_RESULT: "the result is wrong", WRONG_KEPT_VALUE: "the caller's values changed"}
    return known.get(part, f"argument {part} is wrong")


def test_side(comparison: compare.Comparison, toolchain: Toolchain, level: str, flags: list[str],
              ours: Program, theirs: Path, batch: Batch) -> Iterator[Result]:
    """Tests one direction: Dagwood compiles `ours`, and gcc compiles `theirs`."""
    name = " ".join([ours.name, toolchain.target.name, level, *flags])
    module, = toolchain.modules(ours, level)
    other = gcc_object(toolchain, theirs)
    with tempfile.TemporaryDirectory() as folder:
        assembly = Path(folder, "ours.s")
        try:
            run_step(comparison.back_end_command(toolchain, level, flags, module, assembly))
            parts = run_calls(toolchain, [assembly, other])
        except StepFailed as error:
            yield Result(Verdict.FAILED, name, f"{error}\nthe IR is {module}")
            return
    for index, part in enumerate(parts):
        details = f"{describe(part)}\n{batch.prototypes[index]}\nthe IR is {module}"
        yield Result(Verdict.FAILED, name, details) if part else Result(Verdict.PASSED, name)


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_build_options(parser)
    parser.add_argument("seeds", type=number_range, metavar="FIRST-LAST",
                        help=f"each seed gives {SIGNATURES_PER_SEED} signatures")
    parser.add_argument("--without", action="append", default=[], choices=list(SIGNIFICANT_BITS),
                        help="leave a floating-point type out; may be repeated")
    options = parser.parse_args()
    comparison = compare.Comparison(options)
    cache = comparison.toolchains[0].cache

    def test(seed: int) -> list[Result]:
        results: list[Result] = []
        for toolchain in comparison.toolchains:
            batch = Batch(seed, SIGNATURES_PER_SEED, options.without, toolchain.target.word_bits)
            sides = [cache.text(f"callers-{seed}.c", batch.text(batch.callers)),
                     cache.text(f"callees-{seed}.c", batch.text(batch.callees))]
            for level, flags, (ours, theirs) in product(comparison.levels, comparison.variants,
                                                        [sides, sides[::-1]]):
                program = Program(ours.stem, (ours,), ("-w", *comparison.clang_flags))
                results += test_side(comparison, toolchain, level, flags, program, theirs, batch)
        return results

    return run_all(test, options.seeds, options)
