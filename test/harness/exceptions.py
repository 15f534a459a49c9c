"""Compiles generated C++ that throws and catches, and compares what it prints with g++'s build."""

import json
import tempfile
from pathlib import Path

from . import compare
from .cache import Cache
from .process import Outcome, StepFailed, run, run_step
from .runner import Result, entry_point, make_parser, number_range, run_all
from .throwers import program_text
from .toolchain import Program, Toolchain, version_of

FLAGS = ("-std=c++17", "-w")


class ComparisonWithGcc(compare.Comparison):
    """A program prints the same on every machine, so this one's g++ is the judge for all."""

    def reference(self, toolchain: Toolchain, program: Program, level: str) -> Outcome:
        def record(path: Path) -> None:
            with tempfile.TemporaryDirectory() as folder:
                built = Path(folder, "a.out")
                run_step(["g++", *FLAGS, *program.sources, "-o", built])
                outcome = run([built], program.seconds, Path(folder))
            if outcome.status != 0:
                raise StepFailed(f"g++'s build {outcome.describe()}")
            path.write_text(json.dumps(outcome))

        key = (version_of("g++"), program.sources[0].read_bytes())
        return Outcome(*json.loads(toolchain.cache.file("g++.json", key, record).read_text()))


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_options(parser)
    parser.add_argument("seeds", type=number_range, metavar="FIRST-LAST")
    parser.add_argument("--print", action="store_true", help="only print the programs")
    options = parser.parse_args()
    if options.print:
        print(*map(program_text, options.seeds), sep="", end="")
        return 0
    comparison = ComparisonWithGcc(options)

    def test(seed: int) -> list[Result]:
        source = Cache(options.cache).text(f"throwers-{seed}.cpp", program_text(seed))
        return comparison.test(Program(source.stem, (source,), FLAGS, is_cxx=True))

    return run_all(test, options.seeds, options)
