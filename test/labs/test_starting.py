"""What `start` and `package` write."""

import json
import subprocess
import tarfile
import zipfile

from common import LOGIC, LabTest, lab, write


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

    def test_a_starter_builds_with_assertions_and_debug_information(self):
        self.succeed("start", "1", self.work)
        self.assertRegex((self.work / "configure.ac").read_text(),
                         r"CXXFLAGS=-Og -g -DDAGWOOD_ASSERTIONS")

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

    def test_an_autograder_installs_only_what_its_lab_needs(self):
        def tools(name):
            self.succeed("package", name, "-o", self.folder / "lab.zip")
            script = zipfile.Path(self.folder / "lab.zip", "setup.sh").read_text()
            listed = script.partition("packages=(")[2].partition(")")[0].split()
            return {each for each in listed if each in ("z3", "valgrind", "FileCheck")
                    or each.startswith(("gcc-", "llvm", "clang"))}

        self.assertEqual(tools("spill-contest"), {"gcc-i686-linux-gnu"})
        self.assertEqual(tools("first-combine"),
                         {"gcc-i686-linux-gnu", "gcc-powerpc-linux-gnu", "z3"})

    def test_a_mistake_in_a_private_test_shows_at_once(self):
        write(self.folder / "private/absorb.ll",
              "; expect: miracles\ndefine i32 @mine() {\n  ret i32 0\n}\n")
        done = lab("package", "1", "-o", self.folder / "lab.zip",
                   "--private", self.folder / "private")
        self.assertEqual(done.returncode, 1)
        self.assertIn("absorb.ll: mine: cannot read '; expect: miracles'", done.stderr)
        self.assertFalse((self.folder / "lab.zip").exists())
