"""Tests the chapter mechanism on scratch repositories. The argument is the `series` program."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tally

SERIES = sys.argv.pop(1)

# A project in small: its "compiler" is a list of features, and a test names the one it needs.
PROJECT = {
    "configure.ac": "AC_INIT([toy], [1])\nAC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n",
    "Makefile.in": "unit-tests:\nall:\n\tcp ../lib/features ../lib/dagwood-llc ../test/lit .\n"
                   "\tchmod +x dagwood-llc lit\n"
                   "check:\n\tfor t in ../test/regression/*; do ./lit \"$$t\" || exit 1; done\n",
    "README.md": "The whole thing.\n",
    "docs/page.md": "Write a comment like this: // ch02\n",
    "lib/features": "read\nfold # ch02\nsecret # ch99\n",
    "lib/Table.cpp": '#include "Fold.h" // ch02\nint rows; // ch01\n// see ch02 for more\n',
    "lib/dagwood-llc": "#!/bin/sh\n! grep -q crash || kill -SEGV $$\n",
    "lib/Fold.h": "void fold();\n",
    "test/lit": '#!/bin/sh\ngrep -qxFf "$1" "$(dirname "$0")/features"\n',
    "test/regression/read.test": "read\n",
    "test/regression/fold é.test": "fold\n",
    "book/manifest/ch01.txt": "lib/features\nlib/Table.cpp\nlib/dagwood-llc\ntest/lit\n"
                              "test/regression/read.test\n",
    "book/manifest/ch02.txt": "\ufefflib/Fold.h\r\ntest/regression/fold é.test",
    "book/manifest/ch99.txt": "book/\n",
    "book/series/chapters.ini": "".join(
        f"[ch0{number}]\ntitle = {word}\nadds = It can {word}.\ntry = grep {word} build/features\n"
        for number, word in enumerate(["read", "fold", "dream"], 1)),
}


class SeriesTest(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="series test "))
        self.addCleanup(shutil.rmtree, self.scratch)
        self.root = self.scratch / "project"
        self.root.mkdir()
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith("GIT_")}
        self.environment.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
        self.git("init", "-q")
        self.commit(PROJECT)

    def git(self, *arguments):
        return subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=", *arguments],
                              cwd=self.root, env=self.environment, check=True, capture_output=True,
                              encoding="utf-8").stdout

    def write(self, files):
        for path, text in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(text.encode())

    def commit(self, files):
        self.write(files)
        self.git("add", "-A")
        self.git("commit", "-qm", "Change")

    def series(self, *arguments, status=0):
        done = subprocess.run([SERIES, "--root", self.root, *arguments], env=self.environment,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def test_a_tag_has_no_later_file_or_line(self):
        self.series("tag")
        self.assertEqual(self.git("tag").split(), ["ch01", "ch02"])
        self.assertEqual(self.git("show", "ch01:lib/Table.cpp"),
                         "int rows;\n// see ch02 for more\n")
        self.assertEqual(self.git("show", "ch02:lib/features"), "read\nfold\n")
        self.assertEqual(self.git("show", "ch01:docs/page.md"), PROJECT["docs/page.md"])
        self.assertNotIn("Fold.h", self.git("ls-tree", "-r", "ch01"))
        self.assertNotIn("book/", self.git("ls-tree", "-r", "ch02"))
        self.assertIn("grep fold build/features", self.git("show", "ch02:README.md"))

    def test_the_series_is_linear_and_names_its_source(self):
        self.series("tag")
        self.assertEqual(self.git("log", "--format=%s", "ch02"),
                         "Chapter 2, fold\nChapter 1, read\n")
        self.assertIn(self.git("rev-parse", "HEAD"), self.git("cat-file", "tag", "ch01"))
        self.git("fsck", "--strict")

    def test_another_clone_gets_the_same_hashes(self):
        self.series("tag")
        first = self.git("show-ref", "--tags")
        self.git("clone", "-q", "--no-tags", "-c", "core.autocrlf=true", "-c", "tag.gpgSign=true",
                 ".", "../second")
        self.root = self.scratch / "second"
        self.environment.update(TZ="Asia/Tokyo", GIT_COMMITTER_NAME="Other")
        self.series("tag")
        self.assertEqual(self.git("show-ref", "--tags"), first)

    def test_work_in_progress_is_neither_touched_nor_used(self):
        self.write({"lib/Fold.h": "staged\n"})
        self.git("add", "-A")
        self.write({"lib/Fold.h": "edited\n"})
        before = (self.root / ".git/index").read_bytes(), self.git("show-ref", "--heads")
        self.series("tag")
        self.assertEqual(((self.root / ".git/index").read_bytes(), self.git("show-ref", "--heads")),
                         before)
        self.assertEqual((self.root / "lib/Fold.h").read_text(), "edited\n")
        self.assertEqual(self.git("show", "ch02:lib/Fold.h"), "void fold();\n")

    def test_tags_follow_the_source_but_an_edition_never_moves(self):
        self.series("tag", "--edition", "autumn")
        self.series("tag", "--edition", "autumn")
        self.commit({"lib/Fold.h": "fixed\n"})
        self.assertIn("never move", self.series("tag", "--edition", "autumn", status=1))
        self.series("tag")
        self.assertEqual(self.git("show", "ch02:lib/Fold.h"), "fixed\n")
        self.assertEqual(self.git("show", "autumn/ch02:lib/Fold.h"), "void fold();\n")
        self.assertIn("tag's name", self.series("tag", "--edition", "two words", status=1))

    def test_a_tag_of_the_users_is_left_alone(self):
        self.git("tag", "ch02")
        self.assertIn("ch02 was not made by", self.series("tag", status=1))
        self.assertEqual(self.git("tag").split(), ["ch02"])

    def test_a_chapter_that_loses_its_files_loses_its_tag(self):
        self.git("tag", "ch07")
        self.series("tag")
        self.commit({"book/manifest/ch02.txt": "",
                     "book/manifest/ch01.txt": "lib/\ntest/\n"})
        self.series("tag")
        self.assertEqual(self.git("tag").split(), ["ch01", "ch07"])

    def test_the_manifest_must_match_the_files(self):
        self.series("manifest")
        self.commit({"lib/New.cpp": "", "book/manifest/ch03.txt": "lib/Gone.cpp\nlib/Fold.h\n"})
        for command in ("manifest", "tag"):
            output = self.series(command, status=1)
            self.assertIn("lib/New.cpp has no chapter", output)
            self.assertIn("lib/Gone.cpp is in book/manifest/ch03.txt, but", output)
            self.assertIn("lib/Fold.h is in both", output)

    def at_first_tag(self, files):
        later = {"lib/Fold.cpp": "void fold() {}\nextern const Pass FoldPass{};\n",
                 "book/manifest/ch02.txt": PROJECT["book/manifest/ch02.txt"] + "\nlib/Fold.cpp\n"}
        listed = "".join(f"{name}\n" for name in files if name.startswith("lib/"))
        self.commit({**later, **files,
                     "book/manifest/ch01.txt": PROJECT["book/manifest/ch01.txt"] + listed})
        self.series("tag")
        return [self.git("show", f"ch01:{name}") for name in files if name.startswith("lib/")]

    def test_a_line_goes_with_the_file_that_it_names(self):
        self.assertEqual(self.at_first_tag({
            "lib/All.h": '#include "Fold.h"\n/// Folds.\nvoid fold();\n/// Reads.\nvoid read();\n',
            "lib/All.cpp": '#include "All.h"\nvoid all() {\n  read();\n  fold();\n}\n',
            "lib/Other.cpp": "void Paper::crease() {\n  fold();\n}\n",
            "lib/All.def": "PASS(ReadPass)\n\n// Folding.\nPASS(FoldPass)\n",
            "lib/local.mk": "SOURCES += lib/Table.cpp\nSOURCES += lib/Fold.cpp\n",
        }), ["/// Reads.\nvoid read();\n", '#include "All.h"\nvoid all() {\n  read();\n}\n',
             "void Paper::crease() {\n  fold();\n}\n", "PASS(ReadPass)\n\n",
             "SOURCES += lib/Table.cpp\n"])
        self.assertIn("PASS(FoldPass)", self.git("show", "ch02:lib/All.def"))
        self.series("references")

    def test_a_call_amid_logic_stays_and_is_reported(self):
        text = "void fold();\nvoid all() {\n  if (wanted)\n    fold();\n  read();\n}\n"
        self.assertEqual(self.at_first_tag({"lib/All.cpp": text}), [text])
        self.assertIn("lib/All.cpp: ch01 calls fold()", self.series("references", status=1))

    def test_a_patch_gives_earlier_tags_their_own_text(self):
        text = "void all() {\n  if (wanted)\n    fold();\n}\n"
        patch = "--- lib/All.cpp\n@@\n   if (wanted)\n-    fold();\n+    refuse();\n"
        self.assertEqual(
            self.at_first_tag({"lib/All.cpp": text, "book/series/before/ch02.patch": patch}),
            [text.replace("fold", "refuse")])
        self.assertEqual(self.git("show", "ch02:lib/All.cpp"), text)
        self.commit({"lib/All.cpp": text.replace("wanted", "needed")})
        self.assertIn("ch02.patch:2: its old lines occur 0 times in lib/All.cpp",
                      self.series("manifest", status=1))

    def test_a_hunk_may_drop_a_run_of_lines_without_listing_them(self):
        text = "void first() {\n  one();\n  two();\n}\nvoid second() {\n}\n"
        patch = "--- lib/All.cpp\n@@\n-void first() {\n-...\n-}\n"
        self.assertEqual(
            self.at_first_tag({"lib/All.cpp": text, "book/series/before/ch02.patch": patch}),
            ["void second() {\n}\n"])

    def test_an_archive_inside_another_repository_is_told_what_to_do(self):
        (self.root / ".git").rename(self.scratch / ".git")
        self.assertIn("git init", self.series("tag", status=1))
        self.series("manifest")

    def build(self, status, command="check"):
        self.series("tag")
        with tempfile.TemporaryDirectory() as folder:
            return self.series(command, folder, status=status)

    def test_sound_chapters_build(self):
        self.assertIn("2 passed, 0 failed", self.build(status=0))

    def test_a_chapter_must_bring_a_test_that_failed_before(self):
        self.commit({"test/regression/fold é.test": "read\n"})
        self.assertRegex(self.build(status=1), "ch02 .* none of its tests fails")

    def test_a_chapter_must_pass_its_own_tests(self):
        self.commit({"test/regression/read.test": "fold\n"})
        self.assertRegex(self.build(status=1), "ch01 .* FAILED: `make .* check")

    def test_a_brief_check_runs_only_the_tests_that_a_chapter_adds(self):
        self.commit({"test/regression/read.test": "fold\n"})
        self.assertRegex(self.build(1, "try"), r"(?s)ch01 .* FAILED: `build/lit .*ch02 .*passed")

    def test_a_chapter_must_not_crash_on_later_input(self):
        self.commit({"test/later.ll": "crash\n", "book/manifest/ch99.txt": "book/\ntest/later.ll"})
        self.assertRegex(self.build(status=1), r"ch01 .* crashes on\s+test/later.ll")

    def test_a_run_goes_on_from_the_last(self):
        self.commit({"test/regression/fold é.test": "read\n"})
        self.series("tag")
        with tempfile.TemporaryDirectory() as folder:
            self.series("check", folder, "ch01")
            self.assertIn("none of its tests fails", self.series("check", folder, "ch02", status=1))
            self.series("check", folder, "ch01")

    def test_an_exercise_fails_until_it_is_answered_and_leaves_no_trace(self):
        patch = "--- a/lib/features\n+++ b/lib/features\n@@ -1 +1,2 @@\n read\n+{}\n"
        exercises = {"1": ("sing", "sing"), "2": ("read", "sing"), "3": ("sing", "dance")}
        for number, (wanted, given) in exercises.items():
            self.write({f"book/chapters/ch01/exercises/{number}.test": f"{wanted}\n",
                        f"book/chapters/ch01/exercises/{number}.patch": patch.format(given)})
        self.commit({})
        self.assertRegex(self.build(1, "exercises"),
                         r"ch01/1 .* passed\nch01/2 .* passes without its answer\n"
                         r"ch01/3 .* FAILED: `build/lit")


if __name__ == "__main__":
    tally.main()
