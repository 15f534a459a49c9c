"""The tools of 64-bit X86 Linux."""

from .target import Target

X86_64 = Target(
    name="x86-64",
    triple="x86_64-linux-gnu",
    architectures=("x86_64", "amd64"),
    clang_flags=(),
    emulator="qemu-x86_64",
    native_hosts=("x86_64",),
    debian_architecture="amd64",
    loader="ld-linux-x86-64.so.2",
    word_bits=64,
    makes_pie=True,
)
