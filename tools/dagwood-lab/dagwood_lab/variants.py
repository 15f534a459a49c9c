"""Builds a compiler in which a few files differ from the build's.

The C++ compiler is shown the headers and one file, and the linker only the objects that belong in
the result. So a submission can neither include an answer nor fall back on one.
"""

import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dagwood_cc.errors import Failure
from dagwood_replay.episode import read

from .bench import Compiler
from .chapters import is_cut_from_main
from .files import save
from .lab import Lab, Texts, digest
from .recipe import Recipe
from .sandbox import BUILD, Command, Miss, Sandbox, ending, excerpt, printable

ASSERTIONS = ("-DDAGWOOD_ASSERTIONS", "-D_GLIBCXX_ASSERTIONS")
COMPILE_FLAGS = ("-Iinclude", "-O1", "-g0", "-Wno-error", "-fmax-errors=5", *ASSERTIONS)
# A function that is not written yet uses none of its parameters.
BLANK_FLAGS = "-Wno-unused-parameter"
CHAPTER_FLAGS = f"-O0 {BLANK_FLAGS}"
ERROR = re.compile(r"^.*(?:error: |Error: |undefined reference|multiple definition).*", re.M)

# The contents of some object files, by their paths in the build folder.
Objects = dict[str, bytes]


def object_of(name: str) -> str:
    """The object that a source file becomes."""
    return name.removesuffix(".cpp") + ".o"


def build(command: Command, sandbox: Sandbox, scratch: Path) -> str:
    """Compiles or links, and returns what was said. A Miss starts with the first error."""
    outcome = sandbox.run(command, BUILD, scratch=scratch)
    if outcome.status != 0:
        found = ERROR.search(outcome.errors)
        cause = printable(found[0][:300]) if found else f"{command[0]} {ending(outcome, BUILD)}"
        raise Miss(f"it does not build: {cause}\n{excerpt(outcome.errors)}".rstrip())
    return outcome.errors


def warnings_about(name: str, messages: str) -> list[str]:
    """The warnings among `messages` that point into the file `name`."""
    found = re.findall(rf"^{re.escape(name)}:\d+:\d+: warning: .*", messages, re.MULTILINE)
    return [printable(each[:300]) + ("; if it is a rule, give it a row in the table"
                                     if re.search(r"Value .*unused-function", each) else "")
            for each in found]


class Workshop:
    """A build folder, from whose objects variants are made."""

    def __init__(self, recipe: Recipe, source: Path, sandbox: Sandbox) -> None:
        self.recipe, self.source, self.sandbox = recipe, source, sandbox
        self._headers = {path.relative_to(source).as_posix(): read(path)
                         for pattern in ("include/**/*", "lib/**/*")
                         for path in sorted(source.glob(pattern)) if path.suffix in (".h", ".def")}
        self._starters: dict[str, tuple[Compiler, Objects]] = {}
        self._locks: dict[str, threading.Lock] = {}

    def for_lab(self, lab: Lab) -> "Workshop":
        """This one, unless `lab` starts from a chapter's compiler. That is built the first time."""
        if not is_cut_from_main(lab):
            return self
        return Workshop(self.recipe.for_tree(lab.source, CHAPTER_FLAGS), lab.source, self.sandbox)

    def starter(self, texts: Texts) -> Compiler:
        """The compiler that students start from. With no texts, it is the build's own."""
        return self._starter(texts)[0]

    def submission(self, texts: Texts, starter_texts: Texts, sandbox: Sandbox,
                   warnings: list[str]) -> Compiler:
        """The starter with `texts` in it. What is said about those is added to `warnings`."""
        starter, objects = self._starter(starter_texts)
        changed = [name for name, text in texts.items()
                   if name.startswith(("lib/", "include/")) and text != starter_texts[name]]
        if not changed:
            return Compiler(starter.program, sandbox)
        texts = starter_texts | texts
        changes_header = not all(name.endswith(".cpp") for name in changed)
        names = [name for name in (texts if changes_header else changed) if name.endswith(".cpp")]
        own = {}
        with ThreadPoolExecutor(self.recipe.jobs) as pool:
            for name, (contents, messages) in zip(
                    names, pool.map(lambda name: self._compile(name, texts, sandbox), names)):
                own[object_of(name)] = contents
                warnings += warnings_about(name, messages)
        return self._link(own | {name: objects[name] for name in objects if name not in own},
                          sandbox)

    def _starter(self, texts: Texts) -> tuple[Compiler, Objects]:
        key = digest(repr(sorted(texts.items())).encode())
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._starters:
                try:
                    readers = self._readers_of_tables(texts)
                    stale = [name for name in texts
                             if name.endswith(".cpp") and not self._is_built(name, texts[name])]
                    objects = {object_of(name): self._remembered(name, readers | texts)
                               for name in [*readers, *stale]}
                    self._starters[key] = self._link(objects, self.sandbox), objects
                except Miss as miss:
                    raise Failure(f"the starter is broken: {miss}") from None
        return self._starters[key]

    def _readers_of_tables(self, texts: Texts) -> Texts:
        """A table, such as Passes.def, is read by the source file of the same name."""
        names = [name.removesuffix(".def") + ".cpp" for name in texts
                 if name.endswith(".def") and texts[name] != self._headers.get(name)]
        return {name: read(self.source / name) for name in names}

    def _is_built(self, name: str, text: str) -> bool:
        return object_of(name) in self.recipe.objects and read(self.source / name) == text

    def _remembered(self, name: str, texts: Texts) -> bytes:
        """The object for one of the starter's files, which is kept for next time."""
        inputs = repr((self.recipe.compile, COMPILE_FLAGS, self._inputs(name, texts)))
        kept = self.recipe.build / "labs.d" / f"{digest(inputs.encode())}.o"
        if kept.is_file():
            return kept.read_bytes()
        contents = self._compile(name, texts, self.sandbox)[0]
        if os.access(kept.parent if kept.parent.exists() else self.recipe.build, os.W_OK):
            kept.parent.mkdir(exist_ok=True)
            save(kept, contents)
        return contents

    def _inputs(self, name: str, texts: Texts) -> dict[str, bytes]:
        own = {each: text for each, text in texts.items()
               if each == name or each.endswith((".h", ".def"))}
        return {each: text.encode() for each, text in (self._headers | own).items()}

    def _compile(self, name: str, texts: Texts, sandbox: Sandbox) -> tuple[bytes, str]:
        with sandbox.scratch(self._inputs(name, texts)) as scratch:
            messages = build([*self.recipe.compile, *COMPILE_FLAGS, "-c", name, "-o", "result.o"],
                             sandbox, scratch)
            return (scratch / "result.o").read_bytes(), messages

    def _link(self, objects: Objects, sandbox: Sandbox) -> Compiler:
        # Of an inline function the linker keeps the first copy, and only these have assertions.
        objects = objects | {name: (self.recipe.build / name).read_bytes()
                             for name in self.recipe.objects if name not in objects}
        with sandbox.scratch(objects) as scratch:
            build([*self.recipe.link, "-Wl,--strip-debug", *objects, *self.recipe.libraries,
                   "-o", "dagwood-llc"], sandbox, scratch)
            return Compiler(sandbox.keep(scratch / "dagwood-llc"), sandbox)
