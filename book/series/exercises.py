"""Runs the tests of the exercises: each fails at its chapter's tag, and passes with its answer.

A test with no patch beside it has to pass as it is. A page that is no chapter has the last tag.
"""

import shlex
import time
from collections.abc import Iterator
from pathlib import Path

from .build import MAKE, Workshop
from .chapters import Chapter
from .git import Repository, SeriesError


def tests_by_tag(root: Path, tags: list[str], wanted: list[str]) -> dict[str, list[Path]]:
    """The tests that are wanted, which are named as `ch04` or `ch04/3`, or else all of them."""
    found: dict[str, list[Path]] = {}
    unknown = set(wanted)
    for test in sorted(root.glob("book/chapters/*/exercises/*.test")):
        page = test.parents[1].name
        names = {page, f"{page}/{test.stem}"}
        unknown -= names
        if not wanted or names & set(wanted):
            found.setdefault(page if page in tags else tags[-1], []).append(test)
    if unknown:
        raise SeriesError(f"no exercise with a test is called {' or '.join(sorted(unknown))}")
    return found


def check_answers(workshop: Workshop, tests: list[Path]) -> Iterator[tuple[Path, str]]:
    """Each of one tag's tests, with what is wrong with it, if anything."""
    commands = {test: shlex.join(["build/lit", str(test)]) for test in tests}
    patched = [test for test in tests if test.with_suffix(".patch").is_file()]
    passed_too_soon = [test for test in patched if workshop.run(commands[test]) == 0]
    for test in sorted(tests, key=patched.__contains__):
        if test in passed_too_soon:
            yield test, "it passes without its answer"
        elif test in patched:
            with workshop.borrowed():
                patch = shlex.quote(str(test.with_suffix(".patch")))
                problem = workshop.failure(f"git apply {patch}", f"{MAKE} all", commands[test])
            yield test, problem
        else:
            yield test, workshop.failure(commands[test])


def check_exercises(repository: Repository, chapters: list[Chapter], wanted: list[str],
                    folder: Path) -> int:
    """Runs the tests, and returns the exit status."""
    tests = tests_by_tag(repository.root.resolve(), [each.tag for each in chapters], wanted)
    # These are the flags of the preface. An experiment may leave a variable unused.
    workshop = Workshop(repository, folder.resolve(), min(tests), "-O0 -g -pipe")
    passed = failed = 0
    for chapter in (each for each in chapters if each.tag in tests):
        if problem := workshop.build(chapter.tag, workshop.begin(chapter), is_copied=False):
            raise SeriesError(f"{chapter.tag}: {problem}")
        start = time.monotonic()
        for test, problem in check_answers(workshop, tests[chapter.tag]):
            verdict = f"FAILED: {problem}" if problem else "passed"
            seconds = time.monotonic() - start
            print(f"{test.parents[1].name}/{test.stem} ({seconds:.0f} s) {verdict}", flush=True)
            passed, failed, start = passed + (not problem), failed + bool(problem), time.monotonic()
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0
