"""What the playground's clang knows of C: its headers, and its flags for each target."""

import fnmatch
import json
import tarfile
from pathlib import Path

import dagwood_cc
from dagwood_cc.targets import TARGETS

# Those of clang's own that need no C library, and ask for nothing past SSE2.
FROM_CLANG = ("float.h", "iso646.h", "limits.h", "std*.h", "mmintrin.h", "xmmintrin.h",
              "emmintrin.h")
THEIR_PARTS = ("__float_*.h", "__std*.h", "mm_malloc.h")


def matches(name: str, patterns: tuple[str, ...]) -> bool:
    """Whether a file's name fits any of some patterns."""
    return any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def write_c_library(own: Path, clangs_archive: Path, output: Path) -> list[str]:
    """Writes the headers and the flags as JSON, and returns the headers that a user may name."""
    headers = {path.name: path.read_text(encoding="utf-8") for path in sorted(own.glob("*.h"))}
    with tarfile.open(clangs_archive) as archive:
        for member in archive:
            name = member.name.removeprefix("include/")
            if matches(name, FROM_CLANG + THEIR_PARTS) and (file := archive.extractfile(member)):
                headers[name] = file.read().decode()
    public = sorted(name for name in headers if not matches(name, THEIR_PARTS))

    flags = {}
    for target in TARGETS:
        # The page gives the level, and the explorer shows the names.
        flags[target.name] = [flag for flag in target.front_end_flags("") if flag]
        flags[target.name].append("-fno-discard-value-names")
        if target.header:
            path = Path(dagwood_cc.__file__).with_name("include") / target.header
            headers[target.header] = path.read_text(encoding="utf-8")
            flags[target.name] += ["-imacros", target.header]
    output.write_text(json.dumps({"headers": headers, "flags": flags}), encoding="utf-8")
    return public
