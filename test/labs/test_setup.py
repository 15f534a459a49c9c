"""What ./quickstart asks a stand-in for apt to install, and what configure says is missing."""

import os
import subprocess
from pathlib import Path

from common import SOURCE, LabTest, write

FOR_TESTS = {"chromium", "python3-selenium", "csmith", "valgrind", "llvm-19-tools", "cmake"}


class Setup(LabTest):
    def installed_by(self, project, *arguments, candidate="1:19.1"):
        tools = self.folder / "bin"
        for name, script in {
            "dpkg-query": "exit 1",
            "sudo": 'exec "$@"',
            "apt-cache": f"echo '  Depends: clang-17'; echo '  Candidate: {candidate}'",
            "apt-get": '[ "$2" = update ] || { echo asked "$@"; exit 1; }',
        }.items():
            write(tools / name, f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        done = subprocess.run([project / "quickstart", *arguments], capture_output=True, text=True,
                              env={"PATH": f"{tools}:{os.environ['PATH']}"})
        return set(done.stdout.partition("asked")[2].split())

    def test_only_the_tests_bring_their_tools(self):
        plain = self.installed_by(SOURCE)
        self.assertLessEqual({"clang-19", "qemu-user", "graphviz", "z3"}, plain)
        self.assertEqual(plain & FOR_TESTS, set())
        self.assertLessEqual(plain | FOR_TESTS, self.installed_by(SOURCE, "check"))

    def test_the_distributions_llvm_stands_in_for_19(self):
        packages = self.installed_by(SOURCE, "check", candidate="(none)")
        self.assertEqual({name for name in packages if name.startswith(("clang", "llvm"))},
                         {"clang", "llvm", "llvm-17-tools"})

    def test_a_starter_adds_what_its_lab_needs(self):
        for name, more in (("first-combine", set()), ("linear-time", {"valgrind"}),
                           ("hunt", {"llvm-19-tools"})):
            self.succeed("start", name, self.folder / name)
            self.assertEqual(self.installed_by(self.folder / name) - self.installed_by(SOURCE),
                             {"llvm-19", *more})

    def test_configure_names_all_that_is_missing_at_once(self):
        tools = self.folder / "bin"
        tools.mkdir()
        for program in Path("/usr/bin").iterdir():
            if not program.name.startswith(("clang", "z3", "qemu", "pkg")):
                (tools / program.name).symlink_to(program)
        write(self.folder / "include/tsl/robin_map.h", "#error This one is not there.\n")
        done = subprocess.run([SOURCE / "configure", "--quiet", "CPPFLAGS=-Iinclude"],
                              cwd=self.folder, env={"PATH": str(tools)}, capture_output=True,
                              text=True)
        self.assertEqual(done.returncode, 1)
        for package in ("clang", "z3", "qemu-user", "robin-map-dev", "libfmt-dev pkg-config"):
            self.assertIn(f"({package})", done.stderr)
