"""Random programs from Csmith. Each prints a checksum, and has no undefined behaviour."""

from pathlib import Path

from .cache import Cache
from .process import run_step
from .toolchain import Program, version_of


def csmith_program(seed: int, cache: Cache) -> Program:
    """The program with this seed."""
    def generate(path: Path) -> None:
        # Csmith leaves a file in its working folder.
        run_step(["csmith", "--seed", str(seed), "--output", path.name], path.parent)

    source = cache.file(f"csmith-{seed}.c", version_of("csmith"), generate)
    # Most of these programs finish at once, and nearly all the others never do.
    return Program(f"csmith-{seed}", (source,), ("-w", "-I/usr/include/csmith"), seconds=1,
                   reference_level="-O0")
