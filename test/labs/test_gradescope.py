"""Runs a package's own scripts in a container that has as little as Gradescope's may.

It has g++ 11 and Docker's capabilities. It has no llc, clang, namespaces or Landlock.
"""

import json
import os
import shutil
import struct
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from common import LOGIC, SOURCE, TOOL, LabTest, write
from dagwood_lab.chapters import at_its_chapter
from dagwood_lab.check import write_class
from dagwood_lab.lab import find_lab, load_labs
from spy import assert_reached_nothing, spy_on, write_private_test

ABSENT = "bwrap llc llc-19 clang clang-19".split()
CAPABILITIES = "CHOWN DAC_OVERRIDE FOWNER FSETID KILL SETGID SETUID SETPCAP SYS_CHROOT".split()
# A seccomp program: load the call's number; if it is landlock_create_ruleset, fail with ENOSYS.
NO_LANDLOCK = b"".join(struct.pack("HBBI", *each) for each in (
    (0x20, 0, 0, 0), (0x15, 0, 1, 444), (0x06, 0, 0, 0x50000 | 38), (0x06, 0, 0, 0x7FFF0000)))


def write_answers(name, folder):
    """The hand-ins that `dagwood-lab check` grades: for each, its kind and the parts it loses."""
    version = subprocess.check_output([TOOL, "--version"], text=True).split()[-1]
    lab = at_its_chapter(find_lab(load_labs(SOURCE), name), Path(TOOL).parent)
    return write_class(lab, version, folder)


@unittest.skipUnless(os.geteuid() == 0, "Gradescope runs its scripts as root")
class Gradescope(LabTest):
    def container(self, *command):
        words = ["bwrap", "--proc", "/proc", "--dev", "/dev", "--chmod", "1777", "/dev/shm",
                 "--dir", "/var/lib", "--bind", self.autograder, "/autograder",
                 "--perms", "700", "--dir", "/root", "--cap-drop", "ALL"]
        for folder in "/bin", "/etc", "/lib", "/lib64", "/sbin", "/usr", "/var/lib/dpkg":
            words += ["--ro-bind-try", folder, folder]
        for folder in "/tmp", "/var/tmp":
            words += ["--perms", "1777", "--tmpfs", folder]
        # On the caller's PATH, clang may be a link to ccache.
        for tool in filter(None, (shutil.which(name, path="/usr/bin") for name in ABSENT)):
            words += ["--ro-bind", "/dev/null", os.path.realpath(tool)]
        for name in CAPABILITIES:
            words += ["--cap-add", f"CAP_{name}"]
        # Each image builds the same compiler.
        (cache := Path(TOOL).with_name("labs.d") / "ccache").mkdir(parents=True, exist_ok=True)
        words += ["--bind", cache, "/root/ccache"]
        environment = {"PATH": "/usr/lib/ccache:/usr/bin:/bin", "HOME": "/root", "CXX": "g++-11",
                       "CXXFLAGS": "-O0", "CCACHE_SLOPPINESS": "pch_defines,time_macros",
                       "CCACHE_DEPEND": "1", "CCACHE_DIR": "/root/ccache",
                       "INSTRUCTORS_TOKEN": "secret"}
        with tempfile.TemporaryFile(buffering=0) as program:
            program.write(NO_LANDLOCK)
            program.seek(0)
            return subprocess.run([*words, "--seccomp", str(program.fileno()), *command],
                                  env=environment, pass_fds=[program.fileno()], text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def make_image(self, name, *options):
        self.autograder = self.folder / "autograder"
        self.succeed("package", name, "-o", self.folder / "lab.zip", *options)
        with zipfile.ZipFile(self.folder / "lab.zip") as archive:
            archive.extractall(self.autograder / "source")
        shutil.copy(self.autograder / "source/run_autograder", self.autograder)
        (self.autograder / "run_autograder").chmod(0o755)
        done = self.container("bash", "/autograder/source/setup.sh")
        self.assertEqual(done.returncode, 0, done.stdout)

    def submit(self, folder):
        """Uploads the files of `folder`, which the form puts side by side."""
        submission = self.autograder / "submission"
        shutil.rmtree(submission, ignore_errors=True)
        for path in folder.rglob("*.*"):
            write(submission / path.name, path.read_text())
        self.autograder.chmod(0o755)
        done = self.container("/autograder/run_autograder")
        self.assertEqual(done.returncode, 0, done.stdout)
        return json.loads((self.autograder / "results/results.json").read_text())

    def assert_grades_answers(self, name, *prefixes):
        answers = {student: each for student, each in write_answers(name, self.work).items()
                   if student.startswith(prefixes or "")}
        self.assertEqual({kind for kind, _ in answers.values()},
                         {"starter", "solution", "wrong solution"})
        for student, (kind, loses) in answers.items():
            results = self.submit(self.work / student)
            self.assertEqual([test["name"] for test in results["tests"]
                              if test["score"] < test["max_score"]], loses, results)
            self.assertEqual((results["score"] == 0, results["score"] == 100),
                             (kind == "starter", kind == "solution"))
            self.assertFalse(results["extra_data"]["attention"], results)

    def test_the_first_lab(self):
        write_private_test(self.folder / "private")
        test = self.folder / "private/absorb.ll"
        write(test, test.read_text().replace("works", "correct"))
        self.make_image("first-combine", "--private", self.folder / "private")
        self.assert_grades_answers("first-combine")

        write(self.folder / "spy" / LOGIC, spy_on(self, [
            "/autograder/source/private/1/absorb.ll", "/autograder/source/private/references.json",
            f"/autograder/source/dagwood/lab/starter/{LOGIC}", "/autograder/results/results.json"]))
        tests = self.submit(self.folder / "spy")["tests"]
        assert_reached_nothing(self, "".join(test["output"] for test in tests))
        self.assertEqual({test["visibility"] for test in tests
                          if "my_private_marker" in test["output"]}, {"after_published"})

        self.autograder.chmod(0o755)
        done = self.container("/autograder/source/dagwood/build/dagwood-lab", "grade", "1",
                              "/autograder/submission")
        self.assertEqual(done.returncode, 1)
        self.assertIn("run: chmod go-rwx /autograder/source/dagwood /autograder/submission",
                      done.stdout)

    def test_the_hunt(self):
        self.make_image("hunt")
        self.assert_grades_answers("hunt", "merge-shifts", "share-spill-slot", "x86-wide-order")

    def test_the_lab_that_needs_valgrind(self):
        self.make_image("linear-time")
        self.assert_grades_answers("linear-time")

    def test_the_lab_that_needs_clang(self):
        self.make_image("spill-contest")
        results = self.submit(SOURCE / "book/labs/spill-contest/solution")
        self.assertEqual(results["score"], 100, results)
        self.assertGreater(results["leaderboard"][0]["value"], 50)

    @unittest.skipUnless(os.environ.get("EVERY_LAB"), "make check-build-labs runs this")
    def test_building_with_a_simulator_an_emulator_or_a_new_target(self):
        for name in "chains", "legalizer", "riscv":
            with self.subTest(name):
                self.setUp()
                self.make_image(name)
                self.assert_grades_answers(name)
