"""The reference as main has it, with each file's chapter and links back to the book.

A tag has no manifest and no rendered book, so its reference does without these.
"""

from collections import defaultdict
from html import escape
from pathlib import Path

import reference.main
from reference.notes import Notes, NotesError
from series.chapters import read_chapters
from series.git import SeriesError
from series.main import working_tree
from series.manifest import Manifest


def chapter_link(number: int, text: str) -> str:
    """A link from the reference to a chapter of the book."""
    return f'<a href="../book/chapters/ch{number:02}/README.html">{escape(text)}</a>'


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

    def chapter_of(self, path: str) -> int:
        """The chapter that introduces a file."""
        if (number := self.manifest.chapter_of(path)) is None or number not in self.chapters:
            raise NotesError(f"{path} has no chapter: add it to book/manifest/chNN.txt")
        return number

    def about_files(self, paths: list[str]) -> str:
        """The chapters that introduce some files."""
        links = (chapter_link(number, f"{number}. {self.chapters[number].title}")
                 for number in sorted(set(map(self.chapter_of, paths))))
        return f"\\par In the book\n{', '.join(links)}"

    def rule_row(self, name: str, kind: str, identity: str, path: str, line: int) -> dict[str, str]:
        """A row of the catalogue, with the rule's chapter."""
        number = self.chapter_of(path)
        return {**super().rule_row(name, kind, identity, path, line),
                "Chapter": chapter_link(number, str(number))}

    def pages(self, listed_rules: str) -> str:
        """The other pages, and one that lists the files of each chapter."""
        text = "/** \\page chapters Files by chapter\n\\tableofcontents\n"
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
