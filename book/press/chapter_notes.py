"""The reference as main has it, with each file's chapter and links back to the book.

A tag has no manifest and no rendered book, so its reference does without these.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Optional

import reference.main
from reference.entries import Entry, Index
from reference.errors import NotesError
from reference.finish import Additions, link, links_to, table, table_here
from reference.notes import Notes
from reference.rules import Rule
from series.chapters import read_chapters
from series.git import SeriesError
from series.main import working_tree
from series.manifest import Manifest

from . import listings
from .glossary import Term, read_terms
from .render import LINKS
from .sections import Listing, Section, read_sections

# How many definitions the table of terms shows for each.
MOST_DEFINITIONS = 4
# What a file that no tag has is for.
CAPSTONE = '<a href="../book/labs/riscv/README.html">The port to RISC-V</a>'


def chapter_link(number: int, text: str) -> str:
    """A link from the reference to a chapter of the book."""
    return f'<a href="../book/chapters/ch{number:02}/README.html">{escape(text)}</a>'


def section_link(section: Section) -> str:
    """A link from the reference to a section of the book."""
    return link(f"../{section.address}", f"{section.chapter}. {section.title}")


class ChapterNotes(Notes):
    """Notes that also say where the book explains each file, stage and rule."""

    sections = "book"

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        try:
            self.manifest = Manifest(working_tree(root))
            self.chapters = {chapter.number: chapter for chapter in read_chapters(self.manifest)}
        except SeriesError as error:
            raise NotesError(error) from None
        self.book = list(read_sections(root))
        self.terms = list(read_terms(root))
        self.lessons: dict[str, Section] = {}
        self.shown: dict[Section, list[Entry]] = defaultdict(list)

    def chapter_of(self, path: str) -> int:
        """The chapter that introduces a file."""
        if (number := self.manifest.chapter_of(path)) is None:
            raise NotesError(f"{path} has no chapter: add it to book/manifest/chNN.txt")
        return number

    def about_files(self, paths: list[str]) -> str:
        """The chapters that introduce some files."""
        links = (chapter_link(number, f"{number}. {self.chapters[number].title}")
                 if number in self.chapters else CAPSTONE
                 for number in sorted(set(map(self.chapter_of, paths))))
        return f"\\par In the book\n{', '.join(links)}"

    def lesson_of(self, rule: Rule) -> Section:
        """The section that best teaches a rule, or else the opening of the chapter that adds it."""
        home = self.manifest.first_chapter_with(rule.path, f'"{rule.name}"')

        def merit(section: Section) -> tuple[bool, ...]:
            # A function that several rules share may be listed earlier, for the sake of another.
            is_at_home = section.chapter == home
            is_listed = is_at_home and any(each in self.shown[section] for each in rule.functions)
            is_named = section.chapter >= home and rule.name in section.words
            return (is_named or is_listed, is_at_home, not section.is_back_matter, is_listed,
                    rule.name in section.printed,
                    any(listing.path == rule.path for listing in section.listings))

        return max(self.book, key=merit)

    def rule_row(self, rule: Rule, source_page: str) -> dict[str, str]:
        """A row of the catalogue, with the rule's section."""
        return {**super().rule_row(rule, source_page),
                "In the book": section_link(self.lessons[rule.name])}

    def term_row(self, term: Term) -> dict[str, str]:
        """A row of the table of terms, with the code that is listed where the term is taught."""
        sections = [section for section in self.book if section.is_at(term.place)]
        code = sorted((entry for section in sections for entry in self.shown[section]
                       if entry.kind != "variable"),
                      key=lambda entry: entry.name.lower() != term.name.lower())
        return {"Term": f"{escape(term.name)}<small>{links_to(code[:MOST_DEFINITIONS])}</small>",
                "Meaning": term.meaning, "In the book": "".join(map(section_link, sections[:1]))}

    def entry_of(self, index: Index, listing: Listing, name: str) -> Optional[Entry]:
        """The entry for a listed definition, or None if a later chapter has done away with it."""
        lines = self.sources[listing.path].splitlines()
        for line in listings.candidates(lines, name):
            for entry in index.in_file[listing.path]:
                if entry.name in name and line + 1 in entry.lines:
                    return entry
        then = self.manifest.cut(listing.chapter).get(listing.path)
        if listings.candidates(lines, name) or not then or not listings.candidates(
                then.contents.decode().splitlines(), name):
            raise NotesError(f"{listing.place}: the book lists {name} of {listing.path}, "
                             "which is missing from the index")
        return None

    def find_listed(self, index: Index, additions: Additions) -> Iterator[tuple[Listing, Entry]]:
        """Each definition that the book shows, whole or in part. Fills in `shown`."""
        for section, listing in ((one, each) for one in self.book for each in one.listings
                                 if each.path in self.sources):
            found = {name: self.entry_of(index, listing, name) for name in listing.names}
            additions.searched += [(name, f"../{section.address}", "replaced in a later chapter")
                                   for name, entry in found.items() if not entry]
            if not found and (line := listings.line_of(listing.code, self.sources[listing.path])):
                found[""] = index.around(listing.path, line + listing.code.count("\n") // 2)
            for entry in filter(None, found.values()):
                if entry not in self.shown[section]:
                    self.shown[section].append(entry)
                    additions.notes[entry.address]["In the book"].append(section_link(section))
                yield listing, entry

    def additions(self, index: Index, rules: list[Rule], source_pages: dict[str, str]) -> Additions:
        """Adds the links to the book, and a file that tells the book how to link back."""
        additions = Additions()
        captions: dict[str, dict[str, str]] = defaultdict(dict)
        for listing, entry in self.find_listed(index, additions):
            captions[listing.comment][entry.title] = entry.address
        taught: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for rule in rules:
            section = self.lessons[rule.name] = self.lesson_of(rule)
            taught[section.page][section.heading].append(rule.name)
            for function in rule.functions:
                places = additions.notes[function.address]["In the book"]
                if section_link(section) not in places:
                    places.append(section_link(section))
        additions.tables["terms"] = table("terms", {
            term.anchor: self.term_row(term) for term in self.terms})
        additions.searched += [(name, f"terms.html#{term.anchor}", "a term of the book")
                               for term in self.terms for name in term.names]
        additions.files[LINKS] = json.dumps({"captions": captions, "taught": taught,
                                             "rules": {rule.name: rule.address for rule in rules}})
        return super().additions(index, rules, source_pages).joined(additions)

    def pages(self, listed_rules: str) -> str:
        """The other pages, the book's terms, and the files of each chapter."""
        text = ("/** \\page terms The book's terms\nUnder each term is the code that the book "
                f"lists where it teaches that term.\n{table_here('terms')}*/\n"
                "/** \\page chapters Files by chapter\n\\tableofcontents\n")
        for number, chapter in self.chapters.items():
            text += (f"\\section {chapter.tag} {number}. {chapter.title}\n"
                     f"{chapter.adds} {chapter_link(number, 'Read the chapter.')}\n\n")
            folders = defaultdict(list)
            for path in self.sources:
                if self.chapter_of(path) == number:
                    folder, _, name = path.rpartition("/")
                    folders[folder].append(f'\\ref {path.removeprefix("include/")} "{name}"')
            for folder, names in folders.items():
                text += f"- `{folder}`: {', '.join(names)}\n"
        return f"{super().pages(listed_rules)}{text}*/\n"


def main(build: str, version: str) -> int:
    """Runs the reference's command line."""
    return reference.main.main(build, version, ChapterNotes)
