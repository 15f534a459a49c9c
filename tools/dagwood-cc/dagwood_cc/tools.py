"""Finds and runs the other programs, and names the Debian package of one that is missing."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from typing import Optional

from .errors import Failure
from .targets import TARGETS

PACKAGES = {"clang-19": "clang-19", "llvm-dis-19": "llvm-19", "llc-19": "llvm-19",
            "valgrind": "valgrind"}
for _target in TARGETS:
    PACKAGES[_target.gcc] = "gcc libc6-dev" if _target.is_host else (
        f"gcc-{_target.triple.replace('_', '-')} libc6-dev-{_target.debian_architecture}-cross")
    PACKAGES[_target.gxx] = "g++" if _target.is_host else f"g++-{_target.triple.replace('_', '-')}"
    PACKAGES[_target.emulator] = "qemu-user"


def find_tool(*names: str) -> str:
    """The first of several names for one tool that is on the path."""
    return next((name for name in names if shutil.which(name)), names[0])


def find_clang(chosen: Optional[str]) -> str:
    """The clang that the user chose, or else the best one installed."""
    return chosen or find_tool("clang-19", "clang")


def version_of_clang(clang: str) -> str:
    """Such as "clang 19.1.7", or just "clang" if it is not installed."""
    if not shutil.which(clang):
        return "clang"
    said = subprocess.run([clang, "-dumpversion"], capture_output=True, text=True, check=False)
    return f"clang {said.stdout.strip()}"


def missing_tool(name: str) -> Failure:
    """The error for a tool that is not installed."""
    advice = f"; on Debian, run: apt-get install {PACKAGES[name]}" if name in PACKAGES else ""
    return Failure(f"cannot find {name}{advice}")


def call(command: list[str], verbose: bool) -> int:
    """Runs a command, and returns its exit status or the negated number of a fatal signal."""
    if verbose:
        print(shlex.join(command), file=sys.stderr, flush=True)
    try:
        # Descriptors stay open for the sake of make's job server and of `<(...)` inputs.
        return subprocess.call(command, close_fds=False)
    except FileNotFoundError:
        raise missing_tool(command[0]) from None


def run_tool(command: list[str], verbose: bool) -> None:
    """Runs a command that has to succeed."""
    status = call(command, verbose)
    if status < 0:
        raise Failure(f"{os.path.basename(command[0])} was killed: {signal.strsignal(-status)}")
    if status != 0:
        raise Failure()


def check_flags(clang: list[str]) -> None:
    """Has clang read its flags and run nothing, and fails with whatever it finds wrong."""
    try:
        said = subprocess.run([*clang, "-###", "-c", "-x", "c", os.devnull], capture_output=True,
                              text=True, errors="replace", check=False).stderr
    except FileNotFoundError:
        raise missing_tool(clang[0]) from None
    for line in said.splitlines():
        if not line.startswith(" ") and ": error: " in line:
            raise Failure(line.partition(": error: ")[2].partition(" [-Werror")[0])
