"""Runs commands under a limit on processor time, which a busy machine does not disturb."""

import resource
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Timer
from typing import NamedTuple, Optional, Union

from dagwood_cc.tools import missing_tool

Command = Sequence[Union[str, Path]]

TOOL_SECONDS = 300
# A program that sleeps for ever uses no processor time, so the clock has to stop it after all.
WALL_SECONDS_PER_SECOND = 60
# A miscompiled loop that prints must not fill the disk.
MAX_FILE_BYTES = 1 << 30


class Outcome(NamedTuple):
    """How a command ended. A negative status is the signal that killed it."""

    status: int
    output: str
    errors: str

    def describe(self) -> str:
        """The status, in words."""
        if self.status in (-signal.SIGXCPU, -signal.SIGKILL):
            return "ran out of time"
        if self.status < 0:
            return f"was killed ({signal.strsignal(-self.status)})"
        return f"exited with {self.status}"


class StepFailed(Exception):
    """A tool failed, or a program misbehaved. The message says how."""


def run(command: Command, seconds: int = TOOL_SECONDS, folder: Optional[Path] = None) -> Outcome:
    """Runs a command with no input, and collects what it prints."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        try:
            child = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL,
                                     stdout=output, stderr=errors)
        except FileNotFoundError:
            raise missing_tool(str(command[0])) from None
        with suppress(ProcessLookupError):
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (seconds, seconds))
            resource.prlimit(child.pid, resource.RLIMIT_CORE, (0, 0))
            resource.prlimit(child.pid, resource.RLIMIT_FSIZE, (MAX_FILE_BYTES, MAX_FILE_BYTES))
        watchdog = Timer(seconds * WALL_SECONDS_PER_SECOND, child.kill)
        watchdog.start()
        try:
            status = child.wait()
        finally:
            watchdog.cancel()
        if status in (-signal.SIGINT, -signal.SIGTERM):
            raise KeyboardInterrupt  # Being interrupted is no result, and must not be cached.
        output.seek(0)
        errors.seek(0)
        # Latin-1 gives every byte a character of its own, so comparing text compares bytes.
        return Outcome(status, output.read().decode("latin-1"),
                       errors.read().decode(errors="replace"))


def run_step(command: Command, folder: Optional[Path] = None) -> Outcome:
    """Runs a tool that has to succeed."""
    outcome = run(command, folder=folder)
    if outcome.status != 0:
        first_lines = [line[:200] for line in outcome.errors.splitlines()[:6]]
        headline = f"{Path(command[0]).name} {outcome.describe()}"
        raise StepFailed("\n".join([headline, *first_lines]))
    return outcome
