"""Runs one dagwood-llc, fixed or broken, and the programs that it compiles."""

import re
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Union

from dagwood_cc.errors import Failure

from .episode import Episode

# A compiler with a bug put back, or a program that it compiled, may never finish.
PATIENCE_SECONDS = 120


@dataclass
class Outcome:
    """How a command ended."""

    status: int
    output: str
    errors: str

    def ending(self) -> str:
        """The exit status, in words."""
        if self.status < 0:
            return f"killed: {signal.strsignal(-self.status)}"
        return f"exit status {self.status}"

    def counts(self) -> dict[str, int]:
        """The firings and the figures that -stats printed."""
        rows = re.findall(r"^ *(\d+) (.+)$", self.errors, re.MULTILINE)
        return {name: int(count) for count, name in rows}


def execute(*command: Union[str, Path], folder: Optional[Path] = None) -> Outcome:
    """Runs a command in `folder`, and captures what it prints."""
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True,
            encoding="utf-8", errors="replace", timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"{command[0]} did not finish in {PATIENCE_SECONDS} s") from None
    return Outcome(done.returncode, done.stdout, done.stderr)


@dataclass
class Compiler:
    """The dagwood-llc in `folder`, set to work on one episode's input for one target."""

    folder: Path
    episode: Episode
    target: str

    def attempt(self, *flags: str) -> Outcome:
        """Compiles the input, which may fail."""
        return execute(
            self.folder / "dagwood-llc", f"-march={self.target}", *self.episode.flags, *flags,
            self.episode.input.name, "-o", "-", folder=self.episode.folder,
        )

    def compile(self, *flags: str) -> Outcome:
        """Compiles the input, which must succeed."""
        outcome = self.attempt(*flags)
        if outcome.status != 0:
            raise Failure(f"dagwood-llc failed ({outcome.ending()}): {outcome.errors.strip()}")
        return outcome

    def run(self, assembly: str) -> Outcome:
        """Links `assembly` and runs it."""
        with tempfile.TemporaryDirectory(prefix="dagwood-") as scratch:
            source = Path(scratch) / "program.s"
            source.write_text(assembly, encoding="utf-8")
            return execute(self.folder / "dagwood-cc", f"--target={self.target}", source, "--run")


def listing(assembly: str) -> list[str]:
    """The labels and instructions of `assembly`, without its directives."""
    lines = [line.expandtabs(8).rstrip() for line in assembly.splitlines()]
    kept = [line for line in lines if line and not re.match(r"\s+[.#]|#|\.L(?!BB)", line)]
    # Variables come after the code, and only their labels are left.
    while kept and kept[-1].endswith(":"):
        kept.pop()
    return [re.sub(r"^ +", "  ", line) for line in kept]


def mnemonics(assembly: str) -> list[str]:
    """The mnemonic of each instruction in `assembly`."""
    return [line.split()[0] for line in listing(assembly) if line.startswith(" ")]
