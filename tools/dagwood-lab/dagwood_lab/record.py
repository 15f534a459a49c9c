"""dagwood-lab.json: what a starter remembers of its lab, its edition and its planted bug."""

import functools
import hmac
import json
import re
import subprocess
from pathlib import Path
from typing import Any, NamedTuple, Optional

from dagwood_replay.episode import read

from .files import Doubt
from .lab import OWN_LAB, Lab, digest
from .sandbox import printable

RECORD = "dagwood-lab.json"
FORMAT = 1
# A starter keeps a copy of each file to hand in, under this folder.
ORIGINALS = f"{OWN_LAB}/starter/"
CXX = (".cpp", ".h", ".def")


class Damaged(Doubt):
    """The file is no record at all."""


class Record(NamedTuple):
    """The fields of one record."""

    lab: str
    dagwood: str  # The version.
    fixed: dict[str, str]  # The digest of each file that should stay as it is.
    bug: Optional[str] = None  # The digest of the patch.
    seed: Optional[str] = None
    seal: Optional[str] = None
    commit: Optional[str] = None  # For a build-it lab: what its chapter was cut from.

    def encode(self) -> bytes:
        """The file's contents."""
        return json.dumps({"format": FORMAT, **self._asdict()}, indent=1).encode() + b"\n"

    def is_original(self, name: str, text: str) -> bool:
        """Whether `text` is what the starter had in the file `name`."""
        return digest(text.encode()) == self.fixed.get(ORIGINALS + name, self.fixed.get(name))


def seal_of(seed: str, bug: Path) -> str:
    """What ties a seed to its bug. It takes the patch to work out, and no starter has that."""
    return hmac.new(read(bug).encode(), seed.encode(errors="replace"), "sha256").hexdigest()[:16]


def new_record(lab: Lab, version: str, seed: str, files: dict[str, bytes]) -> Record:
    """The record for a starter that has `files`."""
    fixed = {name: digest(contents) for name, contents in sorted(files.items())
             if name.startswith(("include/", "lib/", f"{OWN_LAB}/")) and name not in lab.files}
    bug = lab.choose_bug(seed)
    if lab.chapter is not None and (lab.home / ".git").exists():
        head = subprocess.run(["git", "-C", lab.home, "rev-parse", "HEAD"], capture_output=True)
        return Record(lab.name, version, fixed, commit=head.stdout.decode().strip())
    if not bug:
        return Record(lab.name, version, fixed)
    return Record(lab.name, version, fixed, digest(bug.read_bytes()), seed, seal_of(seed, bug))


def parse_record(text: str) -> Record:
    """The record that a student has handed in, and may have changed in any way."""
    try:
        fields: Any = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{RECORD} is damaged ({error}); restore it with git checkout") from None
    if not isinstance(fields, dict) or "format" not in fields:
        raise Damaged(f"{RECORD} is damaged (it names no format); restore it with git checkout")
    if fields["format"] != FORMAT:
        raise Doubt(f"it is from another edition of Dagwood: {RECORD} is not in format {FORMAT}, "
                    "the one that this dagwood-lab reads")
    fixed = fields.get("fixed")
    optional = (None if fields.get(name) is None else str(fields[name])
                for name in ("bug", "seed", "seal", "commit"))
    return Record(str(fields.get("lab")), str(fields.get("dagwood")),
                  fixed if isinstance(fixed, dict) else {}, *optional)


def planted_bug(lab: Lab, record: Record) -> Path:
    """The patch that `record` names, among those that the lab hands out."""
    bug = next((each for each in lab.bugs() if digest(each.read_bytes()) == record.bug), None)
    if not bug:
        raise Doubt(f"{RECORD} names a bug that is not among those being graded; grade with the "
                    "--private folder, if any, and the edition that the lab was started with")
    if record.seed is not None and record.seal != seal_of(record.seed, bug):
        raise Doubt(f"{RECORD} has been changed: its bug was not planted for the seed "
                    f"'{printable(record.seed[:100])}'")
    return bug


def is_later(version: str, other: str) -> bool:
    """Whether one version of Dagwood comes after another."""
    first, second = ([int(number) for number in re.findall(r"\d{1,9}", each)[:3]]
                     for each in (version, other))
    return first > second


@functools.cache
def edition_of(lab: Lab, bug: Optional[Path]) -> dict[str, str]:
    """What a starter that was made now would record of its C++."""
    if (lab.source / RECORD).is_file():
        return cxx_of(parse_record(read(lab.source / RECORD)))
    texts = {path.relative_to(lab.source).as_posix(): read(path) for folder in ("include", "lib")
             for path in (lab.source / folder).rglob("*") if path.suffix in CXX}
    return {ORIGINALS * (name in lab.files) + name: digest(text.encode())
            for name, text in (texts | lab.starter(bug)).items() if name.endswith(CXX)}


def differs_from(lab: Lab, record: Record) -> bool:
    """Whether the starter that `record` came with has other C++ than any that `lab` makes."""
    bug = next((each for each in lab.bugs() if digest(each.read_bytes()) == record.bug), None)
    return cxx_of(record) != edition_of(lab, bug)


def cxx_of(record: Record) -> dict[str, str]:
    """The digests of the C++ in the starter that `record` came with."""
    return {name: each for name, each in record.fixed.items() if name.endswith(CXX)}
