"""Builds Duktape as a shared library, and runs its scripts linked to that and through dlopen."""

import tempfile
from pathlib import Path

from . import compare
from .duktape import FOLDER, duktape_program
from .process import StepFailed, run, run_step
from .runner import Result, Verdict, entry_point, make_parser, run_all
from .toolchain import Program, Toolchain


def build_programs(comparison: compare.Comparison, toolchain: Toolchain, program: Program,
                   level: str, folder: Path) -> dict[str, list[str]]:
    """The commands that run the driver in each way. The linker refuses any text relocation."""
    def build(source: Path, output: str, flags: list[str], *more: str) -> str:
        module, = toolchain.modules(
            program._replace(sources=(source,), flags=(*program.flags, *flags)), level)
        assembly = folder / f"{output}.s"
        run_step(comparison.back_end_command(toolchain, level, [], module, assembly))
        run_step([toolchain.target.gcc, "-Wl,-z,text", assembly, f"-L{folder}",
                  f"-Wl,-rpath,{folder}", *more, "-lm", "-o", folder / output])
        return str(folder / output)

    engine, driver = program.sources
    build(engine, "libduktape.so", ["-fPIC"], "-shared")
    linked = build(driver, "linked", ["-fPIE"], "-pie", "-lduktape")
    plugin = build(driver, "driver.so", ["-fPIC", "-Dmain=start"], "-shared", "-lduktape")
    loader = build(FOLDER / "loader.c", "loader", ["-fPIE"], "-pie")
    return {"linked": toolchain.target.with_loader(linked),
            "dlopen": [*toolchain.target.with_loader(loader), plugin]}


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_build_options(parser)
    options = parser.parse_args()
    program = duktape_program(sorted(FOLDER.glob("*.js")))
    comparison = compare.Comparison(options)

    def test(job: tuple[Toolchain, str]) -> list[Result]:
        toolchain, level = job
        name = f"libduktape.so {toolchain.target.name} {level}"
        try:
            expected = toolchain.reference(program, level)
            with tempfile.TemporaryDirectory() as folder:
                commands = build_programs(comparison, toolchain, program, level, Path(folder))
                problems = {way: compare.difference(
                    run([*command, *program.arguments], program.seconds), expected)
                    for way, command in commands.items()}
        except StepFailed as error:
            return [Result(Verdict.FAILED, name, str(error))]
        return [Result(Verdict.FAILED if problem else Verdict.PASSED, f"{name} {way}", problem)
                for way, problem in problems.items()]

    return run_all(test, [(toolchain, level) for toolchain in comparison.toolchains
                          for level in comparison.levels], options)
