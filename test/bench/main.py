"""Measures Dagwood beside llc, on the same IR and in one run."""

import argparse
import shlex
import tempfile
from itertools import product
from pathlib import Path
from statistics import geometric_mean

from dagwood_cc.targets import DEFAULT_TARGET
from dagwood_cc.tools import find_tool
from harness.duktape import duktape_program
from harness.process import Command, StepFailed, run_step
from harness.runner import entry_point, make_parser, toolchains
from harness.shapes import SHAPES, module_text
from harness.toolchain import Toolchain, version_of

from .measure import Ratio, alternate, ratios, typical
from .own_source import own_module
from .report import Table, bar_chart
from .suite import NAMES, workload

SMALL, LARGE = 3000, 30000


class Bench:
    """The measurements for one target. Each returns the ratios that go in the plot."""

    def __init__(self, options: argparse.Namespace, toolchain: Toolchain, folder: Path) -> None:
        self.options = options
        self.toolchain = toolchain
        self.target = toolchain.target
        self.folder = folder

    def dagwood(self, module: Path, output: Path, *flags: str) -> Command:
        """Compiles with Dagwood."""
        return [self.options.llc, f"-march={self.target.name}", *flags,
                *shlex.split(self.options.llc_flags), module, "-o", output]

    def llc(self, module: Path, output: Path, level: str) -> Command:
        """Compiles with llc."""
        model = "pic" if self.target.makes_pie or self.toolchain.makes_pie else "static"
        return [self.options.reference, f"-relocation-model={model}", level, module, "-o", output]

    def compile_time(self, title: str, module: Path) -> dict[str, float]:
        """Compiles a program's -O2 IR, text in to text out."""
        output = self.folder / f"{module.stem}.s"
        commands = {f"llc {level}": self.llc(module, output, level) for level in ("-O2", "-O0")}
        for flags in ("-O2", "-O2 -j2", "-O0"):
            commands[f"dagwood {flags}"] = self.dagwood(module, output, *flags.split())
        samples = alternate(commands, self.options.runs)
        table = Table(f"Compiling {title} for {self.target.name}", "compiler", "seconds",
                      "speed-up on -O2", "speed-up on -O0", "peak MB", "of llc -O2's")
        base = typical(samples["llc -O2"])
        for name, rounds in samples.items():
            cost = typical(rounds)
            speedups = (Ratio.of(ratios(samples[other], rounds, "wall"))
                        for other in ("llc -O2", "llc -O0"))
            table.row(name, cost.wall, *(f"{speedup:.1f}" for speedup in speedups),
                      f"{cost.megabytes:.0f}", cost.megabytes / base.megabytes)
        return {name: Ratio.of(ratios(rounds, samples["llc -O2"], "wall")).value
                for name, rounds in samples.items()}

    def build(self, name: str, compiler: str) -> tuple[Command, int]:
        """Builds a workload's -O2 IR. Returns the command to run it, and its bytes of code."""
        program = workload(name, self.toolchain)
        stem = f"{name}.{self.target.name}.{compiler}"
        objects = []
        for index, module in enumerate(self.toolchain.modules(program, "-O2")):
            assembly = self.folder / f"{stem}.{index}.s"
            if compiler == "dagwood":
                run_step(self.dagwood(module, assembly, "-O2"))
            else:
                level = compiler.removeprefix("llc")
                key = (module.parent.name, version_of(self.options.reference), level)
                assembly.write_bytes(self.toolchain.cache.file(
                    "llc.s", key, lambda path: run_step(self.llc(module, path, level))
                ).read_bytes())
            objects.append(assembly.with_suffix(".o"))
            run_step([self.target.gcc, "-c", assembly, "-o", objects[-1]])
        sections = run_step([f"{self.target.triple}-size", "-A", *objects]).output.splitlines()
        size = sum(int(line.split()[1]) for line in sections if line.startswith(".text"))
        return [*self.toolchain.link(objects, self.folder / stem), *program.arguments], size

    def run_time(self, names: list[str]) -> dict[str, float]:
        """Runs the workloads, as each back end compiles them."""
        builds = {(name, compiler): self.build(name, compiler)
                  for name in names for compiler in ("dagwood", "llc-O2")}
        samples = alternate({key: command for key, (command, _) in builds.items()},
                            self.options.runs)
        table = Table(f"Running on {self.target.name}, in processor seconds", "workload",
                      "dagwood", "llc -O2", "time to llc's", "code bytes", "size to llc's")
        times, sizes = {}, {}
        for name in names:
            ours, theirs = samples[name, "dagwood"], samples[name, "llc-O2"]
            if ours[0].output != theirs[0].output:
                raise StepFailed(f"{name} on {self.target.name} prints {ours[0].output!r}, but "
                                 f"llc's build prints {theirs[0].output!r}")
            size = builds[name, "dagwood"][1]
            times[name] = ratios(ours, theirs, "work")
            sizes[name] = size / builds[name, "llc-O2"][1]
            table.row(name, typical(ours).work, typical(theirs).work,
                      f"{Ratio.of(times[name]):.2f}", size, sizes[name])
        mean = [geometric_mean(each_round) for each_round in zip(*times.values())]
        table.row("geometric mean", "", "", f"{Ratio.of(mean):.3f}", "",
                  geometric_mean(sizes.values()))
        times["geometric mean"] = mean
        return {name: Ratio.of(rounds).value for name, rounds in times.items()}

    def scaling(self, shapes: list[str]) -> dict[str, float]:
        """Compiles each stress shape at two sizes."""
        commands = {}
        for shape, size in product(shapes, (SMALL, LARGE)):
            module = self.folder / f"{shape}-{size}.ll"
            module.write_text(module_text(shape, size))
            commands[shape, size] = self.dagwood(module, module.with_suffix(".s"), "-O2")
        samples = alternate(commands, self.options.runs)
        table = Table(f"Compiling the stress shapes for {self.target.name}, in processor seconds",
                      "shape", f"N={SMALL}", f"N={LARGE}", "growth of time", "peak MB",
                      "of memory")
        growths = {}
        for shape in shapes:
            growth = Ratio.of(ratios(samples[shape, LARGE], samples[shape, SMALL], "work"))
            small, large = typical(samples[shape, SMALL]), typical(samples[shape, LARGE])
            table.row(shape, small.work, large.work, f"{growth:.1f}", f"{large.megabytes:.0f}",
                      f"{large.megabytes / small.megabytes:.1f}")
            growths[shape] = growth.value / (LARGE / SMALL)
        return growths


def parse_options(build: Path) -> argparse.Namespace:
    """Reads the command line."""
    parser = make_parser(__doc__, build)
    add = parser.add_argument
    add("parts", nargs="*", default=["compile", "self", "run", "scaling"], metavar="PART",
        help=f"compile; self; run, or one workload ({', '.join(NAMES)}); "
             f"scaling, or one shape ({', '.join(SHAPES)}) (default: all)")
    add("--runs", type=int, default=7, help="how many runs go into each median (default: 7)")
    add("--llc-flags", default="", metavar="FLAGS", help="more flags for dagwood-llc")
    add("--reference", default=find_tool("llc-19", "llc"), metavar="LLC",
        help="the llc to compare with")
    add("--keep", type=Path, metavar="FOLDER", help="leave the assembly and the programs here")
    add("--plot", type=Path, metavar="FILE.svg", help="draw the ratios")
    options = parser.parse_intermixed_args()
    for part in set(options.parts) - {"compile", "self", "run", "scaling", *NAMES, *SHAPES}:
        parser.error(f"nothing to measure is named '{part}'")
    if options.runs < 1:
        parser.error("--runs is at least 1")
    return options


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    options = parse_options(build)
    names = [name for name in NAMES if {name, "run"} & set(options.parts)]
    shapes = [shape for shape in SHAPES if {shape, "scaling"} & set(options.parts)]
    panels = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for toolchain in toolchains(options):
            bench, target = Bench(options, toolchain, folder), toolchain.target.name
            if "compile" in options.parts:
                panels[f"{target}: time to compile Duktape (llc -O2 = 1)"] = bench.compile_time(
                    "Duktape", toolchain.modules(duktape_program([]), "-O2")[0])
            if "self" in options.parts and target == DEFAULT_TARGET.name:
                panels[f"{target}: time to compile Dagwood (llc -O2 = 1)"] = bench.compile_time(
                    "Dagwood", own_module(toolchain))
            if names:
                panels[f"{target}: run time of the code (llc -O2 = 1)"] = bench.run_time(names)
            if shapes:
                panels[f"{target}: growth of compile time (linear = 1)"] = bench.scaling(shapes)
    if options.plot:
        options.plot.write_text(bar_chart(panels))
        print(f"\nThe plot is in {options.plot.resolve()}")
    return 0
