"""Picks from a hand-in the files that the lab lets a student change, wherever they were put."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Optional

from .files import ARCHIVES, Doubt, Files
from .lab import Lab, Texts, digest
from .record import RECORD, Damaged, Record, differs_from, is_later, parse_record, planted_bug
from .sandbox import printable

MOST_NAMES = 5


class Note(NamedTuple):
    """Something about a hand-in as a whole. Its first line stands by itself."""

    text: str
    needs_attention: bool = False


@dataclass
class Submission:
    """What a student handed in."""

    texts: Texts = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    notes_from_class: list[Note] = field(default_factory=list)  # From comparing it with others.
    seed: Optional[str] = None
    bug: Optional[Path] = None
    is_gradable: bool = True
    is_of_other_edition: bool = False
    record: Optional[Record] = None
    paths: Sequence[Path] = ()


def listed(names: Sequence[str]) -> str:
    """Some names, as part of a sentence."""
    shown = [printable(name[-200:]) for name in names[:MOST_NAMES]]
    if len(names) > MOST_NAMES:
        shown.append(f"{len(names) - MOST_NAMES} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def mention_of(name: str, file_name: str) -> Optional[re.Match[str]]:
    """Where `file_name` spells the file `name`, as `logic.cpp` and `ann_Logic (1).cpp.txt` do."""
    stem, suffix = posixpath.splitext(posixpath.basename(name))
    if not file_name.lower().endswith((suffix, f"{suffix}.txt")):
        return None
    found = [*re.finditer(rf"(?<![a-z]){re.escape(stem)}(?![a-z])", file_name, re.IGNORECASE)]
    return found[-1] if found else None


class Collector:
    """Works out one submission. In `is_own_tree`, a file's own place wins over any copy."""

    def __init__(self, lab: Lab, version: str, is_own_tree: bool) -> None:
        self.lab, self.version, self.is_own_tree = lab, version, is_own_tree
        self.submission = Submission()
        self.record = Record(lab.name, version, {})

    def note(self, text: str, needs_attention: bool = False) -> None:
        """Adds a note."""
        self.submission.notes.append(Note(text, needs_attention))

    def collect(self, files: Files) -> None:
        """Fills in the submission, or raises a Doubt."""
        sealed = [f"{printable(path)} {why}" for path, why in files.unread.items()
                  if path.lower().endswith(ARCHIVES)]
        for text in sealed[:MOST_NAMES]:
            self.note(text, needs_attention=True)
        self.read_record(files)
        self.choose_files(files)
        starter = self.lab.starter(self.submission.bug)
        if sealed and all(text == starter[name] for name, text in self.submission.texts.items()):
            raise Doubt("the answer may be in an archive that was not opened")

    def read_record(self, files: Files) -> None:
        """Finds the record, and with it the edition and the bug."""
        records: dict[str, Record] = {}
        for path, text in files.texts.items():
            if mention_of(RECORD, posixpath.basename(path)):
                try:
                    if (record := parse_record(text)) not in records.values():
                        records[path] = record
                except Damaged as damage:
                    self.note(str(damage))
        own = [path for path, record in records.items() if record.lab == self.lab.name]
        if records and not own:
            raise Doubt(f"this is the lab {listed([each.lab for each in records.values()])}, not "
                        f"{self.lab.name}")
        if len(own) > 1:
            raise Doubt(f"{listed(own)} are the records of different starters")
        if not own:
            if self.lab.bugs():
                raise Doubt(f"{RECORD} is missing. It says which bug was planted, so hand it in")
            return
        self.record = records[own[0]]
        self.check_record()
        self.note_stray_changes(files, posixpath.dirname(own[0]))

    def check_record(self) -> None:
        """Holds the record against this edition and its bugs."""
        lab, record, submission = self.lab, self.record, self.submission
        submission.seed = record.seed
        if is_later(record.dagwood, self.version):
            raise Doubt(f"it is from a later edition, Dagwood {printable(record.dagwood[:20])}, "
                        f"and this is {self.version}; grade it with the edition that made it")
        submission.record = record
        if lab.bugs():
            submission.bug = planted_bug(lab, record)
            if record.seed is None:
                self.note(f"{RECORD} has no seed, so nothing shows whose starter this was", True)
            elif lab.choose_bug(record.seed) != submission.bug:
                self.note(f"the seed does not choose this bug: either {RECORD} is forged, or the "
                          "lab's bugs have changed since", True)
        submission.is_of_other_edition = differs_from(lab, record)

    def note_stray_changes(self, files: Files, root: str) -> None:
        """Names the files that the student has changed in vain."""
        strays = [name for name, expected in self.record.fixed.items() if name not in self.lab.files
                  and (text := files.texts.get(posixpath.join(root, name))) is not None
                  and digest(text.encode()) != expected]
        if strays:
            self.note(f"{listed(strays)} {'has' if len(strays) == 1 else 'have'} changed, but "
                      f"{'it is' if len(strays) == 1 else 'they are'} not handed in: your "
                      "instructor grades without that change")

    def project_file(self, path: str) -> Optional[str]:
        """The file of the project that `path` ends with, folders and all."""
        parts = path.split("/")
        for start in range(max(len(parts) - 10, 0), len(parts) - 1):
            name = "/".join(parts[start:])
            # In a student's own tree, what else lies in lib is of their making.
            may_be_source = not (self.is_own_tree and name.startswith("lib/"))
            if name in self.lab.files or name in self.record.fixed \
                    or (may_be_source and self.lab.has_source(name)):
                return name
        return None

    def meant_as(self, path: str, text: str, starter: Texts) -> Optional[str]:
        """The file to hand in that `path` is named after. Of two alike, its text decides."""
        def fit(name: str) -> tuple[int, int]:
            return ends[name], len(set(text.splitlines()) & set(starter[name].splitlines()))

        ends = {name: found.end() for name in self.lab.files
                if (found := mention_of(name, posixpath.basename(path)))}
        return max(ends, key=fit) if ends else None

    def choose_files(self, files: Files) -> None:
        """Takes, for each file to hand in, the one version that is not the starter's."""
        lab, starter = self.lab, self.lab.starter(self.submission.bug)
        answers: dict[str, dict[str, str]] = {}  # For each file, the path of each text.
        unknown: dict[str, str] = {}
        suffixes = tuple(Path(name).suffix for name in lab.files)
        for path in [*files.texts, *files.unread]:
            text, known = files.texts.get(path, ""), self.project_file(path)
            name = known or self.meant_as(path, text, starter)
            if name in lab.files and path in files.unread:
                raise Doubt(f"{printable(path)} {files.unread[path]}")
            if name is None and text and path.endswith(suffixes):
                unknown.setdefault(text, path)
            elif name is not None and name in lab.files:
                versions = answers.setdefault(name, {})
                is_starters = text.strip() == starter[name].strip()
                if not is_starters and not self.record.is_original(name, text) \
                        and (text not in versions or path == name):
                    versions[text] = path
        if len(lab.files) == 1 and unknown and not answers.get(lab.files[0]):
            answers[lab.files[0]], unknown = unknown, {}
        self.submission.texts = {name: self.choose(name, versions) if versions else starter[name]
                                 for name, versions in answers.items()}
        self.note_gaps(answers, list(unknown.values()))

    def choose(self, name: str, versions: dict[str, str]) -> str:
        """The text of the one answer for the file `name`."""
        paths, texts = list(versions.values()), list(versions)
        if len(paths) > 1:
            rivals = f"{listed(paths)} differ, and each could be the answer; hand in only one"
            if not self.is_own_tree or name not in paths:
                raise Doubt(rivals)
            self.note(rivals)
            return texts[paths.index(name)]
        if not mention_of(name, posixpath.basename(paths[0])):
            self.note(f"{listed(paths)} is graded as {name}")
        return texts[0]

    def note_gaps(self, answers: dict[str, dict[str, str]], unknown: list[str]) -> None:
        """Says what is missing. A file that most answers leave alone is not."""
        needed = self.lab.files_to_write()
        if not answers:
            self.note(f"found none of the files to hand in: {listed(needed)}", True)
        elif not any(answers.values()):
            self.note("nothing differs from the starter")
        elif missing := [name for name in needed if name not in answers]:
            self.note(f"not handed in, so taken from the starter: {listed(missing)}")
        if unknown and not all(answers.get(name) for name in needed):
            self.note(f"not graded, as the lab has no file of that name: {listed(unknown)}", True)


def collect(lab: Lab, paths: Sequence[Path], version: str) -> Submission:
    """Reads the folders, archives and loose files of one student."""
    collector = Collector(lab, version, [path.resolve() for path in paths] == [lab.source])
    collector.submission.paths = paths
    try:
        collector.collect(Files(paths))
    except (Doubt, OSError, RecursionError) as doubt:
        collector.note(str(doubt), needs_attention=True)
        collector.submission.is_gradable = False
    return collector.submission
