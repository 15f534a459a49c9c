"""Writes an autograder for Gradescope, whose image has neither llc nor clang."""

import io
import json
import tarfile
import time
import zipfile

from dagwood_cc.errors import Failure

from .bench import Bench
from .grader import cases_of
from .handout import File, Tree, files_under, project_for, starter_tree
from .lab import Lab
from .needs import packages_for
from .record import RECORD
from .sandbox import Miss


def references(lab: Lab, bench: Bench) -> File:
    """What clang and llc make of each test. Each result is also run, to show that it can be."""
    for case in (case for cases in cases_of(lab).values() for case in cases):
        try:
            for target in case.targets:
                bench.prepare(bench.job(case, target))
        except Miss as miss:
            raise Failure(f"{case.path}: {miss}") from None
    return File(json.dumps(bench.references, indent=1).encode())


def as_tar(tree: Tree) -> File:
    """`tree` as one file. Unlike a zip, it keeps its modes whoever unpacks it."""
    packed, now = io.BytesIO(), int(time.time())
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, file in sorted(tree.items()):
            entry = tarfile.TarInfo(f"dagwood/{name}")
            entry.size, entry.mode, entry.mtime = len(file.contents), file.mode, now
            archive.addfile(entry, io.BytesIO(file.contents))
    return File(packed.getvalue())


def package(lab: Lab, version: str, bench: Bench) -> bytes:
    """An autograder. It holds no solution, and its scripts keep all of it from students' code."""
    tree = {"dagwood.tar": as_tar(project_for(lab, ["lab.ini", "tests", "starter",
                                                    "starter.patch"])),
            "private/references.json": references(lab, bench)}
    for name, file in files_under(lab.home / "tools/dagwood-lab/gradescope", "."):
        contents = file.contents.replace(b"@PACKAGES@", " ".join(packages_for(lab)).encode())
        tree[name] = file._replace(contents=contents.replace(b"@LAB@", lab.name.encode()))
    for index, folder in enumerate(lab.secret_folders):
        tree |= {f"private/{index}/{name}": file for name, file in files_under(folder, ".", [".*"])}
    starter = starter_tree(lab, version, "sample")
    tree |= {f"sample/{name}": starter[name] for name in (RECORD, *lab.files_to_write())}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, file in sorted(tree.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100000 | file.mode) << 16
            archive.writestr(entry, file.contents, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
