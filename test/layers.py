"""Holds the direction of includes: a folder may use only itself and the layers beneath it."""

import posixpath
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# From the bottom up. The folders on one line do not use each other.
LAYERS = [line.split() for line in """
    Dagwood.h
    Support
    IR
    Target
    Transforms CodeGen/Machine
    CodeGen/Optimize CodeGen/RegAlloc CodeGen/Frame
    CodeGen/Emit
    SelectionDAG
    Target/Shared
    Target/* Inspect
    Driver Precompiled
    """.split("\n")]
RANKS = {folder: rank for rank, line in enumerate(LAYERS) for folder in line}
# The one file that names a target.
NAMES_TARGETS = "Driver/Platforms.cpp"


def place_of(name):
    """The folder of a file that is named from lib or include/dagwood, and its layer."""
    parts = name.split("/")
    if parts[0] == "Target" and len(parts) > 2 and parts[1] != "Shared":
        return f"Target/{parts[1]}", "Target/*"
    folder = "/".join(parts[:2]) if "/".join(parts[:2]) in RANKS else parts[0]
    return folder, folder


def may_include(user, header):
    (home, layer), (folder, its_layer) = place_of(user), place_of(header)
    if home == folder:
        return True
    if its_layer == "Target/*":
        return user == NAMES_TARGETS
    if its_layer == "Transforms":
        return layer == "Driver"
    return RANKS.get(its_layer, len(LAYERS)) < RANKS[layer]


def problems():
    for top in "lib", "include/dagwood":
        for path in sorted((ROOT / top).rglob("*")):
            if path.suffix not in (".h", ".cpp", ".def"):
                continue
            user = path.relative_to(ROOT / top).as_posix()
            if place_of(user)[1] not in RANKS:
                yield f"{top}/{user} is in no layer; see LAYERS in test/layers.py"
                continue
            for name in re.findall(r'^#include "(.*)"', path.read_text("utf-8-sig"), re.MULTILINE):
                header = name.removeprefix("dagwood/") if name.startswith("dagwood/") \
                    else posixpath.normpath(posixpath.join(posixpath.dirname(user), name))
                if not may_include(user, header):
                    yield (f"{top}/{user} includes {name}, but {place_of(user)[0]} may not use "
                           f"{place_of(header)[0]}; see docs/architecture.md")


if __name__ == "__main__":
    assert not may_include("Target/Target.h", "CodeGen/Machine/MachineBlock.h")
    assert not may_include("Inspect/Check/Claim.cpp", "Target/X86/Registers.h")
    found = list(problems())
    print(*found, "0 passed, 1 failed" if found else "1 passed, 0 failed", sep="\n")
    sys.exit(bool(found))
