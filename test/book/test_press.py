"""Tests that the book cannot go stale unseen. The argument is the `press` program."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tally

PRESS = sys.argv.pop(1)

SOURCE = """\
int twice(int);

/// Doubles.
int twice(int x) {
  log("}"); // )
  return x + x;
}

int user() { return twice(1); }

constexpr Row Table[] = {
    {"read"},
    {"fold"}, // ch02
};
"""
EXERCISE = "### 1. Why?\n\n<details><summary>Answer</summary>\n\nBecause.\n\n</details>\n"


class PressTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="press test ")
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name)
        self.page = self.root / "book/chapters/ch01/README.md"
        self.write("lib/Code.cpp", SOURCE)
        self.write("lib/Fold.cpp", "void fold() {}\n")
        self.write("book/manifest/ch01.txt", "lib/Code.cpp\n")
        self.write("book/manifest/ch02.txt", "lib/Fold.cpp\n")
        self.install("ch01", "echo first")
        self.install("ch02", "echo second")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def install(self, tag, script):
        self.write(f"build/{tag}/build/compile", f"#!/bin/sh\n{script}\n")
        (self.root / f"build/{tag}/build/compile").chmod(0o755)

    def press(self, command, status=0, flags=("--as-built",)):
        done = subprocess.run([PRESS, command, "--root", self.root, "--compilers",
                               self.root / "build", *flags], capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def updated(self, text):
        self.write(self.page, text)
        self.press("update")
        self.press("check")
        return self.page.read_text()

    def test_a_listing_is_the_definition_with_its_comment(self):
        text = self.updated("<!-- listing lib/Code.cpp twice -->\n\nAfter.\n")
        self.assertIn('```cpp\n/// Doubles.\nint twice(int x) {\n  log("}"); // )\n'
                      "  return x + x;\n}\n```\n\nAfter.\n", text)
        self.assertIn("(../../../lib/Code.cpp)", text)

    def test_a_listing_shows_nothing_of_a_later_chapter(self):
        self.assertNotIn("fold", self.updated("<!-- listing lib/Code.cpp Table -->\n"))
        self.assertIn('{"fold"},\n', self.updated("<!-- listing lib/Code.cpp Table at=ch02 -->\n"))
        self.write(self.page, "Text.\n\n<!-- listing lib/Fold.cpp -->\n")
        self.assertIn("README.md:3: lib/Fold.cpp is neither", self.press("check", 1))

    def test_a_changed_source_makes_a_listing_stale(self):
        self.updated("<!-- listing lib/Code.cpp twice -->\n")
        self.write("lib/Code.cpp", SOURCE.replace("x + x", "2 * x"))
        self.assertIn("+  return 2 * x;", self.press("check", 1))

    def test_a_part_that_cannot_be_made_is_kept(self):
        text = self.updated("<!-- listing lib/Code.cpp twice -->\n")
        self.write("lib/Code.cpp", SOURCE.replace("twice", "double_"))
        self.assertIn("nothing matches 'twice'", self.press("update", 1))
        self.assertEqual(self.page.read_text(), text)

    def test_each_command_runs_at_the_tag_in_its_prompt(self):
        text = self.updated("```console\n[ch01]$ compile >f; false\n[ch02]$ cat f; compile\n```\n")
        self.assertEqual(text, "```console\n[ch01]$ compile >f; false\n[exit status 1]\n"
                               "[ch02]$ cat f; compile\nfirst\nsecond\n```\n")
        self.install("ch02", "echo changed")
        self.assertIn("+changed", self.press("check", 1))

    def test_hidden_output_still_has_to_succeed(self):
        text = "<!-- output hidden -->\n```console\n[ch01]$ compile\n```\n"
        self.assertEqual(self.updated(text), text)
        self.install("ch01", "exit 3")
        self.assertIn("+[exit status 3]", self.press("check", 1))

    def test_only_the_numbers_of_varying_output_may_change(self):
        self.install("ch01", "echo took 1.5 s")
        self.updated("<!-- output varies -->\n```console\n[ch01]$ compile\n```\n")
        self.install("ch01", "echo took 12.25 s")
        self.press("check")
        self.install("ch01", "echo lost 1.5 s")
        self.press("check", 1)

    def test_a_picture_follows_its_source(self):
        self.install("ch01", "echo 'digraph { apple }'")
        self.updated("<!-- figure compile -->\n![A graph](graph.svg)\n")
        self.assertIn("apple", self.page.with_name("graph.svg").read_text())
        self.install("ch01", "echo 'digraph { pear }'")
        self.assertIn("graph.svg is stale", self.press("check", 1))

    def test_code_from_nowhere_is_refused(self):
        self.write(self.page, "```cpp\nint x;\n```\n")
        self.assertIn("could go stale", self.press("check", 1))
        self.updated("<!-- sketch -->\n```cpp\nint x;\n```\n")

    def test_a_bold_term_has_to_be_in_the_glossary(self):
        self.write(self.page, "**Use\nlists** and **glue**.\n\n```text\n**argv**\n```\n")
        self.write("book/chapters/glossary/README.md", "**use list**: A list.\n")
        self.assertRegex(self.press("check", 1), r'\A.* sets "glue" in bold.*\n\Z')

    def test_a_compiler_built_from_other_code_is_refused(self):
        self.write(self.page, "```console\n[ch01]$ compile\n```\n")
        self.assertIn("not a build of today's ch01", self.press("check", 1, flags=()))

    def chapter(self, row="| `lib/Code.cpp` | | Doubling |", exercise=EXERCISE):
        return ("## Reading the diff\n\n<!-- guide -->\n| Read | Lines | For |\n|---|---|---|\n"
                f"{row}\n\n## Exercises\n\n{exercise}\n## In today's LLVM\n\n## Further reading\n")

    def test_a_guide_counts_the_lines_that_its_chapter_adds(self):
        self.assertIn("(../../../lib/Code.cpp) | 13 | Doubling |", self.updated(self.chapter()))
        self.page = self.root / "book/chapters/ch02/README.md"
        self.assertIn("(../../../lib/Code.cpp) | 1 | Doubling |", self.updated(self.chapter()))

    def test_a_guide_is_short_and_keeps_to_its_chapter(self):
        self.write(self.page, self.chapter("| `lib/Fold.cpp` | | Folding |"))
        self.assertIn("adds nothing to lib/Fold.cpp", self.press("update", 1))
        self.write(self.page, self.chapter())
        self.write("lib/Code.cpp", "int x;\n" * 1601)
        self.assertIn("asks for 1601 lines", self.press("update", 1))

    def test_a_chapter_has_all_of_its_last_sections(self):
        self.write(self.page, self.chapter().replace("## Further reading", ""))
        self.assertIn("a chapter ends with the sections", self.press("check", 1))

    def test_an_exercise_has_an_answer_and_shows_its_test_and_patch(self):
        self.updated(self.chapter())
        self.write("book/chapters/ch01/exercises/1.patch", "")
        self.assertRegex(self.press("check", 1), r"`lit exercises/1.test`\n.* should show 1.patch")
        self.write(self.page, self.chapter(exercise="### 1. Why?\n"))
        self.assertIn("exercise 1 has no <details>", self.press("check", 1))


if __name__ == "__main__":
    tally.main()
