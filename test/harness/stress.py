"""Checks the stress shapes: right at a middling size, and compiled on a small stack when huge."""

import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from . import compare
from .cache import Cache
from .process import StepFailed, run_step
from .runner import Result, Verdict, entry_point, make_parser, run_all
from .shapes import SHAPES, module_text
from .toolchain import Program

WITH_SMALL_STACK = ["prlimit", f"--stack={512 * 1024}"]


def compile_huge(comparison: compare.Comparison, shape: str, size: int) -> Iterator[Result]:
    """Compiles a shape on a stack that any recursion over the input would overflow."""
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, f"{shape}.ll")
        module.write_text(module_text(shape, size))
        for toolchain, level, flags in product(comparison.toolchains, comparison.levels,
                                               comparison.variants):
            name = " ".join([f"{shape}-{size}", toolchain.target.name, level, *flags])
            try:
                run_step([*WITH_SMALL_STACK, *comparison.back_end_command(
                    toolchain, level, flags, module, module.with_suffix(".s"))])
                yield Result(Verdict.PASSED, name)
            except StepFailed as error:
                yield Result(Verdict.FAILED, name,
                             f"{error}\nthe input is: stress --print --size {size} {shape}")


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_options(parser)
    add = parser.add_argument
    add("shapes", nargs="*", default=list(SHAPES), metavar="SHAPE", help=", ".join(SHAPES))
    add("--size", type=int, default=3000, help="the size that is run (default: 3000)")
    add("--huge", type=int, default=30000, help="the size that is only compiled (default: 30000)")
    add("--print", action="store_true", help="only print the IR")
    options = parser.parse_intermixed_args()
    for shape in set(options.shapes) - set(SHAPES):
        parser.error(f"no shape is named '{shape}'")
    if min(options.size, options.huge) < 1:
        parser.error("a size is at least 1")
    if options.print:
        print(*(module_text(shape, options.size) for shape in options.shapes), end="")
        return 0

    def test(shape: str) -> list[Result]:
        # The allocation checker follows each value through each block, which is N * N in a nest.
        comparison = compare.Comparison(options, verifies=shape != "nest")
        name = f"{shape}-{options.size}"
        source = Cache(options.cache).text(f"{name}.ll", module_text(shape, options.size))
        # clang's optimising back end takes minutes over some shapes.
        results = comparison.test(Program(name, (source,), reference_level="-O0",
                                          is_cxx=" personality " in source.read_text()))
        return results if options.warm else [*results, *compile_huge(comparison, shape,
                                                                     options.huge)]

    return run_all(test, options.shapes, options)
