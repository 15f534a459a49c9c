"""Runs commands within limits of time, memory and output, each in a folder of its own.

Input and output pass through files that this process has opened and unlinked. So nothing that a
submission leaves in its folder is ever read back, and the limit on a file's size stops a flood.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Optional, Union

from dagwood_cc.tools import missing_tool
from dagwood_replay.compiler import Outcome

from .isolation import Isolation, remove

MEGABYTE = 1 << 20
# With the grader itself, this fits in Gradescope's 768 MB.
MEMORY_MEGABYTES = 640
# On a busy machine, a second of processor time takes longer than a second.
PATIENCE = 4
EXCERPT_LINES, EXCERPT_COLUMNS = 30, 200

Command = Sequence[Union[str, Path]]


class Limits(NamedTuple):
    """What each process of one command may use."""

    seconds: int
    output_megabytes: int


QUICK = Limits(3, 4)
SLOW = Limits(30, 4)
BUILD = Limits(120, 64)


class Miss(Exception):
    """Why a submission fails a test. Unlike a Failure, it does not stop the grading."""


class Untried(Miss):
    """The test was not run to its end, so a person should look at the mark."""


def excerpt(text: str) -> str:
    """The start of `text`, indented, without anything that would upset a terminal."""
    lines = text.strip("\n").split("\n", EXCERPT_LINES)
    if len(lines) > EXCERPT_LINES:
        lines[-1] = "..."
    return "\n".join("  " + printable(line[:EXCERPT_COLUMNS].expandtabs()) for line in lines)


def printable(text: str) -> str:
    """`text`, with a question mark for each control character."""
    return "".join(each if each.isprintable() else "?" for each in text)


class Sandbox:
    """A folder to work in, and the terms on which commands run there.

    A command sees the system's tools, the files that it `reads`, and its scratch folder. Only as
    many run at once as there are `turns`, and together they get `seconds`.
    """

    def __init__(self, folder: Path, isolation: Isolation, turns: threading.Semaphore,
                 seconds: Optional[int] = None) -> None:
        self.folder, self.isolation, self.turns, self.seconds = folder, isolation, turns, seconds
        self._durations: list[float] = []

    @contextlib.contextmanager
    def for_submission(self, seconds: Optional[int]) -> Iterator["Sandbox"]:
        """A sandbox with an allowance of its own, whose files go when it does."""
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            Path(folder).chmod(0o711)
            yield Sandbox(Path(folder), self.isolation, self.turns, seconds)

    @contextlib.contextmanager
    def scratch(self, files: Optional[dict[str, bytes]] = None) -> Iterator[Path]:
        """A folder that holds `files`, and that commands may write in."""
        folder = self._new_folder()
        try:
            for name, contents in (files or {}).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(contents)
            self.isolation.hand_over(folder)
            yield folder
        finally:
            remove(folder)

    def keep(self, file: Path) -> Path:
        """A copy of what a tool has made, which commands may read and cannot change."""
        copy = shutil.copyfile(file, self._new_folder() / file.name)
        copy.chmod(0o755)
        return copy

    def run(self, command: Command, limits: Limits, stdin: bytes = b"", reads: Sequence[Path] = (),
            scratch: Optional[Path] = None) -> Outcome:
        """Runs a command. Each byte of its output is one character."""
        if not shutil.which(command[0]):
            raise missing_tool(str(command[0]))
        with contextlib.ExitStack() as stack:
            stack.enter_context(self.turns)
            left = (self.seconds or float("inf")) - sum(self._durations)
            if left <= 0:
                raise Untried(f"not run: the submission has used up its {self.seconds} seconds")
            scratch = scratch or stack.enter_context(self.scratch())
            source, output, errors = (stack.enter_context(tempfile.TemporaryFile())
                                      for _ in range(3))
            source.write(stdin)
            source.seek(0)
            with self.isolation.entered(reads, scratch) as entry:
                started = time.monotonic()
                process = subprocess.Popen(
                    [*entry, *limiter(limits), *command], stdin=source, stdout=output,
                    stderr=errors, cwd=scratch, start_new_session=True,
                    env=self.isolation.environment | {"LC_ALL": "C", "TMPDIR": str(scratch)})
                status = finish(process, min(left, PATIENCE * limits.seconds))
                self._durations.append(time.monotonic() - started)
            output.seek(0)
            errors.seek(0)
            printed, said = output.read(), errors.read(4 * MEGABYTE)
        return Outcome(status, printed.decode("latin-1"), said.decode(errors="replace"))

    def expect(self, what: str, command: Command, limits: Limits, stdin: bytes = b"",
               reads: Sequence[Path] = (), scratch: Optional[Path] = None) -> Outcome:
        """Runs a command that should succeed. If it does not, the Miss calls it `what`."""
        outcome = self.run(command, limits, stdin, reads, scratch)
        if outcome.status != 0:
            details = f":\n{excerpt(outcome.errors)}" if outcome.errors.strip() else ""
            raise Miss(f"{what} {ending(outcome, limits)}{details}")
        return outcome

    def _new_folder(self) -> Path:
        # No command can list the folder above, or guess this name.
        folder = Path(tempfile.mkdtemp(prefix=os.urandom(8).hex(), dir=self.folder))
        folder.chmod(0o755)
        return folder


def limiter(limits: Limits) -> list[str]:
    """The start of a command that keeps the rest of it within `limits`."""
    # QEMU reserves 4 GB of addresses that it never touches, so the limit is on data instead.
    return ["prlimit", f"--cpu={limits.seconds}:{limits.seconds + 1}", "--core=0",
            f"--data={MEMORY_MEGABYTES * MEGABYTE}",
            f"--fsize={limits.output_megabytes * MEGABYTE}", "--"]


def finish(process: "subprocess.Popen[bytes]", seconds: float) -> int:
    """Waits for `process`, ends whatever it has left running, and returns its status."""
    def end_group() -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)

    # Popen.wait with a timeout polls, which doubles the time of a short command.
    started, alarm = time.monotonic(), threading.Timer(seconds, end_group)
    alarm.start()
    try:
        status = process.wait()
    finally:
        alarm.cancel()
        end_group()
    if status and time.monotonic() - started >= seconds:
        return -signal.SIGXCPU
    # bubblewrap reports a signal as a shell does.
    return 128 - status if 128 < status <= 128 + signal.SIGSYS else status


def ending(outcome: Outcome, limits: Limits) -> str:
    """How a command went wrong, as the rest of a sentence."""
    if outcome.status == -signal.SIGXCPU:
        return "did not finish in time"
    if outcome.status == -signal.SIGXFSZ:
        return f"printed more than {limits.output_megabytes} MB"
    if outcome.status < 0:
        return f"crashed ({signal.strsignal(-outcome.status)})"
    return f"failed (exit status {outcome.status})"
