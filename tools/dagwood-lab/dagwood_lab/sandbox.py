"""Runs commands within limits of time, memory and output, and perhaps as another user.

Input and output pass through files that this process has opened and unlinked. So nothing that a
submission leaves in its folder is ever read back, and the limit on a file's size stops a flood.
"""

import contextlib
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Optional, Union

from dagwood_cc.errors import Failure
from dagwood_cc.tools import missing_tool
from dagwood_replay.compiler import Outcome

MEGABYTE = 1 << 20
# With the grader itself, this fits in Gradescope's 768 MB.
MEMORY_MEGABYTES = 640
PROCESSES = 256
# On a busy machine, a second of processor time takes longer than a second.
PATIENCE = 4
EXCERPT_LINES, EXCERPT_COLUMNS = 30, 200


class Limits(NamedTuple):
    """What each process of one command may use."""

    seconds: int
    output_megabytes: int


QUICK = Limits(3, 4)
SLOW = Limits(30, 4)
BUILD = Limits(120, 64)


class Miss(Exception):
    """Why a submission fails a test. Unlike a Failure, it does not stop the grading."""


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
    """A folder to work in, and the terms on which commands run there."""

    def __init__(self, folder: Path, user: Optional[pwd.struct_passwd] = None,
                 seconds: Optional[int] = None) -> None:
        self.folder, self.user, self.seconds = folder, user, seconds
        self.deadline = time.monotonic() + (seconds or float("inf"))

    def new_folder(self) -> Path:
        """An empty folder inside this one."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        folder.chmod(0o755)
        return folder

    def hand_over(self, folder: Path) -> None:
        """Lets commands write in `folder`. After this, only they may touch it."""
        if self.user:
            for path in [*folder.rglob("*"), folder]:
                os.chown(path, self.user.pw_uid, self.user.pw_gid, follow_symlinks=False)

    def run(self, command: Sequence[Union[str, Path]], limits: Limits, stdin: bytes = b"",
            scratch: Optional[Path] = None) -> Outcome:
        """Runs a command, which may write in `scratch`. Each byte of output is one character."""
        if not shutil.which(command[0]):
            raise missing_tool(str(command[0]))
        wait = min(self.deadline - time.monotonic(), PATIENCE * limits.seconds)
        if wait <= 0:
            raise Miss(f"not run: the submission has used up its {self.seconds} seconds")
        with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as output, \
                tempfile.TemporaryFile() as errors:
            source.write(stdin)
            source.seek(0)
            process = subprocess.Popen(
                [*self._limiter(limits), *command], stdin=source, stdout=output, stderr=errors,
                cwd=scratch or self.folder, env=self._environment(scratch), start_new_session=True,
                user=self.user and self.user.pw_uid, group=self.user and self.user.pw_gid,
                extra_groups=[] if self.user else None)
            status = finish(process, wait)
            output.seek(0)
            errors.seek(0)
            return Outcome(status, output.read().decode("latin-1"),
                           errors.read(4 * MEGABYTE).decode(errors="replace"))

    def expect(self, what: str, command: Sequence[Union[str, Path]], limits: Limits,
               stdin: bytes = b"", scratch: Optional[Path] = None) -> Outcome:
        """Runs a command that should succeed. If it does not, the Miss calls it `what`."""
        outcome = self.run(command, limits, stdin, scratch)
        if outcome.status != 0:
            details = f":\n{excerpt(outcome.errors)}" if outcome.errors.strip() else ""
            raise Miss(f"{what} {ending(outcome, limits)}{details}")
        return outcome

    def _limiter(self, limits: Limits) -> list[str]:
        # QEMU reserves 4 GB of addresses that it never touches, so the limit is on data instead.
        return ["prlimit", f"--cpu={limits.seconds}:{limits.seconds + 1}", "--core=0",
                f"--data={MEMORY_MEGABYTES * MEGABYTE}",
                f"--fsize={limits.output_megabytes * MEGABYTE}",
                *([f"--nproc={PROCESSES}"] if self.user else []), "--"]

    def _environment(self, scratch: Optional[Path]) -> dict[str, str]:
        own = {"LC_ALL": "C", "TMPDIR": str(scratch or self.folder)}
        if self.user:
            return own | {"PATH": os.environ["PATH"], "HOME": own["TMPDIR"]}
        # The job server of a make that started this program is out of reach.
        return {name: value for name, value in os.environ.items() if name != "MAKEFLAGS"} | own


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
    return -signal.SIGXCPU if status and time.monotonic() - started >= seconds else status


def ending(outcome: Outcome, limits: Limits) -> str:
    """How a command went wrong, as the rest of a sentence."""
    if outcome.status == -signal.SIGXCPU:
        return "did not finish in time"
    if outcome.status == -signal.SIGXFSZ:
        return f"printed more than {limits.output_megabytes} MB"
    if outcome.status < 0:
        return f"crashed ({signal.strsignal(-outcome.status)})"
    return f"failed (exit status {outcome.status})"


def find_user(name: Optional[str]) -> Optional[pwd.struct_passwd]:
    """The account that --user names."""
    if name is None:
        return None
    try:
        user = pwd.getpwnam(name)
    except KeyError:
        raise Failure(f"--user: there is no user '{name}'") from None
    if os.geteuid() != 0:
        raise Failure("--user: only root can run a command as another user")
    return user
