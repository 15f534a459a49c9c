"""Gives a page's examples their "Try it" links.

The playground is today's compiler, and a page runs a chapter's. So each link is tried as the book
is made: it has the fewest settings with which the two print the same, or it is left out.
"""

import posixpath
import re
import shlex
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from typing import NamedTuple, Optional
from urllib.parse import urlencode

from .desk import Desk
from .page import PART, PROMPT
from .playground import Outcome, Playground, Settings, without_unwinding

PLAYGROUND = "playground/index.html"
NOWHERE = "/dev/null"
LONGEST_EXAMPLE, LONGEST_OUTPUT = 20_000, 100_000
LIST_RULES = "dagwood-llc -list-rules"
LIST_PASSES = "dagwood-llc -stop-after=none-such"  # The error lists them.
# A compiler and its words; then what becomes of its messages, and the filters that follow it.
COMMAND = re.compile(r"(dagwood-(?:llc|cc)) ([^|&;<>$]*?)( 2>&1)?(?: \| (.*)| && .*)?", re.DOTALL)
# These only say where the result goes.
OUTPUT_FLAGS = re.compile(r"-[cS]|--run|-save-temps|-shared|-pie|-(explore=|view-|[lL]|Wl,).*")
SETTINGS = {"-march=": "target", "--target=": "target", "-O": "O", "-as-of=": "as-of",
            "-stop-after=": "stop-after", "-disable-rule=": "off"}


class Example(NamedTuple):
    """One source file, and how a tag compiles it."""

    tag: str
    program: str
    file: str
    flags: list[str]
    filters: str = ""  # The shell command that picks what the page shows.
    output: str = ""  # Where the assembly goes, if the command stops there.

    def command(self, *more: str) -> str:
        """Prints the result."""
        stage = ["-S"] if self.program == "dagwood-cc" else []
        return shlex.join([self.program, *self.flags, *stage, *more, self.file, "-o",
                           NOWHERE if self.output == NOWHERE else "-"])


def examples_in(tag: str, command: str) -> Iterator[Example]:
    """Each source that a command compiles."""
    if not (found := COMMAND.fullmatch(command.replace("\\\n", " "))):
        return
    program, words = found[1], shlex.split(found[2])
    output = ""
    if "-o" in words:
        output = words.pop(words.index("-o") + 1)
        words.remove("-o")
    flags = [word for word in words if word.startswith("-") and not OUTPUT_FLAGS.fullmatch(word)]
    filters = found[4] if found[4] and (found[3] or output == "-" or "-stop-" in found[2]) else ""
    for file in words:
        if file.endswith(".ll" if program == "dagwood-llc" else ".c"):
            yield Example(tag, program, file, flags, filters, output or "-" * ("-S" in words))


def settings_for(flags: list[str], other: str) -> Settings:
    """The playground's controls for some flags. Those that have none go in the field `other`."""
    settings: Settings = {}
    for flag in flags:
        if flag == "-mllvm":
            continue
        prefix = next(filter(flag.startswith, SETTINGS), "")
        key, joint = (SETTINGS[prefix], ",") if prefix else (other, " ")
        settings = adding(settings, key, flag.removeprefix(prefix), joint)
    return settings


def adding(settings: Settings, key: str, value: str, joint: str) -> Settings:
    """Some settings, with one more item in the list at `key`."""
    items = joint.join(filter(None, [settings.get(key), value]))
    return {**settings, key: items} if items else settings


class Linker:
    """Finds the links of one page, once its commands have run."""

    def __init__(self, desk: Desk, playground: Playground) -> None:
        self.desk, self.playground = desk, playground
        self.ask = lru_cache(maxsize=None)(desk.run)
        self.linked: set[str] = set()

    def later_rules(self, tag: str) -> set[str]:
        """The optional rules that a tag has not got yet."""
        then, now = ([line.split() for line in self.ask(each, LIST_RULES).text.splitlines()]
                     for each in (tag, max(self.desk.compilers.trees)))
        return {row[0] for row in now if row[2] != "required"} - {row[0] for row in then}

    def shown(self, example: Example, text: str) -> list[str]:
        """The lines that the page has of what a compiler printed."""
        if example.filters:
            text = self.ask(example.tag, f"printf %s {shlex.quote(text)} | {example.filters}").text
        return [line.rstrip() for line in without_unwinding(text).splitlines() if line.strip()]

    def agrees(self, example: Example, outcome: Outcome) -> bool:
        """Whether the playground shows what the page does."""
        text, status = self.ask(example.tag, example.command())
        printed = outcome.report + outcome.diagnostics
        printed += "" if example.output == NOWHERE else outcome.output
        printed = re.sub(r"example\.(ll|c)\b", lambda _: example.file, printed)
        return (bool(status) == bool(outcome.status) and len(text + printed) < LONGEST_OUTPUT
                and [] != self.shown(example, text) == self.shown(example, printed))

    def starting_points(self, example: Example) -> Iterator[Settings]:
        """The example with its own flags. C may come out otherwise with the playground's clang."""
        source = (self.desk.folder / example.file).read_text(encoding="utf-8")
        if example.program == "dagwood-llc":
            yield {**settings_for(example.flags, "flags"), "ir": source}
            return
        ir = self.ask(example.tag, example.command("-emit-llvm")).text
        if target := self.playground.show({"ir": ir}).target:
            settings = {"O": "0", **settings_for(example.flags, "clang"), "target": target}
            yield {**settings, "c": source}
            if example.output == "-" or example.output.endswith(".s"):
                yield {**settings, "clang": "", "ir": ir}

    def as_it_was(self, tag: str, settings: Settings) -> Iterator[Settings]:
        """Ways to take away what came after a tag, other than rules."""
        last_pass = self.ask(tag, LIST_PASSES).text.split()[-1]
        if last_pass != "print":
            settings = {"stop-after": last_pass, **settings}
        yield settings
        yield adding(settings, "flags", "-spiller=simple", " ")

    def without_later_rules(self, example: Example, settings: Settings) -> Optional[Settings]:
        """Turns off as few of them as will do, if any will."""
        def turning_off(rules: set[str]) -> Settings:
            return adding(settings, "off", ",".join(sorted(rules)), ",")

        off: set[str] = set()
        while not self.agrees(example, outcome := self.playground.show(turning_off(off))):
            if not (more := self.later_rules(example.tag) & set(outcome.fired) - off):
                return None
            off |= more
        for rule in sorted(off):
            if self.agrees(example, self.playground.show(turning_off(off - {rule}))):
                off.remove(rule)
        return turning_off(off)

    def address(self, example: Example) -> Optional[str]:
        """What follows the # of an example's link, if it has one."""
        path = self.desk.folder / example.file
        if not path.is_file() or path.stat().st_size > LONGEST_EXAMPLE:
            return None
        for start in self.starting_points(example):
            for attempt in self.as_it_was(example.tag, start):
                if settings := self.without_later_rules(example, attempt):
                    shows_unwinding = ".cfi_" in example.filters or "unwind" in example.command()
                    settings["cfi"] = "on" if shows_unwinding else ""
                    return urlencode({key: value for key, value in settings.items() if value})
        return None

    def paragraph(self, examples: Iterable[Example], folder: str) -> str:
        """The links of some examples, for a page in `folder`."""
        links = {}
        for example in examples:
            if address := self.address(example):
                self.linked.add(example.file)
                links[address] = (
                    f'<a href="{posixpath.relpath(PLAYGROUND, folder)}#{escape(address)}">'
                    f'{escape(" ".join([example.file, *example.flags]))}</a>')
        return f'\n<p class="try-it">Try it: {" · ".join(links.values())}</p>\n' if links else ""

    def add_links(self, text: str, tag: str, folder: str) -> str:
        """Puts links after each fence of commands, and after a listing that no command links."""
        def after_commands(part: re.Match[str]) -> str:
            commands = PROMPT.findall(part["body"] or part["code"] or "")
            return part[0] + self.paragraph(
                [example for command in commands for example in examples_in(*command)], folder)

        def after_listing(part: re.Match[str]) -> str:
            file = shlex.split(part["arguments"])[0] if part["kind"] == "listing" else ""
            commands = [] if file in self.linked else [
                f"{program} -O2 {shlex.quote(file)}" for program in ("dagwood-llc", "dagwood-cc")]
            return part[0] + self.paragraph(
                [example for command in commands for example in examples_in(tag, command)], folder)

        return PART.sub(after_listing, PART.sub(after_commands, text))
