"""Builds a compiler with a bug put back, in a scratch folder beside the objects of a real build."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Optional

from dagwood_cc.errors import Failure

from .episode import Episode, read
from .page import Page
from .patch import patched_files


def source_of(build: Path) -> Optional[Path]:
    """The source tree that `build` was configured from, if it is a build folder of Dagwood."""
    makefile = build / "Makefile"
    text = read(makefile) if makefile.is_file() else ""
    found = re.search(r"^srcdir = (.+)$", text, re.MULTILINE)
    return (build / found[1]).resolve() if found and "\ndagwood-llc" in text else None


def copy_and_patch(source: Path, scratch: Path, texts: dict[str, str]) -> None:
    """Brings the copy up to date. A file that is already right keeps its time, for make's sake."""
    for original in (source / "lib").rglob("*"):
        if original.suffix not in (".cpp", ".h", ".def"):
            continue
        name = original.relative_to(source).as_posix()
        text, copy = texts.get(name) or read(original), scratch / name
        if not copy.is_file() or read(copy) != text:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text, encoding="utf-8")


def make(build: Path, arguments: list[str], page: Page) -> None:
    """Runs make, and passes its progress on line by line."""
    # The job server of a make that started this program is out of reach.
    environment = {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"}
    command = [os.environ.get("MAKE", "make"), "--no-print-directory", *arguments]
    lines = []
    with subprocess.Popen(
        command, cwd=build, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        encoding="utf-8", errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if not line.endswith("is up to date.\n"):
                page.write(line.rstrip())
    if process.returncode != 0:
        details = "" if page.is_shown else ":\n" + "".join(lines)
        raise Failure(f"the patched source does not build{details}")


def build_broken(build: Path, episode: Episode, page: Page) -> Path:
    """Builds the episode's broken compiler, and returns the folder that holds it."""
    source = source_of(build)
    if not source:
        raise Failure(
            "a bug is replayed by rebuilding the compiler; name Dagwood's build folder with --build"
        )
    scratch = Path("replay.d") / episode.name
    texts = patched_files(episode.folder / "mistake.patch", source)
    page.heading(f"Rebuilding in {build / scratch}")
    copy_and_patch(source, build / scratch, texts)
    page.write("\n".join(f"  PATCH    {scratch / name}" for name in texts))
    # Making the fixed compiler too ensures that the two differ by the patch alone.
    make(
        build,
        [
            f"SCRATCH={scratch}", f"PATCHED={' '.join(texts)}",
            f"PATCHED_CXXFLAGS={episode.optional('cxxflags')}", f"-j{os.cpu_count() or 1}",
            "dagwood-llc", f"{scratch}/dagwood-llc",
        ],
        page,
    )
    # dagwood-cc, and each script that a test may call, uses the dagwood-llc that lies beside it.
    for script in (build / "dagwood-cc", build / "stress"):
        if script.is_file():
            shutil.copy(script, build / scratch)
    return build / scratch
