"""Compiles C and C++ programs with Dagwood and with clang, and compares exit status and output."""

from pathlib import Path
from typing import Union

from . import compare
from .cache import Cache
from .csmith import csmith_program
from .runner import Result, entry_point, make_parser, number_range, run_all
from .toolchain import Program


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_options(parser)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH",
                        help="a program, or a folder in which each .c or .cpp file is one")
    parser.add_argument("--csmith", type=number_range, default=(), metavar="FIRST-LAST",
                        help="test the Csmith programs with these seeds")
    parser.add_argument("--timeout", type=int, metavar="SECONDS",
                        help="processor time for the reference (default: 5, or 1 for Csmith)")
    options = parser.parse_intermixed_args()

    jobs: list[Union[Path, int]] = []
    for path in options.paths:
        sources = sorted([*path.glob("*.c"), *path.glob("*.cpp")]) if path.is_dir() else [path]
        if not sources or not path.exists():
            parser.error(f"{path}: no C or C++ file there")
        jobs += sources
    jobs += options.csmith
    if not jobs:
        parser.error("nothing to test: give files, folders or --csmith")
    comparison = compare.Comparison(options)

    def test(job: Union[Path, int]) -> list[Result]:
        if isinstance(job, int):
            program = csmith_program(job, Cache(options.cache))
        else:
            program = Program(job.name, (job,), is_cxx=job.suffix == ".cpp")
        return comparison.test(program._replace(seconds=options.timeout or program.seconds))

    return run_all(test, jobs, options)
