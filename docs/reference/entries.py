"""The entries that Doxygen wrote, read from its XML, and where each one is used.

Doxygen misses the uses in tables and in a file's own classes, so uses are found by name wherever
the name leaves no doubt.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional
from xml.etree import ElementTree

UNNAMED = "anonymous_namespace{"
# A name, with what comes just before and after it. Comments and literals match with no name.
MENTION = re.compile(r"""//.*|R"\((?s:.*?)\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"""
                     r"|(?P<before>\.|->|::)?\b(?P<name>[A-Za-z_]\w*)(?=(?P<after>.?))")


@dataclass(eq=False)
class Entry:
    """A class, function, constant or member. `lines` of `path` hold its body, if it has one."""

    address: str
    kind: str
    name: str
    scope: str
    path: str
    lines: range
    declaration: tuple[str, int]
    is_member: bool
    users: list["Entry"] = field(default_factory=list)

    @property
    def is_local(self) -> bool:
        """Whether only its own file can name it."""
        return UNNAMED in self.scope

    @property
    def title(self) -> str:
        """Its name, with that of its class."""
        return f"{self.scope.rpartition('::')[2]}::{self.name}" if self.is_member else self.name


def address_of(identifier: str) -> str:
    """The page and the anchor of a member."""
    return ".html#".join(identifier.rsplit("_1", 1))


def read_entry(element: ElementTree.Element, address: str, scope: str, name: str,
               is_member: bool) -> Entry:
    """An entry, from the element that defines it."""
    place = next(element.iterfind("location")).attrib
    first = int(place.get("bodystart", place["line"]))
    lines = range(first, max(first, int(place.get("bodyend", first))) + 1)
    declaration = place.get("declfile", place["file"]), int(place.get("declline", place["line"]))
    return Entry(address, element.attrib["kind"], name, scope, place.get("bodyfile", place["file"]),
                 lines, declaration, is_member)


def end_of_statement(lines: list[str], first: int) -> int:
    """The number of the line that ends what starts on line `first`, by the way it is indented."""
    depth = len(lines[first - 1]) - len(lines[first - 1].lstrip())
    ends = (number for number, line in enumerate(lines[first - 1:], first)
            if re.search(r";(\s*//.*)?$", line) and not "".join(lines[number:number + 1])
            .startswith((" " * (depth + 1), " " * depth + "}")))
    return next(ends, first)


class Index:
    """Every entry, by its address, its file and its name."""

    def __init__(self, xml: Path, sources: dict[str, str]) -> None:
        self.entries: dict[str, Entry] = {}
        self.in_file: dict[str, list[Entry]] = defaultdict(list)
        self.named: dict[str, list[Entry]] = defaultdict(list)
        guessed_users: dict[Entry, list[str]] = {}
        for file in sorted(xml.glob("*.xml")):
            for compound in ElementTree.parse(file).iterfind("compounddef"):
                guessed_users.update(self.read_compound(compound))
        for entry in self.entries.values():
            self.in_file[entry.path].append(entry)
            self.named[entry.name].append(entry)
        for path, text in sources.items():
            self.measure_constants(path, text.splitlines())
        for path, text in sources.items():
            for line, entry in self.mentions(path, text):
                if entry.declaration != (path, line) and (user := self.around(path, line)):
                    self.add_user(entry, user)
        for entry, addresses in guessed_users.items():
            if entry.kind == "function" and not self.is_certain(entry):
                for address in filter(self.entries.__contains__, addresses):
                    self.add_user(entry, self.entries[address])

    def read_compound(self, compound: ElementTree.Element) -> Iterator[tuple[Entry, list[str]]]:
        """Adds a page's entries, and yields each member with what Doxygen takes for its users."""
        is_class = compound.get("kind") in ("class", "struct", "union")
        if is_class:
            scope, _, name = compound.findtext("compoundname", "").rpartition("::")
            address = f"{compound.get('id')}.html"
            self.entries[address] = read_entry(compound, address, scope, name, False)
        for member in compound.iterfind("sectiondef/memberdef"):
            address, name = address_of(member.attrib["id"]), member.findtext("name", "")
            scope = member.findtext("qualifiedname", "").removesuffix(name).removesuffix("::")
            self.entries.setdefault(address, read_entry(member, address, scope, name, is_class))
            yield self.entries[address], [address_of(user.attrib["refid"])
                                          for user in member.iterfind("referencedby")]

    def measure_constants(self, path: str, lines: list[str]) -> None:
        """Doxygen says only where a constant starts."""
        for entry in self.in_file[path]:
            if entry.kind == "variable" and not entry.is_member:
                entry.lines = range(entry.lines[0], end_of_statement(lines, entry.lines[0]) + 1)

    @staticmethod
    def add_user(entry: Entry, user: Entry) -> None:
        """Notes a use, once. A definition's own name is no use of it."""
        if user not in entry.users and (user.name, user.scope) != (entry.name, entry.scope):
            entry.users.append(user)

    def is_certain(self, entry: Entry) -> bool:
        """Whether a name can only mean this entry, or an overload, wherever it can be seen."""
        return entry.is_local or not entry.name.islower() and all(
            other.is_local or other.scope == entry.scope or not (other.is_member or entry.is_member)
            for other in self.named[entry.name])

    def visible(self, name: str, path: str) -> list[Entry]:
        """The functions and constants that a name may stand for in a file: the nearest ones."""
        found = [entry for entry in self.named.get(name, [])
                 if entry.kind == "function" or entry.kind == "variable" and not entry.is_member]
        shared = [entry for entry in found if not entry.is_local]
        folder = path.rpartition("/")[0]
        return [entry for entry in found if entry.is_local and entry.path == path] or [
            entry for entry in shared if entry.declaration[0].startswith(("include/", folder))
            or folder.startswith(entry.declaration[0].rpartition("/")[0])]

    def mentions(self, path: str, text: str) -> Iterator[tuple[int, Entry]]:
        """Each entry that some text of a file certainly names, with the line, counted from 1."""
        line, position = 1, 0
        for found in MENTION.finditer(text):
            line, position = line + text.count("\n", position, found.start()), found.start()
            for entry in self.visible(found["name"], path):
                # A plain word is more often a variable, and a member is reached through an object.
                is_called = found["after"] in ("(", "<", "}") or found["before"] == "::"
                is_reached = entry.is_member or found["before"] not in (".", "->")
                if is_reached and (is_called or not (entry.name.islower() or entry.is_member)) \
                        and self.is_certain(entry):
                    yield line, entry

    def around(self, path: str, line: int) -> Optional[Entry]:
        """The smallest entry that holds a line."""
        holders = [entry for entry in self.in_file[path] if line in entry.lines]
        return min(holders, key=lambda entry: len(entry.lines)) if holders else None
