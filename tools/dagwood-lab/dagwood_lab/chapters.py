"""The tree of a build-it lab: a chapter's tag, with today's dagwood-lab in it."""

import copy
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from dagwood_cc.errors import Failure

from .lab import OWN_LAB, Lab
from .sandbox import excerpt

TOOL = "tools/dagwood-lab"
# An early tag lacks what the tool imports, so it gets copies of its own.
CARRIED = {TOOL: TOOL, "docs/man/dagwood-lab.1": "docs/man/dagwood-lab.1",
           "tools/dagwood-cc/dagwood_cc": f"{TOOL}/dagwood_cc",
           "tools/dagwood-replay/dagwood_replay": f"{TOOL}/dagwood_replay"}
LAST_INCLUDE = "include docs/local.mk\n"


def is_cut_from_main(lab: Lab) -> bool:
    """Whether the lab's compiler is an earlier one than that of the tree in which the lab lies."""
    return lab.chapter is not None and lab.folder.name != OWN_LAB


def files_in(root: Path) -> dict[str, Path]:
    """The files under `root`, or `root` itself, by their paths from it."""
    return {path.relative_to(root).as_posix(): path for path in (root, *root.rglob("*"))
            if path.is_file() and "__pycache__" not in path.parts}


def cut(source: Path, chapter: int, folder: Path) -> None:
    """Writes a tag as `source` would make it now, with the series of that very edition."""
    program = "import sys; from series.main import main; sys.exit(main('', ''))"
    done = subprocess.run([sys.executable, "-B", "-c", program, "write", str(chapter), folder],
                          env=os.environ | {"PYTHONPATH": str(source / "book")},
                          capture_output=True, text=True)
    if done.returncode != 0:
        raise Failure(f"chapter {chapter} cannot be cut from {source}:\n{excerpt(done.stderr)}")
    makefile = folder / "Makefile.am"
    makefile.write_text(makefile.read_text().replace(
        LAST_INCLUDE, f"{LAST_INCLUDE}include {TOOL}/local.mk\n"))


def at_its_chapter(lab: Lab, build: Path) -> Lab:
    """`lab`, with its own compiler's tree as its source. That tree is kept under `build`."""
    if lab.chapter is None or not is_cut_from_main(lab):
        return lab
    kept = build / "labs.d" / f"ch{lab.chapter:02}"
    with tempfile.TemporaryDirectory() as scratch:
        cut(lab.source, lab.chapter, Path(scratch))
        wanted = files_in(Path(scratch))
        for origin, place in CARRIED.items():
            wanted |= {os.path.normpath(f"{place}/{name}"): path
                       for name, path in files_in(lab.source / origin).items()}
        # A file that is right already keeps its time, for make's sake.
        for name, path in wanted.items():
            if not (kept / name).is_file() or (kept / name).read_bytes() != path.read_bytes():
                (kept / name).parent.mkdir(parents=True, exist_ok=True)
                (kept / name).write_bytes(path.read_bytes())
                (kept / name).chmod(path.stat().st_mode)
    for folder in "book", "docs", "include", "lib", "test", "tools":
        for name, path in files_in(kept / folder).items():
            if f"{folder}/{name}" not in wanted:
                path.unlink()
    moved = copy.copy(lab)
    moved.source = kept
    return moved
