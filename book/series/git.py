"""Git's plumbing. Nothing here touches the user's working tree, index or branches."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional


class SeriesError(Exception):
    """Something that stops the work. The message says what to do."""


class File(NamedTuple):
    """An entry of a tree."""

    mode: str
    contents: bytes


Tree = dict[str, File]


class Repository:
    """The repository whose top is `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.blobs: dict[bytes, str] = {}
        # An archive may be unpacked inside another repository, which git would then find.
        if not (root / ".git").exists():
            raise SeriesError(
                "the chapter tags are made from git history, and this folder has none. Use a "
                "clone, or start one here: git init && git add -A && git commit -m Dagwood")

    def raw(self, *arguments: str, stdin: bytes = b"", index: Optional[Path] = None) -> bytes:
        """Runs git and returns what it prints."""
        environment = {**os.environ, "GIT_INDEX_FILE": str(index)} if index else None
        done = subprocess.run(["git", *arguments], cwd=self.root, input=stdin, env=environment,
                              capture_output=True)
        if done.returncode != 0:
            raise SeriesError(f"git {arguments[0]}: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout

    def git(self, *arguments: str, stdin: bytes = b"", index: Optional[Path] = None) -> str:
        """Runs git and returns what it prints, as text without the last newline."""
        return os.fsdecode(self.raw(*arguments, stdin=stdin, index=index)).removesuffix("\n")

    def read_tree(self, revision: str) -> Tree:
        """Every file of a commit."""
        entries = [entry.split(None, 3) for entry
                   in self.git("ls-tree", "-r", "-z", revision).split("\0") if entry]
        requests = "".join(f"{name}\n" for _, _, name, _ in entries).encode()
        batch, position = self.raw("cat-file", "--batch=%(objectsize)", stdin=requests), 0
        tree = {}
        for mode, _, name, path in entries:
            start = batch.index(b"\n", position) + 1
            end = start + int(batch[position:start])
            tree[path] = File(mode, batch[start:end])
            self.blobs[tree[path].contents] = name
            position = end + 1
        return tree

    def write_object(self, kind: str, contents: bytes) -> str:
        """Stores exactly these bytes, whatever the user's configuration says."""
        return self.git("hash-object", "-w", "-t", kind, "--no-filters", "--stdin", stdin=contents)

    def write_tree(self, tree: Tree) -> str:
        """Stores a tree, by way of an index of its own."""
        for file in tree.values():
            if file.contents not in self.blobs:
                self.blobs[file.contents] = self.write_object("blob", file.contents)
        entries = "".join(f"{file.mode} {self.blobs[file.contents]}\t{path}\0"
                          for path, file in tree.items())
        with tempfile.TemporaryDirectory() as folder:
            index = Path(folder, "index")
            self.git("update-index", "-z", "--index-info", stdin=os.fsencode(entries), index=index)
            return self.git("write-tree", index=index)

    def tags(self) -> dict[str, str]:
        """The object that each tag's name refers to."""
        lines = self.git("for-each-ref", "--format=%(refname:strip=2) %(objectname)", "refs/tags")
        return {name: target for name, target in map(str.split, lines.splitlines())}
