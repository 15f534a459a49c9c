"""What the driver has to know about a target."""

import os
import shutil
from collections.abc import Callable
from typing import NamedTuple, Optional

HOST = os.uname().machine


class Target(NamedTuple):
    """The names and tools of one target."""

    name: str  # As -march and --target spell it.
    triple: str  # The prefix of the cross tools.
    architectures: tuple[str, ...]  # Other names, which may also begin a triple.
    clang_flags: tuple[str, ...]
    emulator: str
    native_hosts: tuple[str, ...]  # Machines that need no emulator, as `uname -m` names them.
    debian_architecture: str
    loader: str
    adapt_to_emulator: Optional[Callable[[str], None]] = None
    header: Optional[str] = None  # In this package: what corrects clang's C for the target.
    word_bits: int = 32
    makes_pie: bool = False  # Programs are position-independent unless a flag says otherwise.

    @property
    def is_host(self) -> bool:
        """Whether this machine's own compiler and libraries are for the target."""
        return HOST == self.triple.partition("-")[0]

    @property
    def gcc(self) -> str:
        """The gcc that assembles and links."""
        return "gcc" if self.is_host else f"{self.triple}-gcc"

    @property
    def gxx(self) -> str:
        """The g++ that links C++."""
        return self.gcc.removesuffix("gcc") + "g++"

    def front_end_flags(self, level: str) -> list[str]:
        """Flags that make clang print the IR that suits Dagwood best."""
        relocation = "-fPIE" if self.makes_pie else "-fno-pic"
        return [f"--target={self.triple}", *self.clang_flags, level, relocation]

    def flags_for_c(self) -> list[str]:
        """Flags that put the target's header before a source, as one of the system's.

        With -include, it would take the first place, which a precompiled header has to have.
        """
        folder = os.path.join(os.path.dirname(os.path.abspath(__file__)), "include")
        return ["-idirafter", folder, "-imacros", self.header] if self.header else []

    def ready_to_run(self, program: str) -> list[str]:
        """Prepares a statically linked program for this machine, and returns its command."""
        if HOST in self.native_hosts:
            return [program]
        if self.adapt_to_emulator:
            self.adapt_to_emulator(program)
        return [self.emulator, program]

    def with_loader(self, program: str) -> list[str]:
        """The same for a dynamically linked program, whose folder is a temporary one."""
        root = f"/usr/{self.triple}"
        if self.is_host:
            return [program]
        # Debian keeps the libraries of a cross compiler in a folder of their own.
        folder = os.path.dirname(program)
        path = ":".join(filter(None, [folder, os.environ.get("LD_LIBRARY_PATH"), f"{root}/lib"]))
        if HOST in self.native_hosts:
            return [f"{root}/lib/{self.loader}", "--library-path", path, program]
        if self.adapt_to_emulator:
            self.adapt_to_emulator(shutil.copy(f"{root}/lib/libm.so.6", folder))
        return [self.emulator, "-L", root, "-E", f"LD_LIBRARY_PATH={path}", program]
