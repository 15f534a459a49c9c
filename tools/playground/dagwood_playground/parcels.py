"""Wraps files as scripts, the one kind of file that a page opened from disk may load.

A parcel is a file, compressed, in pieces of base 64. The pieces are named for the file's contents,
so a browser's cache never mixes two releases. page/parcels.js unwraps them.
"""

import base64
import gzip
import hashlib
import shutil
from collections.abc import Iterable
from pathlib import Path

# Each piece is a step of the progress bar.
PIECE_BYTES = 1 << 20


def wrap(file: Path, folder: Path) -> list[Path]:
    """Writes the pieces of a file, unless the folder has them already."""
    contents = file.read_bytes()
    parcel = folder / f"{file.name}-{hashlib.sha256(contents).hexdigest()[:12]}"
    if not parcel.is_dir():
        packed = gzip.compress(contents, compresslevel=6, mtime=0)
        unfinished = folder / "unfinished" / parcel.name
        unfinished.mkdir(parents=True, exist_ok=True)
        for start in range(0, len(packed), PIECE_BYTES):
            (unfinished / f"{start // PIECE_BYTES:03}.js").write_bytes(
                b'document.currentScript.piece = "%s";\n'
                % base64.b64encode(packed[start:start + PIECE_BYTES]))
        unfinished.rename(parcel)
    return sorted(parcel.iterdir())


def wrap_all(files: Iterable[Path], folder: Path) -> dict[str, list[Path]]:
    """Makes the parcels of some files the only ones in a folder, and gives the pieces of each."""
    pieces = {file.name: wrap(file, folder) for file in files}
    for stale in set(folder.iterdir()) - {each[0].parent for each in pieces.values()}:
        shutil.rmtree(stale)
    return pieces
