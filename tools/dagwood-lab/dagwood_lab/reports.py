"""Writes grades down: for a terminal, for a spreadsheet and for Gradescope."""

import csv
import io
import json
import textwrap
from collections.abc import Iterable
from typing import Any

from .grader import Mark, Report, cases_of
from .judge import Result
from .lab import Lab
from .sandbox import printable

RANKING = "mean fall (%)"


def describe(results: Iterable[Result], detailed: int) -> str:
    """A line for each result, and the whole story of the first `detailed` failures."""
    lines = []
    for result in results:
        kinds = ["hidden"] * result.is_hidden + ["guard"] * result.is_guard
        name = result.name + (f" ({', '.join(kinds)})" if kinds else "")
        if result.credit == 1:
            lines.append(f"  ok    {name:40} {result.message}".rstrip())
        elif (detailed := detailed - 1) >= 0:
            lines += [f"  FAIL  {name}", textwrap.indent(result.message, " " * 8)]
        else:
            summary = result.message.partition("\n")[0].rstrip(":")
            lines.append(f"  FAIL  {name:40} {summary}")
    return "\n".join(lines)


def heading(mark: Mark) -> str:
    """A part's score, and why it was cut."""
    halved = ", halved for wrong code or a failed guard" if mark.is_halved and mark.score else ""
    return f"{mark.part.name}: {mark.score:g} of {mark.part.points}{halved}"


def as_text(report: Report, is_verbose: bool) -> str:
    """The report for a terminal. Unless it is verbose, each part explains its first failure."""
    sections = [f"{heading(mark)}\n{describe(mark.results, len(mark.results) if is_verbose else 1)}"
                for mark in report.marks]
    sections += [f"note: {note.text}" for note in report.notes]
    if report.mean_fall is not None:
        sections.append(f"ranking: a mean fall of {report.mean_fall:.2f}%")
    sections.append(f"{report.lab.name}: {report.total}")
    return "\n\n".join(section.rstrip() for section in sections)


def as_cell(text: str) -> str:
    """`text`, which a spreadsheet must not take for a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def planting(report: Report) -> dict[str, str]:
    """Whose starter a hunt was done in, and what was planted there."""
    seed, bug = report.submission.seed, report.submission.bug
    return {"seed": printable((seed or "")[:100]), "bug": bug.stem if bug else ""}


def as_csv(lab: Lab, reports: dict[str, Report]) -> str:
    """A row for each named report. Where there is no score, the cells for it are empty."""
    is_contest = any(case.is_ranked for cases in cases_of(lab).values() for case in cases)
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["submission", "score", "out of", *(each.name for each in lab.graded), "notes",
                     "attention", *(["seed", "bug"] if lab.bugs() else []),
                     *([RANKING] if is_contest else [])])
    for name, report in reports.items():
        scores = [f"{mark.score:g}" for mark in report.marks] or [""] * len(lab.graded)
        row = [as_cell(name), "" if report.score is None else f"{report.score:g}", report.points,
               *scores, as_cell("; ".join(note.text.partition("\n")[0] for note in report.notes)),
               "yes" if report.needs_attention else ""]
        if lab.bugs():
            row += map(as_cell, planting(report).values())
        if is_contest:
            row.append("" if report.mean_fall is None else f"{report.mean_fall:.2f}")
        writer.writerow(row)
    return table.getvalue()


def as_gradescope(report: Report) -> str:
    """results.json. A hidden test counts at once, but its input waits for the published grades."""
    tests = []
    for mark in report.marks:
        public = [result for result in mark.results if not result.is_hidden]
        hidden = [result for result in mark.results if result.is_hidden]
        passed = sum(result.credit == 1 for result in hidden)
        output = f"{heading(mark)}\n{describe(public, len(public))}"
        tests.append({
            "name": mark.part.name, "score": mark.score, "max_score": mark.part.points,
            "status": "passed" if mark.score == mark.part.points else "failed",
            "output": output + (f"\n{passed} of {len(hidden)} hidden tests pass" if hidden else ""),
            "visibility": "visible"})
        if hidden:
            tests.append({
                "name": f"{mark.part.name}: hidden tests", "score": 0, "max_score": 0,
                "status": "passed" if passed == len(hidden) else "failed",
                "output": describe(hidden, len(hidden)), "visibility": "after_published"})
    notes = [note.text for note in report.notes]
    results: dict[str, Any] = {"tests": tests, "extra_data": {"attention": report.needs_attention}}
    if report.score is None:
        notes.insert(0, "This hand-in has no score.")
    else:
        results["score"] = report.score
    if report.lab.bugs():
        results["extra_data"] |= planting(report)
    if report.mean_fall is not None:
        notes.append(f"ranking: a mean fall of {report.mean_fall:.2f}%")
        results["leaderboard"] = [{"name": RANKING, "value": report.mean_fall}]
    return json.dumps(results | {"output": "\n".join(notes)}, indent=1) + "\n"
