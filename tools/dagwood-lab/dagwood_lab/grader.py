"""Grades a submission: builds it, runs each part's tests, and adds up the points."""

import pwd
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure

from .bench import Bench
from .cases import Case, read_cases
from .hunt import Hunt
from .judge import Judge, Result
from .lab import Lab, Part
from .sandbox import Miss, Sandbox
from .submission import Submission, collect
from .variants import Workshop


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
    """How one submission went."""

    lab: Lab
    marks: list[Mark]
    notes: list[str]

    @property
    def score(self) -> float:
        """The points earned."""
        return round(sum(mark.score for mark in self.marks), 2)

    @property
    def points(self) -> int:
        """The points on offer."""
        return sum(mark.part.points for mark in self.marks)


def cases_of(lab: Lab) -> dict[str, list[Case]]:
    """Each part's tests: PART.ll and PART/*, in tests/ and then in each secret folder."""
    cases: dict[str, list[Case]] = {p.name: [] for p in lab.parts if p.check == "functions"}
    for folder in lab.folder / "tests", *lab.secret_folders:
        for path in sorted([*folder.rglob("*.ll"), *folder.rglob("*.c")]):
            part = Path(path.relative_to(folder).parts[0]).stem
            if part not in cases:
                raise Failure(f"{path}: a test is named for its part, which is one of "
                              f"{', '.join(cases)}")
            for case in read_cases(path):
                case.is_hidden = folder in lab.secret_folders
                cases[part].append(case)
    return cases


class Grader(NamedTuple):
    """What stays the same from one submission to the next."""

    workshop: Workshop
    bench: Bench
    jobs: int
    user: Optional[pwd.struct_passwd] = None
    seconds: Optional[int] = None

    def grade_folder(self, lab: Lab, folder: Path) -> Report:
        """Grades a student's folder. Whatever is wrong with it, there is a report."""
        try:
            submission = collect(lab, folder)
        except (Miss, OSError) as problem:
            return Report(lab, [Mark(part, []) for part in lab.graded], [str(problem)])
        return self.grade(lab, submission)

    def grade(self, lab: Lab, submission: Submission) -> Report:
        """Grades some files."""
        cases, starter_texts = cases_of(lab), lab.starter(submission.bug)
        starter = self.workshop.starter(lab.name, starter_texts)
        texts, notes = starter_texts | submission.texts, list(submission.notes)
        with tempfile.TemporaryDirectory(dir=self.bench.sandbox.folder) as folder:
            Path(folder).chmod(0o755)
            sandbox = Sandbox(Path(folder), self.user, self.seconds)
            judge = None
            try:
                compiler = self.workshop.submission(texts, starter, starter_texts, sandbox)
                judge = Judge(lab, self.bench, starter, compiler)
            except Miss as miss:
                notes.append(str(miss))
            hunt = Hunt(texts, self.bench, self.workshop, starter, sandbox)

            def results_of(part: Part) -> list[Result]:
                if part.check != "functions":
                    return hunt.reproducer() if part.check == "reproducer" else hunt.regression()
                with ThreadPoolExecutor(self.jobs) as pool:
                    return list(pool.map(judge.test, cases[part.name])) if judge else []

            return Report(lab, [Mark(part, results_of(part)) for part in lab.graded], notes)
