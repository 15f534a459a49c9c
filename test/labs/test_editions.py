"""Starters and private folders of other editions."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from common import LOGIC, RECORD, SOLUTION, SOURCE, LabTest, write

FIRST_RELEASE = "a70d435"


class FirstRelease(LabTest):
    @classmethod
    def setUpClass(cls):
        archive = subprocess.run(["git", "-C", SOURCE, "archive", FIRST_RELEASE],
                                 capture_output=True)
        if archive.returncode != 0:
            raise unittest.SkipTest("this copy has no history")
        cls.old = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.old)
        subprocess.run(["tar", "-x", "-C", cls.old], input=archive.stdout, check=True)
        # Writing a starter takes no more of a build than this.
        write(cls.old / "build/Makefile", "srcdir = ..\ndagwood-replay:\n")

    def old_path(self):
        return [str(self.old / f"tools/dagwood-{tool}") for tool in ("cc", "replay", "lab")]

    def old_starter(self, name, student, *options):
        path = self.old_path()
        program = (f"import sys; sys.path[:0] = {path}; from dagwood_lab.main import main; "
                   f"sys.exit(main({str(self.old / 'build')!r}, '0.1.0'))")
        subprocess.run([sys.executable, "-c", program, "start", name, self.work / student,
                        *options], check=True, stdout=subprocess.DEVNULL)
        return self.work / student

    def test_its_starter_and_its_private_tests_are_graded(self):
        lab = self.old / "book/labs/first-combine"
        shutil.copy(lab / "solution" / LOGIC, self.old_starter("1", "ann") / LOGIC)
        bob = self.old_starter("1", "bob")
        write(bob / LOGIC, '#include "AHeaderThatHasGone.h"\n')
        write(bob / RECORD, (bob / RECORD).read_text().replace("Arena.cpp", "NoCommitHasThis.cpp"))
        rows = self.grade_class("1", "--private", lab / "hidden", "--part", "absorb")
        self.assert_row(rows["ann"], "30", "", "from another edition")
        self.assertEqual(self.saved_report("ann").count("ok    absorbs_wide (hidden)"), 2)
        self.assert_row(rows["bob"], "", "yes", "another edition of Dagwood, and does not build")

    def test_its_hunt_is_graded_with_a_note(self):
        hunt, algebra = self.old / "book/labs/hunt", "lib/SelectionDAG/Combine/Algebra.cpp"
        folder = self.old_starter("hunt", "bob", "--seed", "bob")
        shutil.copytree(hunt / "solution/cancel", folder, dirs_exist_ok=True)
        shutil.copy(self.old / algebra, folder / algebra)
        for private in [], ["--private", hunt / "hidden"]:
            row = self.grade_class("hunt", *private)["bob"]
            self.assert_row(row, "100", "yes", "has no seed")
            self.assertEqual((row["seed"], row["bug"]), ("", "cancel"))

    @unittest.skipUnless(os.environ.get("EVERY_LAB"), "it builds the first release")
    def test_the_solution_of_each_of_its_labs_earns_full_marks(self):
        for lab in sorted(self.old.glob("book/labs/*/lab.ini")):
            lab = lab.parent
            if lab.name == "hunt":
                continue
            with self.subTest(lab.name):
                self.work = self.folder / lab.name
                self.old_starter(lab.name, "idle")
                folder = self.old_starter(lab.name, "ann")
                for name, text in self.old_solution(lab).items():
                    write(folder / name, text)
                rows = self.grade_class(lab.name)
                self.assert_row(rows["ann"], "100", "", "from another edition")
                self.assert_row(rows["idle"], "0", "", "was graded with that one")

    def old_solution(self, lab):
        program = (f"import json, pathlib, sys; sys.path[:0] = {self.old_path()}; "
                   "from dagwood_lab.lab import Lab; lab = Lab(*map(pathlib.Path, sys.argv[1:])); "
                   "json.dump(lab.layered(lab.starter(None), 'solution'), sys.stdout)")
        return json.loads(subprocess.check_output([sys.executable, "-c", program, self.old, lab]))


class LaterEditions(LabTest):
    def test_they_get_no_score(self):
        for name, change in ("format", {"format": 2}), ("version", {"dagwood": "99.0.0"}):
            self.succeed("start", "1", self.work / name)
            record = self.work / name / RECORD
            write(record, json.dumps(json.loads(record.read_text()) | change))
            write(self.work / name / LOGIC, SOLUTION)
        for row in self.grade_class("1").values():
            self.assert_row(row, "", "yes", "edition")
        results = self.folder / "results.json"
        self.succeed("grade", "1", self.work / "format", "--gradescope", results)
        self.assertNotIn("score", json.loads(results.read_text()))
        self.assertIn("another edition", json.loads(results.read_text())["output"])
