"""Builds Duktape, a JavaScript engine of 100,000 lines, and compares what its scripts print."""

from pathlib import Path

from dagwood_cc.errors import Failure

from . import compare
from .runner import TEST_FOLDER, entry_point, make_parser, run_all
from .toolchain import Program

ENGINE = Path("/usr/share/duktape/duktape.c")
FOLDER = TEST_FOLDER / "programs" / "duktape"


def duktape_program(scripts: list[Path]) -> Program:
    """The engine and its driver, running these scripts."""
    if not ENGINE.exists():
        raise Failure(f"cannot find {ENGINE}; on Debian, run: apt-get install duktape-dev")
    return Program("duktape", (ENGINE, FOLDER / "driver.c"), (f"-I{ENGINE.parent}",),
                   tuple(str(script.resolve()) for script in scripts), seconds=60)


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_options(parser)
    parser.add_argument("scripts", nargs="*", type=Path, default=sorted(FOLDER.glob("*.js")),
                        help="JavaScript files (default: those in test/programs/duktape)")
    options = parser.parse_args()
    program = duktape_program(options.scripts)
    comparison = compare.Comparison(options)
    return run_all(lambda toolchain: list(comparison.test_on(toolchain, program)),
                   comparison.toolchains, options)
