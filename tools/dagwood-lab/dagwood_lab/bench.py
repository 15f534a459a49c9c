"""Compiles a function, runs it, and compares what it does with what llc's code does."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure
from dagwood_cc.target import Target
from dagwood_cc.tools import find_clang, find_tool
from dagwood_replay.compiler import Outcome

from . import dags, machine_code
from .calls import Call, Signature, calls_for, pack, signature_of, unpack
from .cases import Case
from .counts import with_tally
from .lab import digest
from .programs import ENDED, first_difference, partner_of, run_program
from .sandbox import QUICK, SLOW, Command, Limits, Miss, Sandbox, ending
from .simulation import simulate
from .targets import LLC_FLAGS

DRIVER = Path(__file__).with_name("driver.c")
# A test in C is a workload, with loops of its own.
IR_CALLS, C_CALLS = 600, 4
# The labs are about scalar code.
SCALAR = ("-fno-vectorize", "-fno-slp-vectorize")
SIMULATORS = {"dag": dags.prepare, "machine code": machine_code.prepare}


class WrongCode(Miss):
    """The compiler gave code that does the wrong thing, which is worse than giving none."""


class Tally(NamedTuple):
    """How many instructions ran, and how many of them read or wrote memory."""

    steps: int
    accesses: int


class Job(NamedTuple):
    """One function of one module, for one target."""

    module: str
    name: str
    target: Target
    call_count: int
    output: str = "assembly"  # What the compiler prints: see Venue.
    program: str = ""  # If it is a whole program, its source.

    @property
    def signature(self) -> Signature:
        """The function's types."""
        return signature_of(self.module, self.name)

    @property
    def calls(self) -> tuple[Call, ...]:
        """What it is called with."""
        return calls_for(self.signature, self.call_count)


class Compiler(NamedTuple):
    """A dagwood-llc, and the sandbox for it and for the programs that it compiles."""

    program: Path
    sandbox: Sandbox

    def attempt(self, job: Job, *flags: str, limits: Limits = QUICK) -> Outcome:
        """Runs the compiler, which should succeed."""
        command = [str(self.program), f"-march={job.target.name}", *flags, "-", "-o", "-"]
        return self.sandbox.expect("dagwood-llc", command, limits, job.module.encode(),
                                   [self.program])

    def compile(self, job: Job, *flags: str) -> str:
        """The assembly for `job`."""
        return self.attempt(job, "-verify-each", *flags).output


def command_to_run(target: Target, sandbox: Sandbox) -> list[str]:
    """The command for the file `program`. That is a submission's, so it is not opened here."""
    hosts = target.native_hosts if sandbox.isolation.runs_32_bit_programs else ()
    target = target._replace(adapt_to_emulator=None, native_hosts=hosts)
    return ["env", *target.ready_to_run("./program")]


class Bench:
    """The tools that a submission has no say in. It remembers their answers.

    Given the `references` of another bench, it needs neither llc nor clang.
    """

    def __init__(self, sandbox: Sandbox, references: Optional[dict[str, str]] = None) -> None:
        self.sandbox, self.references = sandbox, references or {}
        self._has_tools = references is None
        self._driver = functools.cache(self._compile_driver)
        self._reference: Callable[[Job], str] = self._run_llc
        self._expected = functools.cache(self._run_reference)
        self._printed = functools.cache(
            lambda job: self._run_program(job, self._reference(job), self.sandbox))
        self._right: set[tuple[Job, str]] = set()

    def against(self, compiler: Compiler) -> "Bench":
        """A bench for IR that a student wrote, where llc may be missing.

        The right result is that of `compiler` with no optional rule.
        """
        bench = Bench(compiler.sandbox)
        bench._driver, bench._reference = self._driver, lambda job: compiler.compile(job, "-O0")
        return bench

    def job(self, case: Case, target: Target) -> Job:
        """The IR of `case` for `target`."""
        if case.is_c:
            return Job(self._run_clang(case, target), case.name, target, C_CALLS, case.output,
                       case.text if case.is_program else "")
        return Job(case.sized(), case.name, target, IR_CALLS, case.output)

    def prepare(self, job: Job) -> None:
        """Works out what `job` should do. A Miss is the fault of the test."""
        if not job.program:
            self._expected(job)
        elif (end := self._printed(job)[-1]) != ENDED:
            raise Miss(f"the test is at fault: even compiled rightly, {end}")

    def verify(self, job: Job, assembly: str, sandbox: Sandbox) -> None:
        """Runs `assembly`, and raises WrongCode at the first call that goes wrong."""
        if (job, assembly) in self._right:
            return
        if not job.program:
            self._verify_calls(job, assembly, sandbox)
        elif problem := first_difference(self._run_program(job, assembly, sandbox),
                                         self._printed(job)):
            raise WrongCode(problem)
        self._right.add((job, assembly))

    def _verify_calls(self, job: Job, output: str, sandbox: Sandbox) -> None:
        expected, signature = self._expected(job), job.signature
        if job.output in SIMULATORS:
            finished, trouble = simulate(SIMULATORS[job.output], output, job.module, signature,
                                         job.calls)
        else:
            finished, trouble = self._execute(job, output, sandbox)
        for index, call in enumerate(job.calls):
            if index < len(finished) and finished[index] == expected[index]:
                continue
            wanted = signature.show_output(expected[index])
            got = signature.show_output(finished[index]) if index < len(finished) else trouble
            if got != wanted:
                marks = "".join(" ^"[x != y] for x, y in zip(wanted, got))
                is_aligned = len(got) == len(wanted) and "ptr" in signature.parameters
                raise WrongCode(f"wrong result from {signature.show_input(job.name, call)}\n"
                                f"  expected  {wanted}\n  got       {got}"
                                + is_aligned * f"\n            {marks.rstrip()}")

    def tally(self, job: Job, assembly: str, sandbox: Sandbox) -> Tally:
        """What X86 code runs, in all the calls."""
        finished, trouble = self._execute(job, with_tally(assembly), sandbox)
        if len(finished) != job.call_count:
            raise Miss(f"while its accesses to memory were being counted, {trouble}")
        return Tally(sum(call.steps for call in finished), sum(call.accesses for call in finished))

    def _run_program(self, job: Job, assembly: str, sandbox: Sandbox) -> list[str]:
        return run_program(assembly, partner_of(job.program, job.target, self.sandbox), job.target,
                           command_to_run(job.target, sandbox), sandbox)

    def _execute(self, job: Job, assembly: str, sandbox: Sandbox) -> tuple[list[Call], str]:
        """The calls that finished, and what became of the next one."""
        driver = self._driver(job.signature, job.target)
        with sandbox.scratch({"driver.o": driver}) as folder:
            # What is not counted as code must not be able to run. Without its quotes, the linker
            # takes a name such as `add` for a number. Relaxed code would need start-up code.
            sandbox.expect(
                "assembling and linking",
                [job.target.gcc, "-nostdlib", "-static", "-no-pie", "-fno-use-linker-plugin",
                 "-Wl,-z,noexecstack,-z,separate-code,--no-relax", "driver.o", "-x", "assembler",
                 "-", "-lgcc", f'-Wl,--defsym=lab_entry="{job.name}"', "-o", "program"],
                QUICK, assembly.encode("latin-1"), scratch=folder)
            outcome = sandbox.run(command_to_run(job.target, sandbox), QUICK,
                                  pack(job.calls, job.target), scratch=folder)
        return (unpack(outcome.output.encode("latin-1"), job.target),
                f"the program {ending(outcome, QUICK)}")

    def _run_reference(self, job: Job) -> list[Call]:
        finished, trouble = self._execute(job, self._reference(job), self.sandbox)
        if len(finished) < job.call_count:
            call = job.signature.show_input(job.name, job.calls[len(finished)])
            raise Miss(f"the test is at fault: even compiled rightly, {trouble} in {call}")
        return finished

    def _run_llc(self, job: Job) -> str:
        features = LLC_FLAGS.get(job.target.name, [])
        return self._ask("llc", [find_tool("llc-19", "llc"), f"-mtriple={job.target.triple}", "-O1",
                                 "-relocation-model=static", *features], job.module)

    def _run_clang(self, case: Case, target: Target) -> str:
        library = [] if case.is_program else ["-ffreestanding"]
        return self._ask("clang", [find_clang(None), *target.front_end_flags("-O2"), *SCALAR,
                                   *library, "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"],
                         case.text)

    def _ask(self, tool: str, command: Command, text: str) -> str:
        key = digest(repr((tool, command[1:], text)).encode())
        if key not in self.references:
            if not self._has_tools:
                raise Failure("a test has no reference result; make the package again")
            self.references[key] = self.sandbox.expect(tool, command, SLOW, text.encode()).output
        return self.references[key]

    def _compile_driver(self, signature: Signature, target: Target) -> bytes:
        command = [target.gcc, "-O1", "-fno-pic", "-fno-stack-protector", *signature.definitions(),
                   "-c", "-x", "c", "-", "-o", "driver.o"]
        with self.sandbox.scratch() as folder:
            try:
                self.sandbox.expect(target.gcc, command, SLOW, DRIVER.read_bytes(), scratch=folder)
            except Miss as miss:
                raise Failure(str(miss)) from None
            return (folder / "driver.o").read_bytes()
