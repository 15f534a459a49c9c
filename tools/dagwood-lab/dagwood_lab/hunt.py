"""Judges a reproducer and a regression test, by trying them with the planted bug and without."""

import functools
import re
import shlex
import shutil
from collections.abc import Callable
from pathlib import Path

from dagwood_cc.errors import Failure
from dagwood_cc.targets import TARGETS

from .bench import Bench, Compiler, Job, WrongCode
from .cases import parse_cases
from .counts import ir_instructions
from .judge import Result
from .lab import Texts
from .sandbox import SLOW, Miss, Sandbox, excerpt
from .variants import Workshop

REPRODUCER = "hunt/reproducer.ll"
REGRESSION = "test/regression/hunt.ll"
SMALL, TINY = 20, 5
REGRESSION_INSTRUCTIONS = 40
SHELL_CANNOT_START = (126, 127)


def attempt(name: str, test: Callable[[], None], command: str) -> Result:
    """The result of a test that raises a Miss if it fails."""
    try:
        test()
    except Miss as miss:
        return Result(name, 0, f"{miss}\nreproduce:\n  {command}")
    return Result(name, 1)


class Hunt:
    """One submission. The build's own compiler stands for the one with no bug."""

    def __init__(self, texts: Texts, bench: Bench, workshop: Workshop, starter: Compiler,
                 sandbox: Sandbox) -> None:
        self.texts, self.workshop, self.sandbox = texts, workshop, sandbox
        # The reproducer is the student's program, whichever compiler translates it.
        self.bench = bench.within(sandbox)
        self.planted = Compiler(starter.program, sandbox)
        self.fixed = Compiler(workshop.own.program, sandbox)
        # Several tests ask the same questions.
        self.is_miscompiled = functools.cache(self._is_miscompiled)
        self.lit = functools.cache(self._run_lit)

    def reproducer(self) -> list[Result]:
        """The tests of the reproducer."""
        command = f"build/dagwood-lab run {REPRODUCER}"
        return [attempt(f"at-most-{SMALL}-instructions", lambda: self.check_size(SMALL), command),
                attempt(f"at-most-{TINY}-instructions", lambda: self.check_size(TINY), command),
                attempt("names-the-rule", self.check_rule, command)]

    def regression(self) -> list[Result]:
        """The tests of the regression test."""
        command = f"build/lit {REGRESSION}"
        return [attempt("catches-the-bug", self.check_catches, command),
                attempt("catches-a-lost-rule", self.check_keeps_rule, command)]

    def rule(self) -> str:
        """The rule that the student blames."""
        found = re.search(r"^; *rule: *([a-z0-9-]+) *$", self.texts[REPRODUCER], re.MULTILINE)
        if not found:
            raise Miss(f"{REPRODUCER} has no line '; rule: NAME' with a rule's name")
        return found[1]

    def _is_miscompiled(self, job: Job, *flags: str) -> bool:
        """Whether the planted bug shows."""
        try:
            self.bench.verify(job, self.planted.compile(job, *flags), self.sandbox)
        except WrongCode:
            return True
        return False

    def failing_job(self, most: int) -> Job:
        """The reproducer, for a target on which it goes wrong."""
        text = re.sub(r"(?m)^ *; (expect:|repeat).*", "", self.texts[REPRODUCER])
        cases = parse_cases(Path(REPRODUCER), text)
        if len(cases) != 1:
            raise Miss(f"{REPRODUCER} must define one function, and it defines {len(cases)}")
        jobs = [self.bench.job(cases[0], target) for target in TARGETS]
        size = ir_instructions(self.planted.compile(jobs[0], "-stop-after=read"))
        if size > most:
            raise Miss(f"expected at most {most} instructions, and there are {size}")
        job = next((job for job in jobs if self.is_miscompiled(job)), None)
        if not job:
            raise Miss("expected the starter to miscompile it, but the results are right")
        try:
            self.bench.verify(job, self.fixed.compile(job), self.sandbox)
        except Miss as miss:
            raise Miss("it must go right once the bug is fixed. Either the fix is still to come, "
                       f"or its behaviour is undefined. On {job.target.name}, {miss}") from None
        return job

    def check_size(self, most: int) -> None:
        """It shows the bug in `most` instructions."""
        self.failing_job(most)

    def check_rule(self) -> None:
        """Turning the named rule off hides the bug."""
        rule = self.rule()
        if self.is_miscompiled(self.failing_job(SMALL), f"-disable-rule={rule}"):
            raise Miss(f"with -disable-rule={rule}, the starter still miscompiles it")

    def _run_lit(self, compiler: Compiler, *flags: str) -> tuple[bool, str]:
        """Whether the regression test passes, and what lit says. Only the compiler differs."""
        folder = self.sandbox.new_folder()
        for name in "lit.cfg.py", "run-ir":
            shutil.copy(self.workshop.source / "test/regression" / name, folder)
        shutil.copy(self.workshop.build / "dagwood-cc", folder)
        (folder / "hunt.ll").write_text(self.texts[REGRESSION], encoding="utf-8")
        wrapper = folder / "dagwood-llc"
        wrapper.write_text(f'#!/bin/sh\nexec {shlex.join([str(compiler.program), *flags])} "$@"\n',
                           encoding="utf-8")
        wrapper.chmod(0o755)
        self.sandbox.hand_over(folder)
        outcome = self.sandbox.run([self.workshop.build / "lit", "-j1", f"--param=build={folder}",
                                    "hunt.ll"], SLOW, scratch=folder)
        if outcome.status in SHELL_CANNOT_START:
            raise Failure("lit does not start, which is no fault of the submission's:\n"
                          f"{excerpt(outcome.errors)}")
        return outcome.status == 0, (outcome.output + outcome.errors).replace(f"{folder}/", "")

    def check_catches(self) -> None:
        """It fails with the bug, and passes without."""
        size = len(re.findall(r"(?m)^\s*(?:%|ret|store|br|call)", self.texts[REGRESSION]))
        if size > REGRESSION_INSTRUCTIONS:
            raise Miss(f"expected at most {REGRESSION_INSTRUCTIONS} instructions in {REGRESSION}, "
                       f"and there are {size}")
        passes, report = self.lit(self.fixed)
        if not passes:
            raise Miss(f"expected it to pass once the bug is fixed:\n{excerpt(report)}")
        if self.lit(self.planted)[0]:
            raise Miss("expected it to fail with the starter, but it passes")

    def check_keeps_rule(self) -> None:
        """It would also notice a fix that merely removed the rule."""
        self.check_catches()
        self.check_rule()
        if self.lit(self.fixed, f"-disable-rule={self.rule()}")[0]:
            raise Miss(f"expected it to fail with -disable-rule={self.rule()}, but it passes; add "
                       "a function in which the rule should fire")
