"""Writes a student's starter."""

import fnmatch
import os
import posixpath
import re
import secrets
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure, UsageError
from dagwood_replay.episode import read

from .lab import OWN_LAB, Lab
from .needs import packages_for_starter
from .record import ORIGINALS, RECORD, new_record
from .variants import ASSERTIONS, BLANK_FLAGS

# Only what is named here is handed out. Above all, book/labs is not.
HANDED_OUT = (".ci/lint", ".clang-format", ".clang-tidy", ".devcontainer", ".gitattributes",
              ".gitignore", "Makefile.am", "book/README.md", "book/chapters", "book/replay",
              "configure.ac", "dagwood.pc.in", "docs", "include", "lib", "quickstart", "setup.cfg",
              "test", "tools")
WITHHELD = ("test/book/*", "test/labs/*", "test/playground/*", "tools/playground/*")
# A line that only main has names something that is not handed out.
LINE_OF_MAIN = re.compile(rb"^(include (book|tools/playground)/.*|.*# ch99)\n", re.MULTILINE)
# In ./quickstart: what it always installs.
PACKAGES = b'\npackages="$build_packages $run_packages'
# There too: an example, which a compiler with blanks in it cannot run.
EXAMPLE = re.compile(rb"^ *show build/dagwood-cc .*\n", re.MULTILINE)
# The default flags in configure.ac, with the comment above them.
DEFAULT_FLAGS = re.compile(rb'^#.*\n: "\$\{CXXFLAGS=.*\n', re.MULTILINE)
STARTER_FLAGS = """\
# A lab is built for finding mistakes: with debug information, and with assertions.
: "${CXXFLAGS=-Og -g %s}"
"""
# In a starter's .git: which folder on this machine `start` wrote it to. No copy is that folder.
BIRTHPLACE = ".git/dagwood-birthplace"
LINK = re.compile(r"\[([^\]]+)\]\((?!\w+://)([^)#]+)(#[^)]*)?\)")


class File(NamedTuple):
    """A file that is yet to be written."""

    contents: bytes
    mode: int = 0o644


Tree = dict[str, File]


def files_under(root: Path, name: str, ignored: Sequence[str] = ()) -> Iterator[tuple[str, File]]:
    """The file `name`, or every file in that folder."""
    for path in sorted([root / name, *(root / name).rglob("*")]):
        relative = path.relative_to(root)
        if path.is_file() and not any(fnmatch.filter(relative.parts, each) for each in ignored):
            mode = 0o755 if path.stat().st_mode & 0o100 else 0o644
            yield relative.as_posix(), File(path.read_bytes(), mode)


def project_for(lab: Lab, parts_of_lab: Sequence[str]) -> Tree:
    """The compiler and its book, with those parts of one lab."""
    if lab.folder.name == OWN_LAB:
        raise Failure("this is a starter, which has only part of its lab; use Dagwood's own clone")
    ignored = read(lab.source / ".gitignore").split()
    tree = {name: file for each in HANDED_OUT
            for name, file in files_under(lab.source, each, ignored)
            if not any(fnmatch.fnmatch(name, pattern) for pattern in (*WITHHELD, *lab.omitted))}
    for name in lab.blanks:
        tree[name] = tree[ORIGINALS + name] = File(lab.with_blanks(name).encode())
    for name in "Makefile.am", "quickstart":
        tree[name] = tree[name]._replace(contents=LINE_OF_MAIN.sub(b"", tree[name].contents))
    return tree | {f"{OWN_LAB}/{name}": file
                   for each in parts_of_lab for name, file in files_under(lab.folder, each)}


def front_page(lab: Lab, tree: Tree) -> File:
    """The handout, moved to the top. A link to something that is not there becomes plain text."""
    home = lab.folder.relative_to(lab.home).as_posix()

    def relink(found: re.Match[str]) -> str:
        path = posixpath.normpath(f"{home}/{found[2]}").replace(f"{home}/starter/", "")
        path = path.replace(home, OWN_LAB)
        is_there = any(name == path or name.startswith(f"{path}/") for name in tree)
        return f"[{found[1]}]({path}{found[3] or ''})" if is_there else found[1]

    return File(LINK.sub(relink, read(lab.folder / "README.md")).encode())


def starter_tree(lab: Lab, version: str, seed: str) -> Tree:
    """A whole project that builds by itself, and can grade itself on the public tests."""
    tree = project_for(lab, ["lab.ini", "tests"])
    flags = " ".join([*ASSERTIONS, *[BLANK_FLAGS] * bool(lab.blanks)])
    tree["configure.ac"] = File(DEFAULT_FLAGS.sub((STARTER_FLAGS % flags).encode(),
                                                  tree["configure.ac"].contents))
    tree[".gitignore"] = File(tree[".gitignore"].contents + b"/test.ll\n")  # Handouts write it.
    script, more = tree["quickstart"], " ".join(packages_for_starter(lab)).encode()
    contents = script.contents.replace(PACKAGES, PACKAGES + b" " + more)
    tree["quickstart"] = script._replace(
        contents=EXAMPLE.sub(b"", contents) if lab.blanks else contents)
    for name, text in lab.starter(lab.choose_bug(seed)).items():
        if name.endswith(".cpp") and name not in tree:
            listing = next(path for folder in Path(name).parents
                           if (path := f"{folder}/local.mk") in tree)
            tree[listing] = File(tree[listing].contents
                                 + f"libdagwood_a_SOURCES += {name}\n".encode())
        tree[name] = File(text.encode())
        if name in lab.files:
            # The grader compares the student's compiler with one that is built from these copies.
            tree[ORIGINALS + name] = tree[name]
    tree["README.md"] = front_page(lab, tree)
    files = {name: file.contents for name, file in tree.items()}
    return tree | {RECORD: File(new_record(lab, version, seed, files).encode())}


def identity(folder: Path) -> bytes:
    """What tells `folder` from any other."""
    return repr((folder.stat().st_dev, folder.stat().st_ino, str(folder.resolve()))).encode()


def was_started_here(folder: Path) -> bool:
    """Whether `folder` is a starter that still lies where `start` wrote it."""
    mark = folder / BIRTHPLACE
    return mark.is_file() and mark.stat().st_size == len(identity(folder)) \
        and mark.read_bytes() == identity(folder)


def start(lab: Lab, folder: Path, version: str, seed: Optional[str]) -> None:
    """Writes a starter as a new git repository."""
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise Failure(f"{folder} is there already, and is not an empty folder; nothing was changed")
    if seed is not None and not lab.bugs():
        raise UsageError(f"--seed: the lab '{lab.name}' has no bug to plant")
    tree = starter_tree(lab, version, secrets.token_hex(8) if seed is None else seed)
    for name, file in sorted(tree.items()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(file.contents)
        (folder / name).chmod(file.mode)
    # The user's own settings might ask for a signature, run hooks or name another repository.
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    for arguments in (["init", "--quiet", "--initial-branch=main"], ["add", "--all"],
                      ["commit", "--quiet", "--message", f"Start lab {lab.number}: {lab.title}"]):
        if subprocess.call(["git", "-c", "user.name=Dagwood", "-c", "user.email=", *arguments],
                           cwd=folder, env=environment) != 0:
            raise Failure(f"git {arguments[0]} failed in {folder}")
    (folder / BIRTHPLACE).write_bytes(identity(folder))
