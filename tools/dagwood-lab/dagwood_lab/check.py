"""Checks the labs themselves: each starter, solution and wrong solution is one of a class."""

import itertools
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Optional

from dagwood_cc.errors import Failure

from .grader import Grader, Report
from .handout import starter_tree
from .lab import Lab, Texts
from .record import RECORD
from .reports import as_text
from .roster import grade_class


def answers(lab: Lab, bug: Optional[Path]) -> Iterator[tuple[str, Texts, list[str]]]:
    """Each answer's name, its files, and the parts in which it must lose points."""
    starter = lab.starter(bug)
    yield "starter", starter, [part.name for part in lab.parts]
    layer = f"solution/{bug.stem}" if bug else "solution"
    solution = lab.solution(layer)
    if bug and not (lab.folder / layer).is_dir():
        yield "fix alone", solution, [part.name for part in lab.parts if part.check != "functions"]
        return
    yield "solution", solution, []
    wrong = lab.layered(solution, f"wrong/{bug.stem}" if bug else "wrong")
    if wrong != solution or not bug:
        yield "wrong solution", wrong, lab.wrong_loses


def complaint(name: str, report: Report, loses: list[str]) -> str:
    """What is amiss with a report, if anything."""
    lost = [mark.part.name for mark in report.marks if mark.score < mark.part.points]
    if report.score is None or not all(mark.results for mark in report.marks):
        return "it is not built and tested"
    if report.needs_attention or (report.notes and name == "solution"):
        return "it gets a note"
    if lost != loses:
        return f"it loses points in [{', '.join(lost)}], and should in [{', '.join(loses)}]"
    if name == "starter" and report.score > 0:
        return "it earns points"
    if name == "starter" and any(result.is_guard and result.credit < 1
                                 for mark in report.marks for result in mark.results):
        return "it fails a guard"
    if name == "wrong solution" and report.score == 0:
        return "it earns no partial credit"
    return ""


def write_class(lab: Lab, version: str, folder: Path) -> dict[str, tuple[str, list[str]]]:
    """Hands in every answer. For each folder, returns the answer's name and where it must lose."""
    expected = {}
    bugs: list[Optional[Path]] = [*lab.bugs()]
    for bug in bugs or [None]:
        seeds = (seed for seed in map(str, itertools.count()) if lab.choose_bug(seed) == bug)
        for (name, texts, loses), seed in zip(answers(lab, bug), seeds):
            student = f"{bug.stem}, {name}" if bug else name
            expected[student] = name, loses
            files = {each: texts[each].encode() for each in lab.files}
            files[RECORD] = starter_tree(lab, version, seed)[RECORD].contents
            for each, contents in files.items():
                (folder / student / each).parent.mkdir(parents=True, exist_ok=True)
                (folder / student / each).write_bytes(contents)
    return expected


def check_lab(grader: Grader, lab: Lab) -> Iterator[tuple[bool, str]]:
    """Whether each answer earns what it should, with a line to say so."""
    with tempfile.TemporaryDirectory(prefix="dagwood-") as name:
        folder = Path(name)
        try:
            expected = write_class(lab, grader.version, folder / "class")
            reports = grade_class(grader, lab, folder / "class", folder / "marks.csv",
                                  lambda _: None)
        except Failure as failure:
            yield False, f"{lab.name}: {failure}"
            return
    for student, (name, loses) in expected.items():
        line = f"{lab.name}, {student}: {reports[student].total}"
        problem = complaint(name, reports[student], loses)
        yield (not problem,
               f"{line}; {problem}\n{as_text(reports[student], True)}" if problem else line)


def check(grader_for: Callable[[Lab], Grader], labs: Iterable[Lab]) -> bool:
    """Checks `labs`, and returns whether all is well."""
    passed = failed = 0
    for lab in labs:
        for is_right, line in check_lab(grader_for(lab), lab):
            print("ok  " if is_right else "FAIL", line, flush=True)
            passed, failed = passed + is_right, failed + (not is_right)
    print(f"\n{passed} passed, {failed} failed")
    return failed == 0
