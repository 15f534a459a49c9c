"""Builds compilers with one wrong line each, and has -check-rules name the rule in every one.

The inputs are the generator's module and vectors.ll, and no compiled program is run.
"""

import os
import re
from itertools import product
from pathlib import Path

from dagwood_cc.errors import Failure
from dagwood_cc.targets import TARGETS
from dagwood_replay.page import Page
from dagwood_replay.patch import patched_files
from dagwood_replay.scratch import copy_and_patch, make
from harness.cache import Cache
from harness.runner import TEST_FOLDER, Result, Verdict, entry_point, make_parser, run_all

from .campaign import check_module
from .generator import module_text

SOURCE = TEST_FOLDER.parent
REPLAYS = {"little-endian-offset": "masked-load", "carry-as-sum": "add-into-addcarry",
           "lost-extload-chain": "expand-extload"}


def all_mutations() -> dict[str, tuple[Path, str]]:
    """Each patch, and the rule that it breaks. One in mutations/ is named for its rule."""
    replays = {name: (SOURCE / "book" / "replay" / name / "mistake.patch", rule)
               for name, rule in REPLAYS.items()}
    patches = sorted(Path(__file__).with_name("mutations").glob("*.patch"))
    return replays | {patch.stem: (patch, patch.stem) for patch in patches}


def build_mutant(build: Path, name: str, patch: Path) -> Path:
    """A dagwood-llc with `patch` applied."""
    scratch = Path("replay.d") / f"mutant-{name}"
    texts = patched_files(patch, SOURCE)
    copy_and_patch(SOURCE, build / scratch, texts)
    make(build, [f"SCRATCH={scratch}", f"PATCHED={' '.join(texts)}", "PATCHED_CXXFLAGS=-O0",
                 f"{scratch}/dagwood-llc"], Page(is_shown=False))
    return build / scratch / "dagwood-llc"


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    mutations = all_mutations()
    parser = make_parser(__doc__, build)
    add = parser.add_argument
    add("names", nargs="*", default=list(mutations), metavar="NAME", help=", ".join(mutations))
    add("-j", type=int, default=len(os.sched_getaffinity(0)), dest="jobs", metavar="N",
        help="how many compilers are built at once")
    options = parser.parse_intermixed_args()
    options.verbose = True
    for name in set(options.names) - set(mutations):
        parser.error(f"no mutation is named '{name}'")
    make(build, ["dagwood-llc"], Page(is_shown=False))
    cache = Cache(options.cache)
    modules = [cache.text("generated-1.ll", module_text(1)), Path(__file__).with_name("vectors.ll")]

    def test(name: str) -> list[Result]:
        patch, rule = mutations[name]
        try:
            llc = build_mutant(build, name, patch)
        except Failure as error:
            return [Result(Verdict.FAILED, name, str(error))]
        for target, module in product(options.target or [each.name for each in TARGETS], modules):
            outcome = check_module(llc, module, target, cache)
            found = re.search(rf"the rule '{rule}' is wrong.*?(\n  wrong: [^\n]*)+", outcome.errors,
                              re.DOTALL)
            if found and outcome.status == 1:
                return [Result(Verdict.PASSED, f"{name} on {target}", found[0])]
        return [Result(Verdict.FAILED, name, f"the rule '{rule}' was not refuted")]

    return run_all(test, options.names, options)
