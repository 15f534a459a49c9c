"""Holds a submitted compiler to what one test expects."""

import contextlib
import functools
import re
import shlex
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure
from dagwood_cc.target import Target

from .bench import Bench, Compiler, Job, Tally, WrongCode
from .cases import Case, find_case
from .counts import accesses, counted_code, instructions, ir_instructions, measure, uncountable
from .lab import Lab
from .sandbox import SLOW, Miss, Untried, excerpt

# Each size is four times the last, so linear work grows four times as much at the second step as
# at the first, and quadratic work sixteen times. The margin lets a logarithm through.
SIZES = (100, 400, 1600)
GROWTH_ALLOWED = 5.0
# An access that is saved is worth an instruction or so, and not any number of them.
EXTRA_STEPS_PERCENT = 25
COUNTER = ("valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null")


class Result(NamedTuple):
    """How one test went."""

    name: str
    credit: float  # From 0 to 1.
    message: str = ""
    is_guard: bool = False
    does_harm: bool = False
    is_hidden: bool = False
    is_untried: bool = False
    fall: Optional[float] = None  # For a workload of a contest, in per cent. A failure has 0.


class Shortfall(Miss):
    """Right code that misses its mark, and earns `credit` all the same."""

    def __init__(self, message: str, credit: float = 0) -> None:
        super().__init__(message)
        self.credit = credit


@functools.cache
def starters_output(starter: Compiler, job: Job, *flags: str) -> str:
    """What the starter makes of `job`, which is the same for a whole class."""
    return starter.attempt(job, *flags, limits=SLOW).output


@functools.cache
def starters_tally(bench: Bench, job: Job, assembly: str) -> Tally:
    """What the starter's code for `job` runs."""
    return bench.tally(job, assembly, bench.sandbox)


def count_work(compiler: Compiler, job: Job, flags: list[str]) -> tuple[int, str]:
    """How many instructions `compiler` runs on `job`, and what it prints."""
    outcome = compiler.sandbox.expect(
        "dagwood-llc", [*COUNTER, compiler.program, f"-march={job.target.name}", *flags], SLOW,
        job.module.encode(), [compiler.program])
    # Valgrind prints its count after the compiler has ended.
    counts = re.findall(r"I +refs: +(\d[\d,]{0,30})", outcome.errors)
    if not counts:
        raise Miss(f"valgrind gave no count:\n{excerpt(outcome.errors)}")
    return int(counts[-1].replace(",", "")), outcome.output


class Trial:
    """One case, on one target."""

    def __init__(self, judge: "Judge", case: Case, job: Job) -> None:
        self.judge, self.case, self.job = judge, case, job
        inside = case.path.is_relative_to(judge.lab.home)
        path = case.path.relative_to(judge.lab.home) if inside else case.path
        self.address = shlex.quote(str(path) if case.is_c else f"{path}:{case.name}")
        self.command = self.piped()
        self.fall = 0.0 if case.is_ranked else None

    def piped(self, *flags: str, size: str = "", prefix: str = "") -> str:
        """The command that gives this case to the student's compiler."""
        options = shlex.join([f"-march={self.job.target.name}", *self.case.flags, *flags])
        target = f"--target {self.job.target.name} " if self.case.is_c else ""
        return (f"build/dagwood-lab extract {target}{size}{self.address} | "
                f"{prefix}build/dagwood-llc {options}")

    def ran(self) -> str:
        """The command that compiles this case, and runs it."""
        return f"build/dagwood-lab run --target {self.job.target.name} {self.address}"

    def run(self) -> str:
        """Raises a Miss, with `command` left as the way to reproduce it, or returns a remark."""
        judge, claim = self.judge, self.case.claim
        if self.case.is_about_growth:
            return self.check_growth()
        self.command = self.piped("-verify-each")
        assembly = judge.submission.compile(self.job, *self.case.flags)
        self.command = self.ran()
        judge.bench.verify(self.job, assembly, judge.submission.sandbox)
        if self.case.is_ranked:
            return self.check_traffic(assembly)
        if judge.lab.uses_solver and judge.submission.program != judge.starter.program:
            self.check_rules()
        if self.case.limit:
            self.command = self.ran()
            return self.check_limit(assembly, *self.case.limit)
        self.command = self.piped()
        return "" if claim in ("works", "correct") else self.check_count(assembly)

    @contextlib.contextmanager
    def blaming_the_lab(self) -> Iterator[None]:
        """For what is done with the starter, where a Miss is no fault of the student's."""
        try:
            yield
        except Miss as miss:
            raise Failure(f"{self.address}: with the starter, {miss}") from None

    def baseline(self, job: Job, *flags: str) -> str:
        """What the starter makes of `job`."""
        with self.blaming_the_lab():
            return starters_output(self.judge.starter, job, *self.case.flags, *flags)

    def check_rules(self) -> None:
        """Asks the solver about every rewrite."""
        self.command = self.piped("-check-rules")
        try:
            self.judge.submission.attempt(self.job, *self.case.flags, "-check-rules", limits=SLOW)
        except Untried:
            raise
        except Miss as miss:
            self.baseline(self.job, "-check-rules")  # If this fails too, the student has not.
            raise WrongCode(f"with -check-rules, {miss}") from None

    def check_countable(self, assembly: str, baseline: str) -> None:
        """Holds `assembly` to plain instructions, save where the starter's has others too."""
        if extra := Counter(uncountable(assembly)) - Counter(uncountable(baseline)):
            self.command = self.piped()
            raise Miss("expected plain instructions, and these statements cannot be counted:\n"
                       + excerpt("\n".join(extra)))

    def check_count(self, assembly: str) -> str:
        """Compares a count with the starter's."""
        verb, *words = self.case.claim.split()
        rival, whose = self.job, "the starter has"
        if verb == "beats":
            twin = find_case(self.case.path, words[0][1:], self.judge.lab.venue)
            rival = self.judge.bench.job(twin, self.job.target)
            whose = f"the starter's code for {words[0]} has"
        self.check_countable(assembly, self.baseline(rival))
        unit = "memory accesses" if "access" in self.case.claim else "instructions"
        before, after = (
            len(instructions(code) if unit == "instructions" else accesses(code, self.job.target))
            for code in (self.baseline(rival), assembly))
        most = before - (int(words[0]) if verb == "saves" else 1 if verb == "beats" else 0)
        is_exact = verb in ("unchanged", "same")
        if after > most or (is_exact and after != most):
            listing = excerpt("\n".join(instructions(assembly)))
            raise Shortfall(f"expected {'' if is_exact else 'at most '}{most} {unit} ({whose} "
                            f"{before}), and got {after}:\n{listing}")
        return f"{before} -> {after}"

    def check_limit(self, output: str, most: int, unit: str) -> str:
        """Holds a count to a number, for a starter that has no code to compare with."""
        is_assembly = self.job.output == "assembly"
        if is_assembly:
            self.check_countable(output, "")
        count = measure(unit, output, self.job.output, self.job.target)
        if count > most:
            counted = counted_code(unit, output)
            listing = excerpt("\n".join(instructions(counted)) if is_assembly else output)
            raise Shortfall(f"expected {self.case.claim}, and got {count}:\n{listing}")
        return f"{count} of at most {most}"

    def check_traffic(self, assembly: str) -> str:
        """Gives credit in proportion to the fall in the accesses to memory that are run."""
        judge, goal = self.judge, int(self.case.claim.split()[1][:-1])
        self.check_countable(assembly, self.baseline(self.job))
        with self.blaming_the_lab():
            before = starters_tally(judge.bench, self.job, self.baseline(self.job))
        after = judge.bench.tally(self.job, assembly, judge.submission.sandbox)
        fall = 100 * (before.accesses - after.accesses) / max(before.accesses, 1)
        remark = f"{before.accesses} -> {after.accesses} accesses, a fall of {fall:.1f}%"
        if 100 * after.steps > (100 + EXTRA_STEPS_PERCENT) * before.steps:
            raise Shortfall(f"{remark}; but the instructions run rose from {before.steps} to "
                            f"{after.steps}, which is more than {EXTRA_STEPS_PERCENT}%")
        self.fall = fall
        if fall < goal:
            raise Shortfall(f"{remark}; full marks need {goal}%", max(fall / goal, 0))
        return remark

    def count_work(self, job: Job, size: int) -> tuple[int, str]:
        """Runs the submission under Valgrind, which has to work with any starter that compiles."""
        try:
            return count_work(self.judge.submission, job, self.case.flags)
        except Untried:
            raise
        except Miss as miss:
            if self.case.claim == "linear":
                with self.blaming_the_lab():
                    count_work(self.judge.starter, self.job, self.case.flags)
            raise Miss(f"at size {size}, {miss}") from None

    def check_growth(self) -> str:
        """Counts the instructions that the compiler itself runs, as its input grows."""
        judge, work = self.judge, []
        self.command = self.ran()
        judge.bench.verify(self.job, judge.submission.compile(self.job, *self.case.flags_to_run),
                           judge.submission.sandbox)
        for size in SIZES:
            self.command = self.piped("-o", "/dev/null", size=f"--size {size} ",
                                      prefix=f"{shlex.join(COUNTER)} ")
            job = self.job._replace(module=self.case.sized(size))
            count, output = self.count_work(job, size)
            work.append(count)
        growth = (work[2] - work[1]) / max(work[1] - work[0], 1)
        remark = ", ".join(f"{count / 1e6:.1f} M at {size}" for count, size in zip(work, SIZES))
        if growth > GROWTH_ALLOWED:
            raise Shortfall(f"the compiler ran {remark}: the second step is {growth:.1f} times "
                            f"the first, and may be {GROWTH_ALLOWED:.0f} at most")
        self.command = self.piped(size=f"--size {SIZES[-1]} ")
        if self.case.limit:
            return f"{remark}; {self.check_limit(output, *self.case.limit)}"
        wanted, left = ir_instructions(self.baseline(job)), ir_instructions(output)
        if left != wanted:
            raise Shortfall(f"at size {SIZES[-1]} the starter leaves {wanted} instructions, and "
                            f"this leaves {left}")
        return remark


class Judge(NamedTuple):
    """A submitted compiler, and what it is measured against."""

    lab: Lab
    bench: Bench
    starter: Compiler
    submission: Compiler

    def test(self, case: Case) -> Result:
        """Tries `case` on each of its targets. The worst result counts."""
        results = [self.test_on(case, target) for target in case.targets]
        worst = min(results, key=lambda result: (not result.does_harm, result.credit))
        if worst.credit < 1:
            return worst
        return worst._replace(message="; ".join(each.message for each in results if each.message))

    def test_on(self, case: Case, target: Target) -> Result:
        """Tries `case` on one target."""
        result = Result(case.name, 1, is_guard=case.is_guard, is_hidden=case.is_hidden)
        try:
            trial = Trial(self, case, self.bench.job(case, target))
            self.bench.prepare(trial.job)
        except Miss as miss:
            raise Failure(f"{case.path}: {miss}") from None
        try:
            remark = trial.run()
        except Miss as miss:
            source = "" if case.is_c else f"input:\n{excerpt(case.text)}\n"
            return result._replace(
                credit=miss.credit if isinstance(miss, Shortfall) else 0,
                does_harm=case.is_guard or isinstance(miss, WrongCode),
                is_untried=isinstance(miss, Untried), fall=trial.fall,
                message=f"on {target.name}, {miss}\n{source}reproduce:\n  {trial.command}")
        return result._replace(message=remark and f"{target.name} {remark}", fall=trial.fall)
