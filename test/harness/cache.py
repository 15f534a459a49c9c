"""A folder of results that do not depend on Dagwood, each named by a hash of what it came from.

Entries appear atomically and never change, so any number of runs may share a cache.
"""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from .process import StepFailed


class Cache:
    """Keeps files, and failures to make them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def file(self, name: str, key: object, make: Callable[[Path], object]) -> Path:
        """The file for `key`. When it is new, `make` writes it to the path that it is given."""
        digest = hashlib.sha256(repr((name, key)).encode()).hexdigest()
        path = self.folder / digest[:2] / digest[2:16] / name
        failure = path.with_name("failure")
        if not path.exists() and not failure.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
                draft = Path(scratch, name)
                try:
                    make(draft)
                    os.replace(draft, path)
                except StepFailed as error:
                    draft.write_text(str(error), encoding="utf-8")
                    os.replace(draft, failure)
        if not path.exists():
            raise StepFailed(failure.read_text(encoding="utf-8"))
        return path

    def text(self, name: str, contents: str) -> Path:
        """A file with these contents."""
        return self.file(name, contents, lambda path: path.write_text(contents, encoding="utf-8"))
