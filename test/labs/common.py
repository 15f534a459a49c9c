"""What the tests of dagwood-lab share. They run the program that DAGWOOD_LAB names."""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
# A test that imports this file first can import the tool's own modules.
sys.path += [str(SOURCE / f"tools/dagwood-{tool}") for tool in ("cc", "replay", "lab")]
LABS = SOURCE / "book/labs"
TOOL = os.environ["DAGWOOD_LAB"]
RECORD = "dagwood-lab.json"
LOGIC = "lib/SelectionDAG/Combine/Logic.cpp"
STARTER = (LABS / "first-combine/starter" / LOGIC).read_text()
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


def lab(*arguments, prefix=(), **options):
    return subprocess.run([*prefix, TOOL, *map(str, arguments)], capture_output=True, text=True,
                          **options)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


class LabTest(unittest.TestCase):
    prefix = "lab test "

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix=self.prefix))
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

    def grade_class(self, name, *options, **how):
        """The rows for the entries of the folder `work`, by their names."""
        table = self.folder / "marks.csv"
        done = lab("grade", name, self.work, "--csv", table, *options, **how)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        with table.open(encoding="utf-8-sig", newline="") as file:
            return {row["submission"]: row for row in csv.DictReader(file)}

    def saved_report(self, name):
        return (self.folder / "marks-reports" / f"{name}.txt").read_text()

    def assert_row(self, row, score, attention="", *notes):
        self.assertEqual((row["score"], row["attention"]), (score, attention), row)
        for note in notes:
            self.assertIn(note, row["notes"])

    def assert_earns_nothing(self, source, message, *options):
        write(self.work / LOGIC, source)
        report = self.grade(*options)
        self.assertIn(message, report)
        self.assertTrue(report.endswith("first-combine: 0 of 30\n"), report)
        self.assertLess(len(report), 20000)
