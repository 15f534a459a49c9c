"""The list of targets."""

from .errors import Failure, UsageError
from .powerpc import POWERPC
from .target import HOST, Target
from .x86 import X86
from .x86_64 import X86_64

TARGETS = [
    POWERPC,
    X86,  # ch08
    X86_64,  # ch19
]
# The last one that runs on this machine as it is; on any other machine, the last one.
DEFAULT_TARGET = ([each for each in TARGETS if HOST in each.native_hosts] or TARGETS)[-1]


def find_target(name: str) -> Target:
    """Finds a target by its name, its architecture or a Linux triple."""
    architecture, _, system = name.partition("-")
    for target in TARGETS:
        if name == target.name:
            return target
        if architecture in (target.name, *target.architectures):
            if not system or f"-{system}".endswith(("-linux", "-linux-gnu")):
                return target
    known = " or ".join(target.name for target in TARGETS)
    raise UsageError(f"unknown target '{name}'; choose {known}")


def with_width(target: Target, flag: str) -> Target:
    """The mode of a target's machine that -m32 or -m64 asks for."""
    machine = target.name.removesuffix("-64")
    wanted = machine + "-64" if flag == "-m64" else machine
    for mode in TARGETS:
        if mode.name == wanted:
            return mode
    raise Failure(f"{flag}: {target.name} has no such mode; leave the flag out")
