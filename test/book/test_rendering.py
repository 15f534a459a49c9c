"""Tests what the book and the reference hand to Sphinx and Doxygen, without running either."""

import tempfile
import unittest
from pathlib import Path

import tally
from press.links import broken_links, epub_problems
from press.render import Edition, Reference
from reference.errors import NotesError
from reference.notes import Notes
from series.git import File

PAGE = "book/chapters/ch01/README.md"
HEADER = "/// \\file\n/// Types.\nnamespace dagwood {\nstruct Type;\n} // namespace dagwood\n"


class EditionTest(unittest.TestCase):
    def edition(self, builder):
        tree = {"lib/Code.cpp": File("100644", b"// Later.\n\nint twice(int x) {\n}\n")}
        return Edition(builder, tree, Reference(
            {"lib/Code.cpp": "code_source.html"}, {"fold": "rules.html#fold"},
            {"lib/Code.cpp twice": {"twice": "code.html#a1"}}, {PAGE: {"## One": ["fold"]}}))

    def test_a_rule_leads_to_its_row_unless_it_is_in_a_fence_or_a_link(self):
        page = "# `fold`\n`fold`, `x fold` [`fold`](https://x.test)\n\n```text\n`fold`\n```\n"
        self.assertEqual(self.edition("html").adapt(PAGE, page).count("rules.html#fold"), 1)

    def test_a_section_ends_with_its_rules(self):
        page = "# Title\n## One\n```text\n# no heading\n```\nEnd.\n## Two\n"
        self.assertRegex(self.edition("html").adapt(PAGE, page), "(?s)End.*rules.html#fold.*## Two")

    def test_a_listing_leads_to_its_line_in_the_reference(self):
        page = ("<!-- listing lib/Code.cpp twice -->\n[`lib/Code.cpp`](../../../lib/Code.cpp)\n\n"
                "```cpp\nint twice(int x) {\n}\n```\n")
        self.assertIn('href="../../../reference/code_source.html#l00003"',
                      self.edition("html").adapt(PAGE, page))
        self.assertIn("reference/code.html#a1", self.edition("html").adapt(PAGE, page))
        self.assertNotIn("reference/", self.edition("epub").adapt(PAGE, page))

    def test_a_link_to_nothing_is_reported_unless_it_is_code(self):
        edition = self.edition("html")
        edition.adapt(PAGE, "[Gone](gone.ll)\n\n```cpp\ntable[i](x);\n```\n")
        self.assertEqual(edition.problems, [f"{PAGE}: nothing is at gone.ll"])


class FolderTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="rendering test ")
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.write("docs/reference/stages.ini", "[all]\nfiles = IR/*\n[types]\nfiles = IR/Type*\n")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def test_a_link_needs_its_file_and_its_anchor(self):
        self.write("b.html", '<p id="here">')
        self.write("a.html", '<a href="b.html#here"><a href="b.html#there"><img src="c.svg">')
        self.assertEqual(list(broken_links(self.root, set())),
                         ["a.html: nothing is at b.html#there", "a.html: nothing is at c.svg"])

    def test_a_page_of_the_epub_has_to_be_xml(self):
        self.write("a.xhtml", "<p><br></p>")
        self.assertIn("mismatched tag", next(epub_problems(self.root)))

    def test_a_header_joins_its_stage_and_keeps_its_line_numbers(self):
        self.write("include/dagwood/IR/Type.h", "\ufeff" + HEADER.replace("\n", "\r\n"))
        lines = Notes(self.root).annotated("include/dagwood/IR/Type.h").splitlines()
        self.assertIn("addtogroup types", lines[2])
        self.assertEqual(lines[3], "struct Type;")

    def test_a_file_needs_a_stage_and_a_comment(self):
        self.write("lib/New/Code.cpp", HEADER)
        self.write("lib/IR/Bare.cpp", "int x;\n")
        notes = Notes(self.root)
        self.assertRaisesRegex(NotesError, "no stage", notes.annotated, "lib/New/Code.cpp")
        self.assertRaisesRegex(NotesError, "file comment", notes.annotated, "lib/IR/Bare.cpp")


if __name__ == "__main__":
    tally.main()
