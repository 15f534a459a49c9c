"""The steps from C to a running program, for one target."""

import json
import re
import shutil
import tempfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.target import Target

from .cache import Cache
from .process import Command, Outcome, StepFailed, run, run_step

LIBRARIES = ("-lm", "-latomic")


class Program(NamedTuple):
    """C, C++ or IR files that make one program, and how to run it."""

    name: str
    sources: tuple[Path, ...]
    flags: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()
    seconds: int = 5  # The reference's allowance of processor time.
    # A program whose result is the same at every level needs only this level's reference.
    reference_level: Optional[str] = None
    is_cxx: bool = False  # It needs the C++ library.


@lru_cache(maxsize=None)
def version_of(tool: str) -> str:
    """The line that tells one release of a tool from another."""
    with tempfile.TemporaryDirectory() as folder:
        return run_step([tool, "--version"], Path(folder)).output.partition("\n")[0]


def with_local_includes(source: Path) -> list[bytes]:
    """The contents of a file and of those that it includes from beside it."""
    files = [source.resolve()]
    contents = []
    for file in files:
        contents.append(file.read_bytes())
        for name in re.findall(rb'#\s*include\s*"([^"\n]+)"', contents[-1]):
            included = (file.parent / name.decode(errors="replace")).resolve()
            if included.is_file() and included not in files:
                files.append(included)
    return contents


class Toolchain(NamedTuple):
    """clang and the cross tools of one target, with a cache for what they make."""

    target: Target
    clang: str
    cache: Cache
    makes_pie: bool = False

    def front_end_flags(self, level: str) -> list[str]:
        """What clang is told, for the IR and for the reference alike."""
        return [*self.target.front_end_flags(level), *(["-fPIE"] if self.makes_pie else [])]

    def modules(self, program: Program, level: str) -> list[Path]:
        """The IR of each source file, under a name that is particular to target and level."""
        flags = [*self.front_end_flags(level), *self.target.flags_for_c(), *program.flags,
                 "-S", "-emit-llvm"]

        def module(source: Path) -> Path:
            if source.suffix == ".ll":
                return self.cache.file(source.name, (flags, source.read_bytes()),
                                       lambda path: shutil.copyfile(source, path))
            key = (version_of(self.clang), flags, with_local_includes(source))
            return self.cache.file(f"{source.stem}.ll", key,
                                   lambda path: run_step([self.clang, *flags, source, "-o", path]))
        return [module(source) for source in program.sources]

    def reference_object_command(self, module: Path, level: str, output: Path) -> Command:
        """Has clang finish the compilation that it began, with its own back end."""
        return [self.clang, *self.front_end_flags(level), "-w", "-Xclang",
                "-disable-llvm-passes", "-c", module, "-o", output]

    def link(self, inputs: Sequence[Path], output: Path, is_cxx: bool = False) -> list[str]:
        """Assembles and links a program, and returns the command that runs it."""
        driver = self.target.gxx if is_cxx else self.target.gcc
        if self.makes_pie:
            run_step([driver, "-pie", "-Wl,-z,text", *inputs, *LIBRARIES, "-o", output])
            return self.target.with_loader(str(output))
        # Linking is most of a small test's time, and gold takes half as long.
        linker = ["-fuse-ld=gold"] if shutil.which(f"{self.target.triple}-ld.gold") else []
        run_step([driver, *linker, "-static", "-no-pie", *inputs, *LIBRARIES, "-o", output])
        return self.target.ready_to_run(str(output))

    def link_and_run(self, inputs: Sequence[Path], program: Program, folder: Path) -> Outcome:
        """Links a program in a folder, and runs it there."""
        command = self.link(inputs, folder / "a.out", program.is_cxx)
        return run([*command, *program.arguments], program.seconds, folder)

    def reference(self, program: Program, level: str) -> Outcome:
        """What clang's build does. Raises StepFailed if it does not build, or does not finish."""
        modules = self.modules(program, level)

        def record(path: Path) -> None:
            with tempfile.TemporaryDirectory() as name:
                folder = Path(name)
                objects = [folder / f"{index}.o" for index in range(len(modules))]
                for module, output in zip(modules, objects):
                    run_step(self.reference_object_command(module, level, output))
                outcome = self.link_and_run(objects, program, folder)
            if outcome.status < 0:
                raise StepFailed(f"the reference {outcome.describe()}")
            path.write_text(json.dumps(outcome))

        inputs = [Path(argument).read_bytes() if Path(argument).is_file() else argument
                  for argument in program.arguments]
        key = ([module.relative_to(self.cache.folder) for module in modules], inputs,
               program.seconds)
        return Outcome(*json.loads(self.cache.file("reference.json", key, record).read_text()))
