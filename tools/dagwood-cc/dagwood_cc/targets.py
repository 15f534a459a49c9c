"""The list of targets."""

from .errors import UsageError
from .powerpc import POWERPC
from .target import Target
from .x86 import X86

TARGETS = [
    POWERPC,
    X86,  # ch08
]
DEFAULT_TARGET = TARGETS[-1]


def find_target(name: str) -> Target:
    """Finds a target by its name, its architecture or a Linux triple."""
    architecture, _, system = name.partition("-")
    for target in TARGETS:
        if architecture in (target.name, *target.architectures):
            if not system or f"-{system}".endswith(("-linux", "-linux-gnu")):
                return target
    known = " or ".join(target.name for target in TARGETS)
    raise UsageError(f"unknown target '{name}'; choose {known}")
