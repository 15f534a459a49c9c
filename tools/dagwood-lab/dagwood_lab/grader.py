"""Grades a submission: builds it, runs each part's tests, and adds up the points."""

import functools
import statistics
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure

from .bench import Bench
from .cases import Case, read_cases
from .editions import Editions
from .hunt import Hunt
from .judge import Judge, Result
from .lab import Lab, Part
from .record import differs_from
from .sandbox import Miss, Sandbox, Untried
from .submission import Note, Submission, collect
from .variants import Workshop

MOST_WARNINGS = 5


class Mark(NamedTuple):
    """How one part went."""

    part: Part
    results: list[Result]

    @property
    def is_halved(self) -> bool:
        """Whether some test shows wrong or worse code."""
        return any(result.does_harm for result in self.results)

    @property
    def score(self) -> float:
        """Goals share the points equally. Guards earn nothing, since the starter passes them."""
        goals = [result.credit for result in self.results if not result.is_guard]
        share = sum(goals) / len(goals) if goals else 0
        return round(self.part.points * share * (0.5 if self.is_halved else 1), 2)


class Report(NamedTuple):
    """How one submission went. With no marks it has no score, and its notes say why."""

    lab: Lab
    submission: Submission
    marks: list[Mark]
    notes: list[Note]
    has_failed: bool = False  # The grader has, and not the student.

    @property
    def score(self) -> Optional[float]:
        """The points earned."""
        return round(sum(mark.score for mark in self.marks), 2) if self.marks else None

    @property
    def points(self) -> int:
        """The points on offer."""
        return sum(part.points for part in self.lab.graded)

    @property
    def total(self) -> str:
        """The score, in words."""
        return "no score" if self.score is None else f"{self.score:g} of {self.points}"

    @property
    def needs_attention(self) -> bool:
        """Whether a person should look before the score is used."""
        return any(note.needs_attention for note in self.notes)

    @property
    def mean_fall(self) -> Optional[float]:
        """What a contest is ranked by: the mean fall in accesses to memory, in per cent."""
        falls = [result.fall for mark in self.marks for result in mark.results
                 if result.fall is not None]
        return round(statistics.fmean(falls), 2) if falls else None


@functools.cache
def cases_of(lab: Lab) -> dict[str, list[Case]]:
    """Each part's tests: PART.ll and PART/*, in tests/ and then in each secret folder."""
    cases: dict[str, list[Case]] = {p.name: [] for p in lab.parts if p.check == "functions"}
    for folder in lab.folder / "tests", *lab.secret_folders:
        for path in sorted([*folder.rglob("*.ll"), *folder.rglob("*.c")]):
            part = Path(path.relative_to(folder).parts[0]).stem
            if part not in cases:
                raise Failure(f"{path}: a test is named for its part, which is one of "
                              f"{', '.join(cases)}")
            for case in read_cases(path, lab.venue):
                case.is_hidden = folder in lab.secret_folders
                cases[part].append(case)
    return cases


class Grader(NamedTuple):
    """What stays the same from one submission to the next."""

    workshop: Workshop
    bench: Bench
    version: str
    jobs: int
    seconds: Optional[int] = None
    editions: Optional[Editions] = None

    def grade(self, lab: Lab, submission: Submission) -> Report:
        """Whatever is wrong with `submission`, there is a report. A Failure is not its fault."""
        report, record = self._grade_here(lab, submission), submission.record
        if report.score == report.points or not (record and differs_from(lab, record)):
            return report
        if not (edition := self.editions and self.editions.open(lab, record)):
            return report
        commit, own_lab, workshop = edition
        again = collect(own_lab, submission.paths, self.version)
        again.notes_from_class = submission.notes_from_class
        report = self._replace(workshop=workshop)._grade_here(own_lab, again)
        report.notes.append(Note(f"it is from another edition of Dagwood, commit {commit[:12]}, "
                                 "and was graded with that one"))
        return report

    def _grade_here(self, lab: Lab, submission: Submission) -> Report:
        report = Report(lab, submission, [], [*submission.notes, *submission.notes_from_class])
        if not submission.is_gradable:
            return report
        marks = [Mark(part, []) for part in lab.graded]
        if not submission.texts:
            return report._replace(marks=marks)
        with self.bench.sandbox.for_submission(self.seconds) as sandbox:
            judge = self._build(report, sandbox)
            if not judge and submission.is_of_other_edition:
                report.notes.insert(0, Note(
                    "it is from another edition of Dagwood, and does not build with this one; "
                    "grade it with the edition that made its starter", True))
                return report
            self._test(report, marks, judge, sandbox)
        report = report._replace(marks=marks)
        if untried := [result.name for mark in marks for result in mark.results
                       if result.is_untried]:
            report.notes.append(Note(f"{len(untried)} of the tests could not be run", True))
        if submission.is_of_other_edition:
            report.notes.append(Note("it is from another edition of Dagwood, and was graded with "
                                     "this one", report.score != report.points))
        return report

    def _build(self, report: Report, sandbox: Sandbox) -> Optional[Judge]:
        """Builds the submission if it can, and notes what the C++ compiler says."""
        starter_texts = report.lab.starter(report.submission.bug)
        starter, judge = self.workshop.starter(starter_texts), None
        warnings: list[str] = []
        try:
            judge = Judge(report.lab, self.bench, starter, self.workshop.submission(
                report.submission.texts, starter_texts, sandbox, warnings))
        except Miss as miss:
            report.notes.append(Note(str(miss), isinstance(miss, Untried)))
        report.notes.extend(map(Note, warnings[:MOST_WARNINGS]))
        return judge

    def _test(self, report: Report, marks: list[Mark], judge: Optional[Judge],
              sandbox: Sandbox) -> None:
        """Fills in `marks`. Hidden tests come last, so no other result can tell of them."""
        lab, submission = report.lab, report.submission
        if hunted := [mark for mark in marks if mark.part.check != "functions"]:
            hunt = Hunt(lab.starter(submission.bug), submission.texts, self.bench, self.workshop,
                        sandbox)
            for part, results in hunted:
                results += hunt.reproducer() if part.check == "reproducer" else hunt.regression()
        if not judge:
            return
        with ThreadPoolExecutor(self.jobs) as pool:
            for is_hidden in False, True:
                pending = [(mark, pool.submit(judge.test, case)) for mark in marks
                           for case in cases_of(lab).get(mark.part.name, [])
                           if case.is_hidden == is_hidden]
                for mark, result in pending:
                    mark.results.append(result.result())
