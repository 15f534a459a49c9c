"""The entry point of dagwood-cc."""

import os
import signal
import sys
import tempfile

from .errors import Failure, UsageError
from .options import Options, Stage
from .pipeline import Pipeline
from .targets import DEFAULT_TARGET, TARGETS
from .tools import find_clang, run_tool, version_of_clang

HELP = f"""\
usage: dagwood-cc [OPTIONS] FILES [--run [-- ARGUMENTS]]

Compiles C and C++ with clang's front end and Dagwood's back end, then links with gcc.
FILES are C (.c, .i), C++ (.cpp, .cc, .cxx, .ii), IR (.ll, .bc), assembly (.s, .S), objects and
archives. dagwood-c++ is the same, but takes .c files for C++ and always links the C++ library.

  --target=NAME        {", ".join(each.name for each in TARGETS)}; default {DEFAULT_TARGET.name}
  --run                run the program, under QEMU if need be, and exit as it does
"""
HELP += "  --explore=FILE.html  write a page that steps through every rewrite\n"
HELP += """\
  -mllvm FLAG          pass FLAG to dagwood-llc
  --clang=PROGRAM      the front end; default $DAGWOOD_CLANG, clang-19 or clang
  -O0 -O1 -O2 -O3 -Os  optimise, in clang and in Dagwood; default -O0
  -E  -S  -c           stop after preprocessing, compiling or assembling
  -S -emit-llvm        write the IR that Dagwood would be given
  -o FILE              name the output
  -save-temps          keep the .ll and .s files, in the current folder
  -save-temps=obj      keep them beside the output
  -v                   print each command
  --help  --version

cc's other flags (-I, -D, -g, -W, -MD, -L, -l, -fPIC, -shared, ...) have their usual meaning.
"""


def drive(options: Options, tool_folder: str, version: str) -> int:
    """Answers a question about the compiler, or compiles."""
    if "--help" in options.switches:
        print(HELP, end="")
    elif "--version" in options.switches or ("-v" in options.switches and not options.inputs):
        # Build systems take the first number to say which flags they may use.
        front_end = version_of_clang(find_clang(options.clang))
        print(f"dagwood-cc (Dagwood) for {front_end}, version {version}")
        print(f"Target: {options.target.triple}")
    elif options.queries:
        run_tool([options.linker, *options.queries], verbose=False)
    elif not (options.inputs if options.stage == Stage.LINK else options.files):
        raise UsageError("no input files; see dagwood-cc --help")
    else:
        with tempfile.TemporaryDirectory(prefix="dagwood-") as scratch:
            return Pipeline(options, os.path.join(tool_folder, "dagwood-llc"), scratch).run()
    return 0


def main(tool_folder: str, version: str, is_cxx: bool = False) -> int:
    """Runs the command line. `tool_folder` holds dagwood-llc."""
    # Leaving by an exception, rather than dying at once, removes the temporary files.
    for fatal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(fatal) != signal.SIG_IGN:
            signal.signal(fatal, lambda number, _: sys.exit(128 + number))
    try:
        return drive(Options(sys.argv[1:], is_cxx), tool_folder, version)
    except (Failure, OSError) as error:
        if error.args:
            print(f"dagwood-cc: error: {error}", file=sys.stderr)
        return error.status if isinstance(error, Failure) else 1
