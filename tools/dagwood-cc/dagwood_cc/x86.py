"""The tools of 32-bit X86 Linux."""

from .target import Target

X86 = Target(
    name="x86",
    triple="i686-linux-gnu",
    architectures=("i386", "i486", "i586", "i686"),
    # Dagwood computes in SSE2 registers, so the C library's headers must not expect x87 precision.
    clang_flags=("-msse2",),
    emulator="qemu-i386",
    native_hosts=("x86_64", "i386", "i686"),
    debian_architecture="i386",
    loader="ld-linux.so.2",
)
