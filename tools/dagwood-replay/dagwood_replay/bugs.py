"""Shows a bug: the broken and the fixed compiler side by side, and the test that tells them apart.

Each symptom insists on the very failure that the episode names, so that a patch which has come to
break the compiler in some other way does not pass for the bug.
"""

import re
from pathlib import Path

from dagwood_cc.errors import Failure

from .compiler import Compiler, Outcome, execute, listing
from .episode import Episode, read
from .page import Page
from .scratch import build_broken, source_of

TITLES = ("broken", "fixed")


def transcript(outcome: Outcome) -> list[str]:
    """All that a user would see of a command."""
    return [*outcome.output.splitlines(), *outcome.errors.splitlines(), f"({outcome.ending()})"]


def show_wrong_output(broken: Compiler, fixed: Compiler, page: Page) -> None:
    """The broken compiler says nothing, and the program prints something else."""
    bad, good = broken.compile().output, fixed.compile("-verify-each").output
    page.heading(f"Assembly for {fixed.target}")
    page.columns(TITLES, listing(bad), listing(good))
    wrong, right = broken.run(bad), fixed.run(good)
    page.heading("What the program prints")
    page.columns(TITLES, transcript(wrong), transcript(right))
    expected = fixed.episode.setting("output")
    if right.status != 0 or right.output.strip() != expected:
        raise Failure(f"when fixed, the program should print '{expected}': {transcript(right)}")
    if wrong.output == right.output:
        raise Failure("the broken compiler's program prints the right answer")
    if fixed.episode.optional("complaint"):
        show_complaint(broken, fixed, page)


def show_complaint(broken: Compiler, fixed: Compiler, page: Page) -> None:
    """A verifier stops the broken compiler."""
    bad, good = broken.attempt("-verify-each"), fixed.compile("-verify-each")
    page.heading(f"What -verify-each says on {fixed.target}")
    bad.output = good.output = ""
    page.columns(TITLES, transcript(bad), transcript(good))
    expected = fixed.episode.setting("complaint")
    if bad.status != 1 or not re.search(expected, bad.errors):
        raise Failure(f"expected a complaint that matches '{expected}': {transcript(bad)}")


def show_unstable_output(broken: Compiler, fixed: Compiler, page: Page) -> None:
    """Two runs of the broken compiler disagree."""
    runs = 20
    bad, good = (
        list(dict.fromkeys(compiler.compile().output for _ in range(runs)))
        for compiler in (broken, fixed)
    )
    if len(bad) == 1:
        raise Failure(f"{runs} runs of the broken compiler agree; is address randomisation off?")
    page.heading(f"Two runs of the broken compiler, for {fixed.target}")
    page.columns(("one run", "another"), listing(bad[0]), listing(bad[1]))
    page.table(("fixed", "broken"), [(f"different outputs in {runs} runs", len(good), len(bad))])
    if len(good) > 1:
        raise Failure("the fixed compiler's output varies too")


def show_extra_work(broken: Compiler, fixed: Compiler, page: Page) -> None:
    """The broken compiler writes the same code, with at least ten times the work."""
    bad, good = broken.compile("-stats"), fixed.compile("-stats")
    rows = [
        (figure, good.counts().get(figure, 0), bad.counts().get(figure, 0))
        for figure in fixed.episode.setting("figures").strip().splitlines()
    ]
    page.heading(f"What -stats counts on {fixed.target}")
    page.table(("fixed", "broken"), rows)
    figure, little, much = rows[-1]
    if bad.output != good.output:
        raise Failure("the two compilers should write the same code")
    if much < 10 * max(little, 1):
        raise Failure(f"'{figure}' should be ten times greater when broken: {much} and {little}")


SYMPTOMS = {
    "wrong-output": show_wrong_output,
    "complaint": show_complaint,
    "unstable-output": show_unstable_output,
    "extra-work": show_extra_work,
}


def check_test(build: Path, scratch: Path, episode: Episode) -> None:
    """Requires the episode's test to pass with the fixed compiler, and fail with the broken one."""
    name = episode.setting("test")
    test = (source_of(build) or build) / name
    passing = execute(build / "lit", test)
    if passing.status != 0:
        raise Failure(f"{name} fails with the fixed compiler:\n{passing.output}{passing.errors}")
    failing = execute(build / "lit", f"--param=build={scratch}", test)
    if "Failed Tests (1)" not in failing.output or "command not found" in failing.output:
        raise Failure(f"{name} does not catch the bug")


def show_bug(build: Path, episode: Episode, page: Page) -> Path:
    """Replays a bug, and returns the folder of the broken compiler."""
    show_symptom = SYMPTOMS[episode.choice("symptom", tuple(SYMPTOMS))]
    page.excerpt("The mistake", read(episode.folder / "mistake.patch"))
    scratch = build_broken(build, episode, page)
    for target in episode.targets:
        show_symptom(Compiler(scratch, episode, target), Compiler(build, episode, target), page)
    page.write(f"\nThe test that catches it is {episode.setting('test')}.")
    return scratch
