"""Runs the RUN lines of a student's regression test, a command at a time and with no shell.

A test is judged by how it takes to different compilers. So only `dagwood-llc` and `%run-*` reach
the compiler, and any other command sees no more of it than what it has printed.
"""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from dagwood_cc.targets import find_target
from dagwood_replay.compiler import Outcome

from .bench import Compiler, command_to_run
from .sandbox import QUICK, SLOW, Miss, Untried, ending, excerpt, printable
from .targets import TARGETS

FILE, TEMPORARY = "hunt.ll", "hunt.tmp"
SUBSTITUTIONS = {"%s": FILE, "%t": TEMPORARY, "%S": ".", "%%": "%"}
TOKEN = re.compile(r"""2>&1|2>|&&|\|\||>>|(?:"[^"]*"|'[^']*'|\\.|[^\s|<>&;"'\\])+|\S""")
REDIRECTIONS = ("<", ">", "2>")
UNSUPPORTED = ("||", ">>", "&", ";", '"', "'", "\\")
MOST_COMMANDS = 50
CANNOT_START = (126, 127)


class Step(NamedTuple):
    """One command of a pipeline."""

    words: list[str]
    files: dict[str, str]  # By the redirection that names each. That of `2>&1` is empty.
    is_piped: bool  # Whether it reads what the step before printed.


def parse_line(line: str) -> list[Step]:
    """The commands of one RUN line."""
    steps, tokens = [Step([], {}, False)], iter(TOKEN.findall(line))

    def word(token: str) -> str:
        if token in (*UNSUPPORTED, *REDIRECTIONS, "|", "&&", "2>&1", ""):
            raise Untried(f"cannot run '{printable(token or line[:100])}' in a RUN line; the "
                          "grader knows commands, quotes, |, &&, <, >, 2> and 2>&1")
        return re.sub("%[stS%]", lambda found: SUBSTITUTIONS[found[0]], shlex.split(token)[0])

    for token in tokens:
        if token in ("|", "&&"):
            steps.append(Step([], {}, token == "|"))
        elif token == "2>&1":
            steps[-1].files[token] = ""
        elif token in REDIRECTIONS:
            steps[-1].files[token] = word(next(tokens, ""))
        else:
            steps[-1].words.append(word(token))
    if not all(set(step.words) - {"not"} for step in steps):
        raise Miss(f"a command is missing in 'RUN: {printable(line[:100])}'")
    return steps


def parse_test(text: str) -> list[Step]:
    """The commands of all the RUN lines. As for lit, a backslash continues one on the next."""
    script = "\n".join(line.partition("RUN:")[2].strip()
                       for line in text.splitlines() if "RUN:" in line)
    try:
        steps = [step for line in script.replace("\\\n", " ").replace("\0", "").splitlines() if line
                 for step in parse_line(line)]
    except ValueError as error:
        raise Miss(f"cannot read a RUN line: {error}") from None
    if not 0 < len(steps) <= MOST_COMMANDS:
        raise Miss(f"expected RUN lines with 1 to {MOST_COMMANDS} commands in all, and they have "
                   f"{len(steps)}")
    return steps


class Run:
    """One run of a test, with `compiler` and its further `flags`."""

    def __init__(self, text: str, llvm_tools: Path, compiler: Compiler, *flags: str) -> None:
        self.llvm_tools, self.compiler, self.flags = llvm_tools, compiler, flags
        self.sandbox = compiler.sandbox
        self.failure = ""  # Empty if the test passes.
        self.compilations: list[Outcome] = []
        with self.sandbox.scratch({FILE: text.encode()}) as self.folder:
            output = b""
            for step in parse_test(text):
                output = self._perform(step, output if step.is_piped else b"")
                if self.failure:
                    break

    def _perform(self, step: Step, piped: bytes) -> bytes:
        words, files, negations = list(step.words), dict(step.files), 0
        while words[0] == "not":
            words, negations = words[1:], negations + 1
        target = next((each for each in TARGETS if words[0].startswith("%run-")
                       and words[0][5:] in (each.name, *each.architectures)), None)
        is_compiled = bool(target) or words[0] == "dagwood-llc"
        flags = take_files(words[1:], files) if is_compiled else []
        stdin = self._tool(["cat", files["<"]], b"").output.encode("latin-1") \
            if "<" in files else piped
        if target:
            outcome = self._execute(target.name, flags, stdin)
        else:
            outcome = self._compile(flags, stdin) if is_compiled else self._tool(words, stdin)
        # As for lit's `not`, a crash is never the failure that was meant.
        if outcome.status < 0 or (outcome.status != 0) != (negations % 2 == 1):
            verdict = ending(outcome, SLOW) if outcome.status else "succeeded"
            self.failure = f"{printable(words[0])} {verdict}\n{excerpt(outcome.errors)}".rstrip()
        return self._deliver(outcome, files)

    def _deliver(self, outcome: Outcome, files: dict[str, str]) -> bytes:
        """Writes a command's output where it is sent, and returns what goes down the pipe."""
        printed, errors = "", None  # Where each stream goes. The pipe has the empty name.
        for redirection, name in files.items():
            if redirection == ">":
                printed = name
            elif redirection in ("2>", "2>&1"):
                errors = name or printed
        sent = {"": b""}
        for place, contents in ((errors, outcome.errors.encode()),
                                (files.get("-o", printed), outcome.output.encode("latin-1"))):
            if place is not None:
                sent[place] = sent.get(place, b"") + contents
        for name in filter(None, sent):
            self._tool(["tee", name], sent[name])
        return sent[""]

    def _tool(self, words: list[str], stdin: bytes) -> Outcome:
        name = words[0]
        program = str(self.llvm_tools / name) if name in ("FileCheck", "count") else name
        # Unlike `env`, `nice` takes no word for a setting.
        outcome = self.sandbox.run(["nice", "-n0", "--", program, *words[1:]], QUICK, stdin,
                                   scratch=self.folder)
        if outcome.status in CANNOT_START:
            raise Untried(f"cannot start '{printable(name[:100])}'; a RUN line may use "
                          "dagwood-llc, %run-ppc, %run-x86, FileCheck, not, count and the "
                          "system's own tools")
        return outcome

    def _compile(self, flags: list[str], module: bytes) -> Outcome:
        program = self.compiler.program
        command = [str(program), "-verify-each", *self.flags, *flags, "-", "-o", "-"]
        self.compilations.append(self.sandbox.run(command, SLOW, module, [program]))
        return self.compilations[-1]

    def _execute(self, target_name: str, flags: list[str], module: bytes) -> Outcome:
        target = find_target(target_name)
        outcome = self._compile([f"-march={target.name}", *flags], module)
        with self.sandbox.scratch() as folder:
            if outcome.status == 0:
                outcome = self.sandbox.run(
                    [target.gcc, "-static", "-no-pie", "-x", "assembler", "-", "-lm", "-o",
                     "program"], SLOW, outcome.output.encode("latin-1"), scratch=folder)
            if outcome.status == 0:
                outcome = self.sandbox.run(command_to_run(target, self.sandbox), QUICK,
                                           scratch=folder)
        return outcome


def take_files(arguments: list[str], files: dict[str, str]) -> list[str]:
    """The flags among a compiler's arguments. Its input and its output join `files`."""
    flags, words = [], iter(arguments)
    for word in words:
        if word == "-o" or word.startswith("-o="):
            if (output := word[3:] or next(words, "-")) != "-":
                files["-o"] = output
        elif word.removeprefix("./").startswith((FILE, TEMPORARY)):
            files["<"] = word
        elif "/" in word:
            raise Untried(f"a RUN line gives the compiler '{printable(word[:100])}'; it may be "
                          "given only %s, %t and flags")
        elif word != "-":
            flags.append(word)
    return flags
