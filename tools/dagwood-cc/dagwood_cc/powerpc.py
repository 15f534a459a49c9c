"""The tools of 32-bit PowerPC Linux."""

import re
import struct

from .target import Target

EXECUTABLE_SECTION = 4
MFFS = 0xFC00048E
MFFS_RESERVED_BITS = 0x001FF800


def simplify_mffs(program: str) -> None:
    """Lets a program call sin, tan and their kin under QEMU 7.2, which Debian 12 has.

    glibc uses POWER9's variants of `mffs`, knowing that older processors ignore the extra bits.
    That QEMU raises SIGILL instead, so the bits are cleared here.
    """
    with open(program, "r+b") as file:
        image = file.read()
        table, entry_size, entries = struct.unpack_from(">I10xHH", image, 32)
        for entry in range(table, table + entries * entry_size, entry_size):
            flags, start, size = struct.unpack_from(">8xI4xII", image, entry)
            if not flags & EXECUTABLE_SECTION:
                continue
            for low_byte in re.compile(b"\x8e").finditer(image, start, start + size):
                offset = low_byte.end() - 4
                word, = struct.unpack_from(">I", image, offset)
                if offset % 4 == 0 and word & 0xFC0007FF == MFFS:
                    file.seek(offset)
                    file.write(struct.pack(">I", word & ~MFFS_RESERVED_BITS))


POWERPC = Target(
    name="ppc32",
    triple="powerpc-linux-gnu",
    architectures=("ppc", "powerpc"),
    clang_flags=(),
    emulator="qemu-ppc",
    native_hosts=("ppc", "ppc64"),
    debian_architecture="powerpc",
    loader="ld.so.1",
    adapt_to_emulator=simplify_mffs,
    header="dagwood-powerpc.h",
)
