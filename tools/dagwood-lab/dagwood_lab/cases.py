"""Reads tests. A test is one function, with a line above it that says what to expect of it."""

import re
import string
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Optional

from dagwood_cc.errors import Failure
from dagwood_cc.target import Target
from dagwood_replay.episode import read

from .targets import EVERY_TARGET, Venue

# The starter fails each goal, and passes each guard.
GOALS = (r"works|linear|saves \d+ (?:instructions?|access(?:es)?)|beats @\w+|cuts \d+%"
         r"|at most \d+ (?:instructions?(?: in linear work)?|access(?:es)?(?: in loops)?|links?"
         r"|live values)")
GUARDS = r"correct|unharmed|unchanged|same accesses"
EXPECTATION = re.compile(
    rf"(?P<claim>{GOALS}|{GUARDS})"
    rf"(?: on (?P<target>{'|'.join(each.name for each in EVERY_TARGET)}))?"
    r"(?: with (?P<flags>-.+))?")
DEFINITION = re.compile(r"define(?! internal | private )[^@]*@([\w.]+)\(")
INTRINSIC = re.compile(r"@llvm[\w.]+\(")
DECLARATION = re.compile(r"^declare [^@\n]*(@llvm[\w.]+\().*\n", re.M)
REPETITION = re.compile(r"^ *; repeat\n(.*?)^ *; end\n", re.M | re.S)
SMALL_SIZE = 20
# What can be counted, by what the compiler prints.
UNITS = {"assembly": "instruction|access", "dag": "link", "machine code": "instructions?$|live"}


class Function(NamedTuple):
    """An external function, with the comments that stand right above it."""

    name: str
    text: str


@dataclass
class Case:
    """One function, and what should become of it."""

    path: Path
    name: str
    text: str  # A module that holds the function and what it needs, or a whole C file.
    claim: str
    targets: list[Target]
    flags: list[str]
    output: str  # What the compiler prints: see Venue.
    is_hidden: bool = False

    @property
    def is_guard(self) -> bool:
        """Whether it checks only that no harm is done."""
        return bool(re.fullmatch(GUARDS, self.claim))

    @property
    def is_ranked(self) -> bool:
        """Whether it is a workload of a contest."""
        return self.claim.startswith("cuts")

    @property
    def is_about_growth(self) -> bool:
        """Whether the compiler's own work is counted."""
        return "linear" in self.claim

    @property
    def limit(self) -> Optional[tuple[int, str]]:
        """The number and the unit of a claim that starts with "at most"."""
        found = re.fullmatch(r"at most (\d+) (.*)", self.claim)
        return (int(found[1]), found[2]) if found else None

    @property
    def flags_to_run(self) -> list[str]:
        """Its flags, unless they are there to stop the compiler before there is code to run."""
        return [] if self.is_about_growth else self.flags

    @property
    def is_c(self) -> bool:
        """Whether it needs clang first."""
        return self.path.suffix == ".c"

    @property
    def is_program(self) -> bool:
        """Whether it is a whole program, and not a function to call."""
        return self.is_c and bool(re.search(r"^int main\(", self.text, re.MULTILINE))

    def sized(self, size: int = SMALL_SIZE) -> str:
        """The text, with the lines from `; repeat` to `; end` there `size` times over."""
        def repeat(found: re.Match[str]) -> str:
            body = string.Template(found[1])
            return "".join(body.safe_substitute(previous=i - 1, i=i, next=i + 1)
                           for i in range(size))

        if not REPETITION.search(self.text):
            return self.text
        return string.Template(REPETITION.sub(repeat, self.text)).safe_substitute(
            last=size - 1, n=size)


def make_case(path: Path, name: str, text: str, heading: str, venue: Venue) -> Case:
    """The case for one function. With no `expect` line in `heading`, it only has to be correct."""
    line = re.search(r"^(?:;|//) expect:(.*)", heading, re.MULTILINE)
    found = EXPECTATION.fullmatch(line[1].strip() if line else "correct")
    if not found:
        raise Failure(f"{path}: {name}: cannot read '{line and line[0]}'; docs/labs.md lists what "
                      "a test may expect")
    targets = [each for each in EVERY_TARGET if each.name == found["target"]] or [*venue.targets]
    case = Case(path, name, text, found["claim"], targets, (found["flags"] or "").split(),
                venue.output)
    if case.limit and not re.match(UNITS[venue.output], unit := case.limit[1]):
        raise Failure(f"{path}: {name}: {unit} cannot be counted in this lab's {venue.output}")
    return case


def without_idle_declarations(module: str) -> str:
    """`module`, without what only the other tests of its file call."""
    mentions = Counter(INTRINSIC.findall(module))
    return DECLARATION.sub(lambda found: found[0] if mentions[found[1]] > 1 else "", module)


def split_module(text: str) -> tuple[str, list[Function]]:
    """What the external functions of a module share, and those functions."""
    shared, functions, held, name = [], [], [], ""
    for line in text.split("\n"):
        held.append(f"{line}\n")
        if name and line.rstrip() == "}":
            functions.append(Function(name, "".join(held)))
            held, name = [], ""
        elif not name and (found := DEFINITION.match(line)):
            name = found[1]
        elif not name and not line.startswith(";"):
            shared += held[-1:] if line else []
            held = []
    return "".join(shared), functions


def parse_cases(path: Path, text: str, venue: Venue) -> list[Case]:
    """A case for each external function of IR. A C file is one case, named for the file."""
    if path.suffix == ".c":
        return [make_case(path, path.stem, text, text, venue)]
    shared, functions = split_module(text)
    return [make_case(path, name, without_idle_declarations(shared + function), function, venue)
            for name, function in functions]


def read_cases(path: Path, venue: Venue) -> list[Case]:
    """The cases in a file, which must have some."""
    cases = parse_cases(path, read(path), venue)
    if not cases:
        raise Failure(f"{path}: no function is defined; each starts with 'define' and ends with "
                      "'}', both in the first column")
    return cases


def find_case(path: Path, name: str, venue: Venue) -> Case:
    """The function `name` of a file."""
    cases = read_cases(path, venue)
    for case in cases:
        if case.name == name:
            return case
    raise Failure(f"{path} has no function '{name}'; it has "
                  f"{', '.join(case.name for case in cases)}")
