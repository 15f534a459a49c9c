"""Takes from a student's folder the files that the lab lets them change, and nothing else."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple, Optional

from dagwood_replay.episode import read

from .lab import OWN_LAB, Lab, Texts, digest
from .sandbox import MEGABYTE, Miss, printable

RECORD = "dagwood-lab.json"
FORMAT = 1


class Submission(NamedTuple):
    """What a student handed in."""

    texts: Texts
    bug: Optional[Path]
    notes: list[str]


def write_record(lab: Lab, version: str, bug: Optional[Path], files: dict[str, bytes]) -> bytes:
    """What a starter remembers: its lab, its bug, and the source that should stay as it is."""
    fixed = {name: digest(contents) for name, contents in sorted(files.items())
             if name.startswith(("include/", "lib/", f"{OWN_LAB}/")) and name not in lab.files}
    record = {"format": FORMAT, "dagwood": version, "lab": lab.name,
              "bug": digest(bug.read_bytes()) if bug else None, "fixed": fixed}
    return json.dumps(record, indent=1).encode() + b"\n"


def find_file(folder: Path, name: str) -> Optional[Path]:
    """The file `name`, at its own path or, as an upload form leaves it, at the top."""
    for path in folder / name, folder / Path(name).name:
        if not os.path.lexists(path):
            continue
        if path.is_symlink() or not path.is_file() or not path.resolve().is_relative_to(folder):
            raise Miss(f"{name} is not a plain file in the submission")
        if path.stat().st_size > MEGABYTE:
            raise Miss(f"{name} is larger than 1 MB")
        return path
    return None


def read_record(lab: Lab, folder: Path) -> dict[str, Any]:
    """The folder's record, which is empty if it was not handed in."""
    path = find_file(folder, RECORD)
    if not path:
        return {}
    try:
        record = json.loads(read(path))
    except (ValueError, RecursionError) as error:
        raise Miss(f"{RECORD} is damaged ({error}); restore it with git checkout") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Miss(f"{RECORD} is not in format {FORMAT}, the one that this dagwood-lab reads")
    if record.get("lab") != lab.name:
        raise Miss(f"this is the lab '{printable(str(record.get('lab')))}', not '{lab.name}'")
    return record


def find_bug(lab: Lab, record: dict[str, Any]) -> Optional[Path]:
    """The patch that was planted. A starter has no patches: its own files hold the bug."""
    if not lab.bugs():
        return None
    if not record:
        raise Miss(f"{RECORD} is missing. It says which bug was planted, so hand it in too")
    for folder in lab.secret_folders:
        for patch in folder.glob("bugs/*.patch"):
            if digest(patch.read_bytes()) == record.get("bug"):
                return patch
    raise Miss(f"{RECORD} names a bug that is not here; grade with the --private folder that "
               "the lab was started with")


def stray_changes(folder: Path, record: dict[str, Any]) -> list[str]:
    """The files that the student has changed in vain."""
    fixed, strays = record.get("fixed"), []
    for name, expected in fixed.items() if isinstance(fixed, dict) else ():
        path = Path(os.path.realpath(folder / printable(name)))
        if path.is_relative_to(folder) and os.path.isfile(path) and (
                path.stat().st_size > MEGABYTE or digest(path.read_bytes()) != expected):
            strays.append(printable(name))
    return strays


def collect(lab: Lab, folder: Path) -> Submission:
    """Reads a submission. An archive may have put all of it inside one more folder."""
    folder = folder.resolve()
    inside = [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
    if len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink() \
            and not any(name.startswith(f"{inside[0].name}/") for name in lab.files):
        folder = inside[0]
    record = read_record(lab, folder)
    texts = {name: read(path) for name in lab.files if (path := find_file(folder, name))}
    if not texts:
        raise Miss(f"found none of the files to hand in: {', '.join(lab.files)}")
    notes = [f"{name} has changed, but it is not handed in: your instructor grades without that "
             "change" for name in stray_changes(folder, record)[:10]]
    if missing := [name for name in lab.files if name not in texts]:
        notes.append(f"not handed in, so taken from the starter: {', '.join(missing)}")
    return Submission(texts, find_bug(lab, record), notes)
