"""The targets of the labs. A test that names none means these two, in every edition."""

from dagwood_cc.powerpc import POWERPC
from dagwood_cc.x86 import X86

TARGETS = [POWERPC, X86]
