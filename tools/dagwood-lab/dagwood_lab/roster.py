"""Grades a class: finds whose each entry of its folder is, and writes their rows and reports."""

import os
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dagwood_cc.errors import Failure

from .files import ARCHIVES, is_litter, save
from .grader import Grader, Report
from .lab import Lab, digest
from .record import RECORD
from .reports import as_csv, as_text
from .sandbox import printable
from .submission import Note, Submission, collect, listed, mention_of

# Canvas calls a file STUDENT_NUMBER_FILENUMBER_NAME, perhaps with LATE after the student.
CANVAS = re.compile(r"(.+?)(?:_LATE)?(_\d{3,})_\d{3,}_", re.IGNORECASE)


def owner_of(lab: Lab, entry: Path) -> str:
    """What the names of one student's loose files have in common."""
    if entry.is_dir() or entry.name.lower().endswith(ARCHIVES):
        return entry.name
    if canvas := CANVAS.match(entry.name):
        return canvas[1] + canvas[2]
    found = max((each for name in (*lab.files, RECORD) if (each := mention_of(name, entry.name))),
                key=lambda each: each.end(), default=None)
    rest = found and entry.stem[:found.start()] + entry.stem[found.end():]
    return (rest or "").strip("_-. ") or entry.name


def hand_ins(lab: Lab, folder: Path, outputs: list[Path]) -> dict[str, list[Path]]:
    """The entries of `folder` by the names of their rows. `outputs` are the grader's own."""
    groups: dict[str, list[Path]] = {}
    for entry in sorted(folder.iterdir()):
        if not is_litter(entry.name) and os.path.realpath(entry) not in map(str, outputs):
            groups.setdefault(owner_of(lab, entry), []).append(entry)
    if not groups:
        raise Failure(f"{folder} is empty; --csv needs a folder or a file for each submission")
    return {owner if others else first.name: [first, *others]
            for owner, (first, *others) in groups.items()}


def note_shared_seeds(submissions: dict[str, Submission]) -> None:
    """A seed is one student's, so two hand-ins that have the same one came from one starter."""
    for name, submission in submissions.items():
        others = [other for other, each in submissions.items()
                  if other != name and each.seed is not None and each.seed == submission.seed]
        if others:
            submission.notes_from_class.append(Note(
                f"it has the same seed as {listed(others)}, so one starter has been handed in more "
                "than once", True))


def reports_folder(table: Path) -> Path:
    """Where the reports go that belong with `table`."""
    return table.with_name(f"{table.stem}-reports")


def report_name(name: str) -> str:
    """The name of the file for a row's report. A name may have 255 bytes."""
    encoded = os.fsencode(name)
    return f"{name if len(encoded) <= 250 else name[:50] + digest(encoded)}.txt"


def grade_class(grader: Grader, lab: Lab, folder: Path, table: Path,
                progress: Callable[[str], None]) -> dict[str, Report]:
    """Grades each entry of `folder`. The table is saved as it grows."""
    def grade(submission: Submission) -> Report:
        try:
            return grader.grade(lab, submission)
        except Exception as fault:  # Whatever one hand-in causes, the rest are graded.
            note = Note(f"the grader failed: {str(fault) or repr(fault)}", True)
            return Report(lab, submission, [], [*submission.notes, note], has_failed=True)

    outputs = [table.resolve(), reports_folder(table).resolve()]
    submissions = {name: collect(lab, paths, grader.version)
                   for name, paths in hand_ins(lab, folder, outputs).items()}
    note_shared_seeds(submissions)
    reports_folder(table).mkdir(exist_ok=True)
    reports = {}
    with ThreadPoolExecutor(grader.jobs) as pool:
        for name, report in zip(submissions, pool.map(grade, submissions.values())):
            reports[name] = report
            save(reports_folder(table) / report_name(name),
                 f"{as_text(report, is_verbose=True)}\n".encode(errors="replace"))
            # The mark of UTF-8 is how Excel knows what the names are in.
            save(table, as_csv(lab, reports).encode("utf-8-sig", errors="replace"))
            attention = "; needs attention" if report.needs_attention else ""
            progress(f"{printable(name)}: {report.total}{attention}")
    return reports
