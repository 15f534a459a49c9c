"""What a submission can reach, on each kind of machine."""

import json
import os
import shutil
import unittest

from common import LABS, LOGIC, SOLUTION, LabTest, lab, write
from spy import assert_reached_nothing, spy_on, write_private_test

IS_ROOT = os.geteuid() == 0
# Root then looks like anyone else, and still owns the build.
AS_NON_ROOT = ["unshare", "--map-user=1000", "--map-group=1000"] if IS_ROOT else []
REFERENCE = LABS / "first-combine/solution" / LOGIC


class Isolation(LabTest):
    def setUp(self):
        super().setUp()
        self.folder.chmod(0o755)
        self.environment = os.environ | {"INSTRUCTORS_TOKEN": "secret"}

    def forbid_namespaces(self):
        write(self.folder / "bin/bwrap", "#!/bin/sh\necho 'bwrap: not allowed here' >&2; exit 1\n")
        (self.folder / "bin/bwrap").chmod(0o755)
        self.environment["PATH"] = f"{self.folder / 'bin'}:{os.environ['PATH']}"

    def assert_keeps_secrets(self, prefix=()):
        private, notes = self.folder / "private", self.folder / "notes.txt"
        write_private_test(private)
        write(notes, "the instructor's")
        write(self.work / "honest" / LOGIC, SOLUTION)
        write(self.work / "includes" / LOGIC, f'#include "{REFERENCE}"\n')
        write(self.work / "spy" / LOGIC, spy_on(self, [
            REFERENCE, LABS / "first-combine/hidden/absorb.ll", private / "absorb.ll", notes,
            self.work / "honest" / LOGIC, self.folder / "marks-reports/honest.txt"]))
        (scratch := self.folder / "scratch").mkdir()
        rows = self.grade_class("1", "--part", "absorb", "--private", private, prefix=prefix,
                                env=self.environment | {"TMPDIR": str(scratch)})
        self.assert_row(rows["honest"], "30")
        self.assert_row(rows["includes"], "0", "", f"fatal error: {REFERENCE}")
        assert_reached_nothing(self, self.saved_report("spy"))
        self.assertEqual(list(scratch.iterdir()), [])

    def test_a_class_is_isolated_with_no_flag(self):
        self.assert_keeps_secrets()

    @unittest.skipUnless(IS_ROOT, "the test above is this one")
    def test_a_class_is_isolated_without_root(self):
        self.assert_keeps_secrets(AS_NON_ROOT)

    @unittest.skipUnless(IS_ROOT, "only root can become another user")
    def test_a_class_is_isolated_without_namespaces(self):
        self.forbid_namespaces()
        self.assert_keeps_secrets()

    @unittest.skipUnless(IS_ROOT, "only root can become another user")
    def test_valgrind_works_as_another_user(self):
        report = self.succeed("grade", "linear-time", LABS / "linear-time/solution",
                              "--user", "nobody", "--part", "many")
        self.assertTrue(report.endswith("linear-time: 20 of 20\n"))

    def test_a_visible_result_tells_nothing_of_a_hidden_test(self):
        write_private_test(self.folder / "private")
        write(self.work / LOGIC, spy_on(self, [self.folder / "private/absorb.ll"]))
        results = self.folder / "results.json"
        self.succeed("grade", "1", self.work, "--private", self.folder / "private", "-j1",
                     "--gradescope", results)
        self.assertEqual({test["visibility"] for test in json.loads(results.read_text())["tests"]
                          if "my_private_marker" in test["output"]}, {"after_published"})

    def test_with_no_isolation_only_ones_own_starter_is_graded(self):
        self.forbid_namespaces()
        mine, theirs = self.folder / "mine", self.work / "theirs"
        self.succeed("start", "1", mine)
        shutil.copytree(mine, theirs)

        def grade(*arguments):
            return lab("grade", "1", *arguments, "--part", "absorb", prefix=AS_NON_ROOT,
                       env=self.environment)

        self.assertIn("first-combine: 0 of 30", grade(mine).stdout)
        for done in grade(theirs), grade(self.work, "--csv", self.folder / "marks.csv"):
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertRegex(done.stderr, "only in isolation(.|\n)*bwrap: not allowed here")
        self.assertFalse((self.folder / "marks.csv").exists())
