"""Reads the files of a hand-in, from folders and archives alike. Nothing is unpacked onto disk."""

import functools
import io
import os
import posixpath
import stat
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from lzma import LZMAError
from pathlib import Path
from typing import IO, NamedTuple, Optional

from .sandbox import MEGABYTE

TEXTS = (".cpp", ".h", ".def", ".c", ".ll", ".json", ".ini", ".mk", ".txt")
TARS = (".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2")
ARCHIVES = (".zip", *TARS, ".7z", ".rar")
LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini", "labs.d", "replay.d")
MOST_ENTRIES, MOST_TEXT_MEGABYTES, MOST_ARCHIVE_MEGABYTES, MOST_NESTING = 100000, 64, 1024, 3
# A zip raises RuntimeError if it is encrypted, or is packed by a method that Python lacks.
DAMAGE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, tarfile.TarError,
          zlib.error, LZMAError)


class Doubt(Exception):
    """Why a hand-in gets no score: the grader cannot tell what it deserves."""


class Entry(NamedTuple):
    """A file that has not been read yet."""

    name: str
    size: int
    is_plain: bool
    open: Callable[[], Optional[IO[bytes]]]


def save(path: Path, contents: bytes) -> None:
    """Writes a file all at once, so that an older one is never left half replaced."""
    with tempfile.TemporaryDirectory(prefix=".dagwood-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.write_bytes(contents)
        draft.replace(path)


def is_litter(name: str) -> bool:
    """Whether a file or a folder is one that tools leave about."""
    return name.startswith(".") or name in LITTER


def is_build_folder(holds: Callable[[str], bool]) -> bool:
    """Whether a folder that `holds` these names was made by configure, apart from the source."""
    return holds("config.status") and not holds("configure.ac")


def entry_at(name: str, path: Path) -> Entry:
    """A file on disk. A link is not followed."""
    status = path.lstat()
    return Entry(name, status.st_size, stat.S_ISREG(status.st_mode), lambda: path.open("rb"))


def walk(folder: Path) -> Iterator[Entry]:
    """The files under `folder`."""
    def fail(error: OSError) -> None:
        raise error

    for place, folders, files in os.walk(folder, onerror=fail):
        is_skipped = is_build_folder(files.__contains__)
        folders[:] = sorted(name for name in folders if not is_skipped and not is_litter(name))
        for name in () if is_skipped else sorted(files):
            yield entry_at(os.path.relpath(Path(place, name), folder), Path(place, name))


def unzip(file: IO[bytes]) -> Iterator[Entry]:
    """The files of a zip. Some tools on Windows write their names with backslashes."""
    archive = zipfile.ZipFile(file)
    for member in archive.infolist():
        yield Entry(member.filename.replace("\\", "/"), member.file_size,
                    not stat.S_ISLNK(member.external_attr >> 16),
                    functools.partial(archive.open, member))


def untar(file: IO[bytes]) -> Iterator[Entry]:
    """The files of a tar, compressed or not."""
    archive = tarfile.open(fileobj=file)
    for member in archive:
        yield Entry(member.name, member.size, member.isfile(),
                    functools.partial(archive.extractfile, member))


class Files:
    """The text files of a hand-in. An archive counts as a folder of the same name."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.texts: dict[str, str] = {}
        self.unread: dict[str, str] = {}  # For each file that could not be read, why not.
        self._entries = self._text_bytes = self._archive_bytes = 0
        for path in paths:
            self._add(walk(path) if path.is_dir() else [entry_at(path.name, path.resolve())], "", 0)

    def _add(self, entries: Iterable[Entry], prefix: str, nesting: int) -> None:
        listed = {posixpath.normpath(entry.name).lstrip("/"): self._count(entry, nesting)
                  for entry in entries}
        builds = tuple(folder for name in listed if name.endswith("/config.status")
                       for folder in [name.removesuffix("config.status")]
                       if is_build_folder(lambda each: folder + each in listed))
        for name, entry in listed.items():
            if name.lower().endswith(TEXTS + ARCHIVES) and not name.startswith(builds) \
                    and not any(map(is_litter, name.split("/"))):
                try:
                    self._read(prefix + name, entry, nesting)
                except DAMAGE as damage:
                    self.unread[prefix + name] = f"cannot be read ({damage})"

    def _count(self, entry: Entry, nesting: int) -> Entry:
        self._entries += 1
        self._archive_bytes += entry.size if nesting else 0
        if self._entries > MOST_ENTRIES:
            raise Doubt(f"it has more than {MOST_ENTRIES} files")
        if self._archive_bytes > MOST_ARCHIVE_MEGABYTES * MEGABYTE:
            raise Doubt(f"its archives hold more than {MOST_ARCHIVE_MEGABYTES} MB")
        return entry

    def _read(self, name: str, entry: Entry, nesting: int) -> None:
        kind = name.lower()
        if not entry.is_plain:
            self.unread[name] = "is a link, or is not a plain file"
        elif kind.endswith(TEXTS) and entry.size > MEGABYTE:
            self.unread[name] = "is larger than 1 MB"
        elif not kind.endswith((*TEXTS, ".zip", *TARS)):
            self.unread[name] = "is an archive, but neither a zip nor a tar"
        elif kind.endswith(ARCHIVES) and nesting == MOST_NESTING:
            self.unread[name] = f"is inside {MOST_NESTING} other archives"
        elif file := entry.open():
            with file:
                if kind.endswith(TEXTS):
                    self._read_text(name, file.read(entry.size))
                else:
                    self._add(untar(file) if kind.endswith(TARS) else unzip(file), f"{name}/",
                              nesting + 1)

    def _read_text(self, name: str, contents: bytes) -> None:
        self._text_bytes += len(contents)
        if self._text_bytes > MOST_TEXT_MEGABYTES * MEGABYTE:
            raise Doubt(f"it has more than {MOST_TEXT_MEGABYTES} MB of text")
        self.texts[name] = io.TextIOWrapper(io.BytesIO(contents), "utf-8-sig", "replace").read()
