"""Writes files without losing one: no output is a source, and a failure leaves the old output."""

import contextlib
import os
import tempfile
from collections.abc import Iterator

from .errors import Failure
from .options import LANGUAGES, SOURCE_LANGUAGES, Options, Stage

STREAM_PREFIXES = ("/dev/std", "/dev/fd/", "/proc/")


def protect_inputs(options: Options, output: str) -> None:
    """Refuses an output that is one of the files to be read."""
    if output == "-" or not os.path.isfile(output):
        return
    for source in [item.text for item in options.files] + options.response_files:
        path = "/dev/stdin" if source == "-" else source
        if os.path.exists(path) and os.path.samefile(output, path):
            raise Failure(f"{output}: the output would overwrite this input")


def protect_sources(options: Options) -> None:
    """Refuses `-o main.c util.c`, in which the name of the output has been left out."""
    written = [suffix for suffix, language in LANGUAGES.items() if language in SOURCE_LANGUAGES]
    suffixes = written if options.stage >= Stage.ASSEMBLY else []
    suffixes += [".i", ".ii", ".ll", ".s", ".S"] if options.stage >= Stage.OBJECT else []
    output = options.output
    if output and output.endswith(tuple(suffixes)) and os.path.isfile(output):
        raise Failure(f"{output}: the output would overwrite this source; give -o another name")


@contextlib.contextmanager
def replacing(output: str) -> Iterator[str]:
    """Gives a path to write, which becomes `output` if nothing goes wrong."""
    is_device = os.path.exists(output) and not os.path.isfile(output)
    if output == "-" or is_device or output.startswith(STREAM_PREFIXES):
        yield output
        return
    folder, name = os.path.split(os.path.realpath(output))
    try:
        drafts = tempfile.TemporaryDirectory(prefix=".dagwood-", dir=folder)
    except OSError as error:
        raise Failure(f"cannot write {output}: {error.strerror}") from None
    with drafts:
        yield os.path.join(drafts.name, name)
        if os.path.exists(os.path.join(drafts.name, name)):  # `-Wl,--version` writes nothing.
            os.replace(os.path.join(drafts.name, name), os.path.join(folder, name))
