"""Builds Dagwood with Dagwood, and then with that one, and checks that all give the same code.

Stage 1 is this build. Stage 2 is an ordinary build of the same sources with CXX=dagwood-c++, which
keeps the IR and the assembly of each file. The front end would do just the same for stage 3, so
that starts from the IR. A stage for another machine runs under QEMU.
"""

import argparse
import os
import shlex
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dagwood_cc.errors import Failure
from dagwood_cc.target import Target
from dagwood_cc.targets import DEFAULT_TARGET

from .duktape import duktape_program
from .process import run_step
from .runner import TEST_FOLDER, entry_point, make_parser, toolchains
from .toolchain import Toolchain

JOBS = len(os.sched_getaffinity(0))
# clang warns of a function that libstdc++ 12 uses in its own std::stable_sort.
CXXFLAGS = "-O2 -Wno-deprecated-declarations -save-temps=obj"


def build_second_stage(driver: Path, target: Target, folder: Path) -> None:
    """Configures and makes Dagwood in a new folder."""
    settings = [f"CXX={shlex.quote(str(driver))} --target={target.name}", f"CXXFLAGS={CXXFLAGS}"]
    if not target.is_host:
        # Debian has {fmt} for this machine only, but its headers alone will do.
        settings += [f"--host={target.triple}", "FMT_CFLAGS=-DFMT_HEADER_ONLY", "FMT_LIBS=-static"]
    folder.mkdir(parents=True)
    # The make that may have started this one has its own job server and variables.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    for command in ([str(TEST_FOLDER.parent / "configure"), *settings],
                    ["make", f"-j{JOBS}", "all"]):
        if subprocess.call(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) != 0:
            raise Failure(f"stage 2 does not build; see {folder}")


class Stages:
    """The folders of one bootstrap, and the IR of every source file."""

    def __init__(self, root: Path, target: Target) -> None:
        self.root = root
        self.target = target
        self.modules = sorted(path.relative_to(root / "stage2")
                              for path in (root / "stage2").rglob("*.ll"))

    def compiler(self, stage: int) -> list[str]:
        """The command that runs a stage's dagwood-llc."""
        program = str(self.root / f"stage{stage}" / "dagwood-llc")
        return [program] if self.target.is_host else self.target.ready_to_run(program)

    def assembly(self, stage: int, module: Path) -> Path:
        """The code from which a stage is made. The stage before it wrote that."""
        return self.root / f"stage{stage}" / module.with_suffix(".s")

    def compile_with(self, stage: int) -> None:
        """Has a stage compile every file, and fails unless it gives just what stage 1 gave."""
        command = [*self.compiler(stage), f"-march={self.target.name}", "-O2"]

        def differs(module: Path) -> bool:
            output = self.assembly(stage + 1, module)
            output.parent.mkdir(parents=True, exist_ok=True)
            run_step([*command, self.root / "stage2" / module, "-o", output])
            return output.read_bytes() != self.assembly(2, module).read_bytes()

        with ThreadPoolExecutor(JOBS) as pool:
            wrong = [module for module, bad in zip(self.modules, pool.map(differs, self.modules))
                     if bad]
        if wrong:
            raise Failure(f"stage {stage} differs from stage 1 on {len(wrong)} files; compare "
                          f"{self.assembly(2, wrong[0])} and {self.assembly(stage + 1, wrong[0])}")
        print(f"Stage {stage} gives the same assembly as stage 1 for all {len(self.modules)} files")

    def link_third_stage(self) -> None:
        """Makes a program of what stage 2 wrote."""
        libraries = (run_step(["pkg-config", "--libs", "fmt"]).output.split()
                     if self.target.is_host else ["-static"])
        run_step([self.target.gxx, *(self.assembly(3, module) for module in self.modules),
                  "-pthread", *libraries, "-o", self.root / "stage3" / "dagwood-llc"])


def compare_on_duktape(stages: Stages, first: Path, toolchain: Toolchain) -> None:
    """Has each stage compile a program that is not their own source."""
    module = toolchain.modules(duktape_program([]), "-O2")[0]
    outputs = [stages.root / f"duktape-{toolchain.target.name}-stage{n}.s" for n in (1, 2, 3)]
    for command, output in zip([[str(first)], stages.compiler(2), stages.compiler(3)], outputs):
        run_step([*command, module, "-o", output])
        if output.read_bytes() != outputs[0].read_bytes():
            raise Failure(f"the stages differ on Duktape; compare {outputs[0]} and {output}")
    print(f"All three give the same assembly for Duktape on {toolchain.target.name}")


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    options = parser.parse_args()
    every = toolchains(argparse.Namespace(**{**vars(options), "target": None}))
    options.target = options.target or [DEFAULT_TARGET.name]
    for target in (toolchain.target for toolchain in toolchains(options)):
        root = build / "bootstrap.d" / target.name
        if root.exists():
            shutil.rmtree(root)
        print(f"Building stage 2 in {root / 'stage2'}", flush=True)
        build_second_stage(options.llc.with_name("dagwood-c++"), target, root / "stage2")
        stages = Stages(root, target)
        stages.compile_with(2)
        stages.link_third_stage()
        stages.compile_with(3)
        for toolchain in every:
            compare_on_duktape(stages, options.llc, toolchain)
    return 0
