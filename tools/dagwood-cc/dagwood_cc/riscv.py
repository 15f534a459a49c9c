"""The tools of 64-bit RISC-V Linux. It is a target only in the capstone lab, which writes it."""

from .target import Target

RISCV = Target(
    name="riscv64",
    triple="riscv64-linux-gnu",
    architectures=(),
    clang_flags=("-march=rv64imfd", "-mabi=lp64d"),
    emulator="qemu-riscv64",
    native_hosts=("riscv64",),
    debian_architecture="riscv64",
    loader="ld-linux-riscv64-lp64d.so.1",
    word_bits=64,
)
