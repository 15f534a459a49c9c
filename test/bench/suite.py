"""The workloads: programs that run long enough to time, and print a result that can be checked."""

import os
from pathlib import Path

from harness.duktape import duktape_program
from harness.toolchain import Program, Toolchain

FOLDER = Path(__file__).resolve().parent / "workloads"
NAMES = sorted(path.stem for path in FOLDER.iterdir() if path.suffix in (".c", ".js"))

# Each run takes about half a second. QEMU is slowest at floating point and at indirect branches.
NATIVE_ROUNDS = 32
EMULATED_ROUNDS = 10
SLOW_EMULATED_ROUNDS = {"duktape": 3, "hashmap": 5, "jpeg": 1, "matrices": 1, "orbits": 1,
                        "sprintf": 4}


def workload(name: str, toolchain: Toolchain) -> Program:
    """A workload, sized for the way that its target runs on this machine."""
    native = os.uname().machine in toolchain.target.native_hosts
    rounds = NATIVE_ROUNDS if native else SLOW_EMULATED_ROUNDS.get(name, EMULATED_ROUNDS)
    script = FOLDER / f"{name}.js"
    if script.exists():
        return duktape_program([toolchain.cache.text("rounds.js", f"var rounds = {rounds};"),
                                script])
    return Program(name, (FOLDER / f"{name}.c",), ("-w", "-DNDEBUG"), (str(rounds),))
