"""The rules that `-list-rules` prints, each with its place in the source and its functions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .entries import MENTION, Entry, Index
from .errors import NotesError

DEFINITION = re.compile(r'"([\w-]+)",\s*"')


class Rule(NamedTuple):
    """A row of the catalogue."""

    name: str
    pass_name: str
    kind: str
    identity: str
    path: str
    line: int
    functions: list[Entry]

    @property
    def address(self) -> str:
        """Where its row is."""
        return f"rules.html#{self.name}"


def functions_in_row(index: Index, path: str, rest: str, depth: int) -> list[Entry]:
    """The last function that a row of a table names. `rest` starts `depth` brackets inside it."""
    found: list[Entry] = []
    for token in re.findall(r"[(){}]|\w+", MENTION.sub(lambda each: each["name"] or "", rest)):
        depth += (token in "({") - (token in ")}")
        if depth == 0:
            break
        found += [entry for entry in index.visible(token, path)
                  if entry.kind == "function" and not entry.is_member]
    return found[-1:]


def functions_using(index: Index, sources: dict[str, str], constant: Entry) -> Iterator[Entry]:
    """The functions that fire a rule, or stand beside it in a table. Its address only lists it."""
    for user in constant.users:
        text = "\n".join(sources[user.path].splitlines()[user.lines[0] - 1:user.lines[-1]])
        for found in re.finditer(rf"(?<![&\w]){constant.name}\b", text):
            yield from [user] if user.kind == "function" else functions_in_row(
                index, user.path, text[found.end():], 1)


def functions_of(index: Index, sources: dict[str, str], path: str, start: int) -> list[Entry]:
    """What carries out the rule that is defined at `start`; failing that, what holds it."""
    text = sources[path]
    if not (holder := index.around(path, text.count("\n", 0, start) + 1)):
        return []
    is_constant = re.search(rf"\b{holder.name}\s*=?\s*(\{{|required\()\s*$", text[:start][-200:])
    return list(dict.fromkeys(functions_using(index, sources, holder) if is_constant else
                              functions_in_row(index, path, text[start:], 2))) or [holder]


def read_rules(listed: str, sources: dict[str, str], index: Index) -> Iterator[Rule]:
    """The rules in the output of -list-rules."""
    places = {found[1]: (path, found.start())
              for path, text in sources.items() for found in DEFINITION.finditer(text)}
    for name, pass_name, kind, identity in (row.split(None, 3) for row in listed.splitlines()):
        if name not in places:
            raise NotesError(f'no source file defines a rule as "{name}", "its identity"')
        path, start = places[name]
        line = sources[path].count("\n", 0, start) + 1
        if not (functions := functions_of(index, sources, path, start)):
            raise NotesError(f"{path}:{line}: Doxygen has no entry for the rule {name}")
        yield Rule(name, pass_name, kind, identity, path, line, functions)
