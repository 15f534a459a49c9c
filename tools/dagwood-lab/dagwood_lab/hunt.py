"""Judges a reproducer and a regression test, by trying them with the planted bug and without."""

import functools
import re
from collections.abc import Callable

from .bench import IR_CALLS, Bench, Compiler, Job
from .cases import split_module
from .counts import ir_instructions
from .judge import Result
from .lab import Texts
from .runlines import Run
from .sandbox import Miss, Sandbox, Untried
from .targets import TARGETS
from .variants import Workshop

REPRODUCER = "hunt/reproducer.ll"
REGRESSION = "test/regression/hunt.ll"
SMALL, TINY = 20, 5
REGRESSION_INSTRUCTIONS = 40


def attempt(name: str, test: Callable[[], None], command: str) -> Result:
    """The result of a test that raises a Miss if it fails."""
    try:
        test()
    except Miss as miss:
        return Result(name, 0, f"{miss}\nreproduce:\n  {command}",
                      is_untried=isinstance(miss, Untried))
    return Result(name, 1)


class Hunt:
    """One submission. The build's own compiler stands for the one with no bug."""

    def __init__(self, starter: Texts, texts: Texts, bench: Bench, workshop: Workshop,
                 sandbox: Sandbox) -> None:
        self.texts, self.llvm_tools = starter | texts, workshop.recipe.llvm_tools
        self.planted = Compiler(workshop.starter(starter).program, sandbox)
        self.fixed = Compiler(workshop.starter({}).program, sandbox)
        self.bench = bench.against(self.fixed)
        # Several tests ask the same questions.
        self.fault = functools.cache(self._find_fault)
        self.run = functools.cache(self._run_regression)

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
        found = re.search(r"(?m)^;[ \t]*rule:[ \t]*([a-z0-9-]+)[ \t]*$", self.texts[REPRODUCER])
        if not found:
            raise Miss(f"{REPRODUCER} has no line '; rule: NAME' with a rule's name")
        return found[1]

    def _find_fault(self, compiler: Compiler, job: Job, *flags: str) -> str:
        """What goes wrong as `compiler` translates `job`, or as that code runs, if anything."""
        self.bench.prepare(job)
        try:
            self.bench.verify(job, compiler.compile(job, *flags), compiler.sandbox)
        except Untried:
            raise
        except Miss as miss:
            return str(miss)
        return ""

    def failing_job(self, most: int) -> Job:
        """The reproducer, for a target on which it goes wrong."""
        text = self.texts[REPRODUCER]
        _, functions = split_module(text)
        if len(functions) != 1:
            raise Miss(f"{REPRODUCER} must define one function, and it defines {len(functions)}")
        jobs = [Job(text, functions[0].name, target, IR_CALLS) for target in TARGETS]
        size = ir_instructions(self.planted.compile(jobs[0], "-stop-after=read"))
        if size > most:
            raise Miss(f"expected at most {most} instructions, and there are {size}")
        job = next((job for job in jobs if self.fault(self.planted, job)), None)
        if not job:
            raise Miss("expected the starter to miscompile it, but the results are right")
        if fault := self.fault(self.fixed, job):
            raise Miss("it must go right once the bug is fixed. Either the fix is still to come, "
                       f"or its behaviour is undefined. On {job.target.name}, {fault}")
        return job

    def check_size(self, most: int) -> None:
        """It shows the bug in `most` instructions."""
        self.failing_job(most)

    def check_rule(self) -> None:
        """Turning the named rule off hides the bug."""
        rule = self.rule()
        if fault := self.fault(self.planted, self.failing_job(SMALL), f"-disable-rule={rule}"):
            raise Miss(f"with -disable-rule={rule}, the starter still goes wrong:\n{fault}")

    def _run_regression(self, compiler: Compiler, *flags: str) -> Run:
        return Run(self.texts[REGRESSION], self.llvm_tools, compiler, *flags)

    def notices(self, compiler: Compiler, *flags: str) -> bool:
        """Whether the regression test fails with `compiler`, for something that it printed."""
        run = self.run(compiler, *flags)
        return bool(run.failure) and run.compilations != self.run(self.fixed).compilations

    def check_catches(self) -> None:
        """It fails with the bug, and passes without."""
        size = len(re.findall(r"(?m)^[ \t]*(?:%|ret|store|br|call)", self.texts[REGRESSION]))
        if size > REGRESSION_INSTRUCTIONS:
            raise Miss(f"expected at most {REGRESSION_INSTRUCTIONS} instructions in {REGRESSION}, "
                       f"and there are {size}")
        if failure := self.run(self.fixed).failure:
            raise Miss(f"expected it to pass once the bug is fixed, but {failure}")
        if not self.notices(self.planted):
            raise Miss("expected it to fail with the starter, but it passes")

    def check_keeps_rule(self) -> None:
        """It would also notice a fix that merely removed the rule."""
        self.check_catches()
        self.check_rule()
        if not self.notices(self.fixed, f"-disable-rule={self.rule()}"):
            raise Miss(f"expected it to fail with -disable-rule={self.rule()}, but it passes; add "
                       "a function in which the rule should fire")
