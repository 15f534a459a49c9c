"""Adds to the pages that Doxygen has written: tables, notes on entries, and words to search for."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from html import escape
from pathlib import Path

from .entries import UNNAMED, Entry, Index

TABLE = re.compile(r"<!--table (\S+)-->")
# From a member's anchor to the end of what is said of it.
MEMBER = re.compile(r'<a id="(\w+)" name="\1"></a>\n<h2 class="memtitle">.*?(?=\n</div>\n</div>)',
                    re.DOTALL)
CONTENTS = '<div class="contents">'
LINK_IN_CODE = re.compile(r'<a class="code[^"]*" href="([^"]*)"[^>]*>([^<]*)</a>')
# Without this, a browser asks the server for an icon.
NO_ICON = '<link rel="icon" href="data:,"/>\n</head>'


class Additions:
    """All that there is to add."""

    def __init__(self) -> None:
        self.tables: dict[str, str] = {}
        # For the address of an entry, some headings, each with its links.
        self.notes: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        # A word, where it leads, and what is there.
        self.searched: list[tuple[str, str, str]] = []
        self.files: dict[str, str] = {}

    def joined(self, other: "Additions") -> "Additions":
        """Takes in another's additions."""
        self.tables |= other.tables
        self.files |= other.files
        self.searched += other.searched
        for address, headings in other.notes.items():
            self.notes[address].update(headings)
        return self

    def note(self, address: str) -> str:
        """What is added to one entry."""
        return "".join(f'\n<p class="reference"><b>{heading}:</b> {", ".join(links)}</p>'
                       for heading, links in self.notes.get(address, {}).items() if links)


def link(address: str, text: str) -> str:
    """A link whose text stays text."""
    return f'<a class="el" href="{escape(address)}">{escape(text)}</a>'


def links_to(entries: Iterable[Entry]) -> str:
    """Links to some entries."""
    return ", ".join(link(entry.address, entry.title) for entry in entries)


def table_here(name: str) -> str:
    """Doxygen's markup for the place of a table."""
    return f"\\htmlonly[block]\n<!--table {name}-->\n\\endhtmlonly\n"


def table(kind: str, rows: dict[str, dict[str, str]]) -> str:
    """A table whose rows have anchors."""
    head = "".join(f"<th>{column}</th>" for column in next(iter(rows.values()), {}))
    body = "".join(f'<tr id="{anchor}"><td>{"</td><td>".join(cells.values())}</td></tr>\n'
                   for anchor, cells in rows.items())
    return f'<table class="catalogue {kind}"><tr>{head}</tr>\n{body}</table>\n'


def without_false_links(text: str, path: str, index: Index) -> str:
    """Doxygen links a variable to any file's own function of the same name."""
    def checked(found: re.Match[str]) -> str:
        entry = index.entries.get(found[1])
        return found[2] if entry and entry.is_local and entry.path != path else found[0]

    return LINK_IN_CODE.sub(checked, text)


def add_to_search(folder: Path, words: list[tuple[str, str, str]]) -> None:
    """Doxygen's search has a script of rows for each first letter, and a list of the letters."""
    summary = (folder / "searchdata.js").read_text(encoding="utf-8")
    letters = known = re.findall(r'0: "(.*?)"', summary)[0]
    for number, (word, address, about) in enumerate(words):
        if word[0].lower() not in letters:
            stem = f"all_{len(letters):x}"
            letters += word[0].lower()
            (folder / f"{stem}.js").write_text("var searchData = [];\n", encoding="utf-8")
            for page in folder.glob("all_0.html"):
                page.with_stem(stem).write_bytes(page.read_bytes().replace(b"all_0", stem.encode()))
        key = re.sub(r"[^a-z0-9]", lambda found: f"_{ord(found[0]):02x}", word.lower())
        row = [f"{key}_x{number}", [escape(word), [f"../{address}", 1, about]]]
        script = folder / f"all_{letters.index(word[0].lower()):x}.js"
        with script.open("a", encoding="utf-8") as file:
            file.write(f"searchData.unshift({json.dumps(row)});\n")
    (folder / "searchdata.js").write_text(summary.replace(f'0: "{known}"', f'0: "{letters}"', 1),
                                          encoding="utf-8")


def shorten_unnamed(folder: Path) -> None:
    """Leaves {File.cpp} of Doxygen's name for an unnamed namespace, so that the file is seen."""
    for path in [*folder.glob("*.html"), *folder.rglob("*.js")]:
        path.write_bytes(path.read_bytes().replace(UNNAMED.encode(), b"{"))


def finish(folder: Path, index: Index, source_pages: dict[str, str], additions: Additions) -> None:
    """Rewrites the pages in `folder`."""
    path_of = {page: path for path, page in source_pages.items()}
    for page in folder.glob("*.html"):
        text = page.read_text(encoding="utf-8").replace("</head>", NO_ICON, 1)
        if page.name in path_of:
            text = without_false_links(text, path_of[page.name], index)
        text = TABLE.sub(lambda found: additions.tables[found[1]], text)
        text = MEMBER.sub(lambda found: found[0] + additions.note(f"{page.name}#{found[1]}"), text)
        text = text.replace(CONTENTS, CONTENTS + additions.note(page.name), 1)
        page.write_text(text, encoding="utf-8")
    shorten_unnamed(folder)
    add_to_search(folder / "search", sorted(additions.searched, reverse=True))
    for name, contents in additions.files.items():
        (folder / name).write_text(contents, encoding="utf-8")
