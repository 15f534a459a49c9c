"""Asks the playground what an address would show."""

import json
import re
import subprocess
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from .errors import BookError

# The keys and values of an address.
Settings = dict[str, str]


class Outcome(NamedTuple):
    """What the playground's first pane gets from its compiler."""

    status: int
    report: str
    diagnostics: str
    output: str
    target: str
    command: str
    fired: dict[str, int]


def without_unwinding(text: str) -> str:
    """Assembly as the playground first shows it."""
    return re.sub(r"(?m)^\t\.cfi_.*\n", "", text)


class Playground:
    """The scripts and the WebAssembly that `make playground` left in a folder, run by Node.js."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "headless.js").is_file():
            raise BookError(f"the book links to the playground, which make playground puts in "
                            f"{folder}")
        self.node = subprocess.Popen(["node", folder / "headless.js", folder / "tools.d"],
                                     stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                     encoding="utf-8")

    def show(self, settings: Settings) -> Outcome:
        """Compiles as the page would."""
        assert self.node.stdin and self.node.stdout
        print(urlencode(settings), file=self.node.stdin, flush=True)
        if not (line := self.node.stdout.readline()):
            raise BookError(f"the playground ended without an answer to #{urlencode(settings)}")
        answer = json.loads(line)
        return Outcome(*(answer[field] for field in Outcome._fields))

    def close(self) -> None:
        """Lets Node.js end."""
        self.node.communicate()
