"""Checks the labs themselves, by grading each starter, solution and wrong solution."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from dagwood_cc.errors import Failure

from .grader import Grader, Report
from .lab import Lab, Texts
from .reports import as_text
from .submission import Submission


def answers(lab: Lab, bug: Optional[Path]) -> Iterator[tuple[str, Texts, list[str]]]:
    """Each answer's name, its files, and the parts in which it must lose points."""
    starter = lab.starter(bug)
    yield "starter", starter, [part.name for part in lab.parts]
    layer = f"solution/{bug.stem}" if bug else "solution"
    solution = lab.layered(lab.starter(None), layer)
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
    if report.notes:
        return "it does not build"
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


def check_lab(grader: Grader, lab: Lab, bug: Optional[Path]) -> list[tuple[bool, str]]:
    """Whether each answer earns what it should, with a line to say so."""
    title, verdicts = f"{lab.name}, {bug.stem}" if bug else lab.name, []
    try:
        for name, texts, loses in answers(lab, bug):
            handed_in = {each: texts[each] for each in lab.files}
            report = grader.grade(lab, Submission(handed_in, bug, []))
            line = f"{title}: the {name} earns {report.score:g} of {report.points}"
            problem = complaint(name, report, loses)
            verdicts.append((not problem,
                             f"{line}; {problem}\n{as_text(report, True)}" if problem else line))
    except Failure as failure:
        verdicts.append((False, f"{title}: {failure}"))
    return verdicts


def check(grader: Grader, labs: Sequence[Lab], jobs: int) -> bool:
    """Checks `labs`, `jobs` at a time, and returns whether all is well."""
    passed = failed = 0
    with ThreadPoolExecutor(jobs) as pool:
        # The later labs take longest, so they start first.
        tasks: list[tuple[Lab, Optional[Path]]] = [(lab, bug) for lab in labs for bug in lab.bugs()]
        tasks += [(lab, None) for lab in labs if not lab.bugs()]
        tasks.sort(key=lambda task: task[0].number)
        pending = [pool.submit(check_lab, grader, lab, bug) for lab, bug in reversed(tasks)]
        for each in reversed(pending):
            for is_right, line in each.result():
                print("ok  " if is_right else "FAIL", line, flush=True)
                passed, failed = passed + is_right, failed + (not is_right)
    print(f"\n{passed} passed, {failed} failed")
    return failed == 0
