"""Tests dagwood-lab through its command line. Usage: test_lab.py PATH/TO/dagwood-lab"""

import csv
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
import zipfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
LABS = SOURCE / "book/labs"
TOOL = sys.argv.pop(1)
LOGIC = "lib/SelectionDAG/Combine/Logic.cpp"
SOLUTION = (LABS / "first-combine/solution" / LOGIC).read_text()

# It includes little, so that it compiles at once, and misbehaves as soon as the compiler starts.
UNRULY = """
#include <cstdio>
#include <cstdlib>
namespace dagwood {
struct Rules { void *first; unsigned long count; };
Rules logicRules() { %s; return {}; }
}
"""


def lab(*arguments):
    return subprocess.run([TOOL, *map(str, arguments)], capture_output=True, text=True)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


class LabTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="lab test "))
        self.addCleanup(shutil.rmtree, self.folder)
        self.work = self.folder / "work"

    def succeed(self, *arguments):
        done = lab(*arguments)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def grade(self, *options):
        """The report on the first part of the first lab, which must lose points."""
        done = lab("grade", "first-combine", self.work, "--part", "absorb", *options)
        self.assertEqual((done.returncode, done.stderr), (1, ""), done.stdout)
        return done.stdout

    def assert_earns_nothing(self, source, message, *options):
        write(self.work / LOGIC, source)
        report = self.grade(*options)
        self.assertIn(message, report)
        self.assertTrue(report.endswith("first-combine: 0 of 30\n"), report)
        self.assertLess(len(report), 20000)


class Starting(LabTest):
    def test_a_starter_has_one_commit_and_no_secret(self):
        self.succeed("start", "1", self.work)
        git = ["git", "-C", self.work]
        self.assertEqual(subprocess.check_output([*git, "rev-list", "--count", "--all"]), b"1\n")
        self.assertEqual(subprocess.check_output([*git, "status", "--porcelain"]), b"")
        self.assertIn(LOGIC, (self.work / "lib/SelectionDAG/local.mk").read_text())
        for secret in "hoistShift", "absorbs_on_the_right", "SpillToSse":
            self.assertEqual(subprocess.call([*git, "grep", "-l", secret]), 1, secret)

    def test_a_starter_has_all_that_its_makefile_includes(self):
        self.succeed("start", "hunt", self.work)
        for makefile in self.work / "Makefile.am", *self.work.rglob("local.mk"):
            for line in makefile.read_text().splitlines():
                if line.startswith("include "):
                    self.assertTrue((self.work / line.split()[1]).is_file(), line)

    def test_work_is_never_overwritten(self):
        write(self.work / "README.md", "mine")
        done = lab("start", "1", self.work)
        self.assertEqual(done.returncode, 1)
        self.assertIn("nothing was changed", done.stderr)
        self.assertEqual([path.read_text() for path in self.work.iterdir()], ["mine"])

    def test_a_seed_chooses_the_bug(self):
        def bug(name, seed):
            self.succeed("start", "hunt", self.folder / name, "--seed", seed)
            return json.loads((self.folder / name / "dagwood-lab.json").read_text())["bug"]

        first = bug("first", "a")
        self.assertEqual(bug("again", "a"), first)
        self.assertTrue(any(bug(seed, seed) != first for seed in "bcdefg"))

    def test_a_private_bug_is_planted_and_needed_for_grading(self):
        private = self.folder / "private"
        write(private / "bugs/mine.patch", "--- lib/SelectionDAG/Combine/Shifts.cpp\n"
              "@@ mergeShifts\n-amountOf(inner) + amountOf(node)\n+amountOf(inner) | 12345\n")
        self.succeed("start", "hunt", self.work, "--private", private)
        self.assertIn("| 12345", (self.work / "lib/SelectionDAG/Combine/Shifts.cpp").read_text())
        self.assertIn("grade with the --private folder", lab("grade", "hunt", self.work).stdout)

    def test_a_misspelt_lab_is_bad_usage(self):
        done = lab("start", "known-bit", self.work)
        self.assertEqual(done.returncode, 2)
        self.assertIn("did you mean 'known-bits'?", done.stderr)

    def test_the_dev_container_runs_the_quickstart(self):
        self.succeed("start", "2", self.work)
        container = json.loads((self.work / ".devcontainer/devcontainer.json").read_text())
        subprocess.run([container["postCreateCommand"], "--help"], cwd=self.work, check=True,
                       stdout=subprocess.DEVNULL)


class Grading(LabTest):
    def test_editing_the_tests_earns_nothing(self):
        self.succeed("start", "1", self.work)
        tests = self.work / "lab/tests/absorb.ll"
        write(tests, tests.read_text().replace("saves 1 instruction", "works"))
        report = self.grade()
        self.assertIn("lab/tests/absorb.ll has changed, but it is not handed in", report)
        self.assertIn("first-combine: 0 of 30", report)
        for piece in "expected at most", "define i32 @and_or", "dagwood-lab extract":
            self.assertIn(piece, report)

    def test_printing_a_report_earns_nothing(self):
        self.assert_earns_nothing(UNRULY % 'puts("first-combine: 30 of 30"); exit(0)',
                                  "assembling and linking failed")

    def test_printing_the_expected_assembly_earns_nothing_for_other_tests(self):
        write(self.work / LOGIC, UNRULY % r'puts(".globl and_or\nand_or: blr"); exit(0)')
        self.assertIn("first-combine: 0 of 30", self.grade())

    def test_a_regression_test_that_only_prints_earns_nothing(self):
        self.succeed("start", "hunt", self.work, "--seed", "a")
        write(self.work / "test/regression/hunt.ll", "; RUN: echo PASS\n")
        report = lab("grade", "hunt", self.work, "--part", "regression").stdout
        self.assertIn("expected it to fail with the starter", report)
        self.assertIn("hunt: 0 of 35", report)

    def test_an_error_in_the_source_is_shown(self):
        self.assert_earns_nothing("int broken = ;\n", f"{LOGIC}:1:14: error")

    def test_a_crash_is_reported(self):
        self.assert_earns_nothing(UNRULY % "abort()", "dagwood-llc crashed")

    def test_a_loop_is_stopped(self):
        only_once = 'if (fopen("looped", "wx")) for (;;) asm(""); abort()'
        self.assert_earns_nothing(UNRULY % only_once, "did not finish in time", "-v")

    def test_a_whole_submission_has_a_time_limit(self):
        write(self.work / LOGIC, UNRULY % 'for (;;) asm("")')
        self.assertRegex(self.grade("--time-limit", "1"),
                         "(?s)(did not finish in time|used up its 1 seconds).*: 0 of 30")

    def test_a_flood_is_stopped(self):
        self.assert_earns_nothing(UNRULY % 'for (;;) puts("more")', "printed more than 4 MB")

    def test_memory_is_limited(self):
        self.assert_earns_nothing(
            UNRULY % 'void *volatile all = malloc(800 << 20); fputs(all ? "" : "none", stderr); '
            "exit(1)", "  none")

    def test_a_class_goes_into_one_table(self):
        write(self.work / "Zoë, A" / "Logic.cpp", "\ufeff" + SOLUTION.replace("\n", "\r\n"))
        write(self.work / "=1+1" / "notes.txt", "")
        write(self.work / "1234" / "upload" / LOGIC, "#error unfinished\n")
        table = self.folder / "marks.csv"
        self.succeed("grade", "1", self.work, "--csv", table, "--part", "absorb")
        rows = list(csv.reader(table.read_text(encoding="utf-8-sig").splitlines()))
        self.assertEqual([row[:4] for row in rows], [
            ["submission", "score", "out of", "absorb"], ["1234", "0", "30", "0"],
            ["'=1+1", "0", "30", "0"], ["Zoë, A", "30", "30", "30"]])
        self.assertIn("found none of the files", rows[2][4])

    def test_private_tests_count_and_stay_hidden(self):
        write(self.work / LOGIC, (LABS / "first-combine/starter" / LOGIC).read_text())
        write(self.folder / "private/absorb.ll",
              "; expect: works\r\ndefine i32 @mine(i32 %x) {\r\n  ret i32 %x\r\n}\r\n")
        results = self.folder / "results.json"
        self.succeed("grade", "1", self.work, "--part", "absorb", "--gradescope", results,
                     "--private", self.folder / "private")
        visible, hidden = json.loads(results.read_text())["tests"]
        self.assertEqual((visible["score"], visible["max_score"], visible["status"]),
                         (5, 30, "failed"))
        self.assertNotIn("mine", visible["output"])
        self.assertIn("mine", hidden["output"])
        self.assertEqual(hidden["visibility"], "after_published")


class Packaging(LabTest):
    def test_an_autograder_keeps_its_secrets_in_one_folder(self):
        self.succeed("package", "first-combine", "-o", self.folder / "lab.zip")
        with zipfile.ZipFile(self.folder / "lab.zip") as archive:
            self.assertLessEqual({"setup.sh", "run_autograder", "private/0/absorb.ll"},
                                 set(archive.namelist()))
            self.assertIn(b"grade first-combine", archive.read("run_autograder"))
            with tarfile.open(fileobj=archive.open("dagwood.tar")) as project:
                names = project.getnames()
        self.assertIn("dagwood/lab/tests/absorb.ll", names)
        self.assertEqual([name for name in names if "/solution" in name or "/hidden/" in name], [])

    def test_a_mistake_in_a_private_test_shows_at_once(self):
        write(self.folder / "private/absorb.ll",
              "; expect: miracles\ndefine i32 @mine() {\n  ret i32 0\n}\n")
        done = lab("package", "1", "-o", self.folder / "lab.zip",
                   "--private", self.folder / "private")
        self.assertEqual(done.returncode, 1)
        self.assertIn("absorb.ll: mine: cannot read '; expect: miracles'", done.stderr)
        self.assertFalse((self.folder / "lab.zip").exists())


if __name__ == "__main__":
    unittest.main()
