"""Keeps each tag's built tree, so that the book can run any chapter's compiler."""

import hashlib
import os
import shutil
from pathlib import Path

from .git import Tree

# What a tag's programs are made from. Its prose and its tests may change without a rebuild.
CODE = ("include/", "lib/", "tools/", "book/replay/")


def fingerprint(tree: Tree) -> str:
    """A hash that changes whenever the programs built from a tree may."""
    code = sorted((path, file.contents) for path, file in tree.items() if path.startswith(CODE))
    return hashlib.sha256(repr(code).encode()).hexdigest()


def is_kept(tree: Tree, folder: Path) -> bool:
    """Whether a folder holds a build of this tree."""
    stamp = folder / "fingerprint"
    return stamp.is_file() and stamp.read_text() == fingerprint(tree)


def keep(tree: Tree, built: Path, folder: Path) -> None:
    """Copies the folder in which a tree has just been built."""
    def copy(source: str, destination: str) -> None:
        # The build replaces these files and never writes into them, so the tags can share them.
        if source.endswith((".o", ".gch")):
            os.link(source, destination)
        else:
            shutil.copy2(source, destination)

    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(built, folder, symlinks=True, copy_function=copy,
                    ignore=shutil.ignore_patterns("Output", "unit-tests"))
    for script in (folder / "build").iterdir():
        if script.is_file() and (text := script.read_bytes()).startswith(b"#!"):
            times = script.stat()
            script.write_bytes(text.replace(bytes(built), bytes(folder)))
            os.utime(script, ns=(times.st_atime_ns, times.st_mtime_ns))
    (folder / "fingerprint").write_text(fingerprint(tree))
