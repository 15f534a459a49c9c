"""The targets of the labs, and where a lab's tests run."""

from typing import NamedTuple

from dagwood_cc.powerpc import POWERPC
from dagwood_cc.riscv import RISCV
from dagwood_cc.target import Target
from dagwood_cc.x86 import X86

# A lab that names none means these two, in every edition.
TARGETS = [POWERPC, X86]
EVERY_TARGET = [
    *TARGETS,
    RISCV,  # ch99
]
# What llc has to be told, where IR does not say it.
LLC_FLAGS = {"x86": ["-mattr=+sse2"], "riscv64": ["-mattr=+m,+f,+d", "-target-abi=lp64d"]}


class Venue(NamedTuple):
    """The targets of a lab, and what its compiler prints: assembly, a dag or machine code."""

    targets: tuple[Target, ...] = tuple(TARGETS)
    output: str = "assembly"
