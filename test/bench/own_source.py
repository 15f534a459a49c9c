"""Dagwood's own C++, as one module of IR."""

import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dagwood_cc.tools import find_tool
from harness.process import run_step
from harness.runner import TEST_FOLDER
from harness.toolchain import Toolchain, version_of

ROOT = TEST_FOLDER.parent


def own_module(toolchain: Toolchain) -> Path:
    """The -O2 IR of the library, linked. It takes a few minutes whenever a header has changed."""
    flags = [*toolchain.front_end_flags("-O2"), "-std=c++20", "-w", f"-I{ROOT / 'include'}",
             '-DPACKAGE_VERSION=""', "-S", "-emit-llvm"]
    headers = hashlib.sha256()
    for header in sorted([*ROOT.glob("include/**/*.*"), *ROOT.glob("lib/**/*.h"),
                          *ROOT.glob("lib/**/*.def")]):
        headers.update(header.read_bytes())

    def module(source: Path) -> Path:
        key = (version_of(toolchain.clang), flags, headers.digest(), source, source.read_bytes())
        return toolchain.cache.file(f"{source.stem}.ll", key, lambda path: run_step(
            [toolchain.clang, *flags, source, "-o", path]))

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        modules = list(pool.map(module, sorted(ROOT.glob("lib/**/*.cpp"))))
    return toolchain.cache.file("dagwood.ll", modules, lambda path: run_step(
        [find_tool("llvm-link-19", "llvm-link"), "-S", *modules, "-o", path]))
