"""Types the `sh` fences of the book as their readers do. `make book` runs the `console` fences."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from common import LABS, SOURCE, TOOL, LabTest, write
from dagwood_lab.chapters import at_its_chapter
from dagwood_lab.lab import load_labs

CHAPTERS = SOURCE / "book/chapters"


def fences(folder):
    return re.findall(r"^```sh\n(.*?)^```", (folder / "README.md").read_text(), re.M | re.S)


class Commands(LabTest):
    prefix = "commands-"  # lit cannot run a test whose path has a space.

    def type(self, commands, folder):
        """Runs commands in one shell, in a home of their own. Each has to succeed."""
        write(self.folder / ".gitconfig", "[user]\nname = Reader\nemail =\n")
        environment = {name: value for name, value in os.environ.items()
                       if name not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")}
        if shutil.which("ccache"):  # Nine of the starters are nearly the same.
            environment |= {"CXX": "ccache g++", "CCACHE_NOHASHDIR": "1", "CCACHE_DEPEND": "1",
                            "CCACHE_SLOPPINESS": "pch_defines,time_macros"}
        done = subprocess.run(["bash", "-exc", "\n".join(commands)], cwd=folder, text=True,
                              env=environment | {"HOME": str(self.folder)},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(done.returncode, 0, done.stdout[-5000:])

    def test_each_handout_in_a_starter_that_holds_the_solution(self):
        for lab in load_labs(SOURCE):
            with self.subTest(lab.name):
                work, bug = self.folder / lab.name, lab.choose_bug("s1234")
                self.succeed("start", lab.name, work, *["--seed", "s1234"] * bool(bug))
                layer = f"solution/{bug.stem}" if bug else "solution"
                solution = at_its_chapter(lab, Path(TOOL).parent).solution(layer)
                for name in lab.files:
                    write(work / name, solution[name])
                # In the hunt, N stands for the number of a firing.
                self.type([re.sub(r"(?<=[=#])N\b", "1", each) for each in fences(lab.folder)], work)

    def test_the_chapters_and_the_instructors_guide_in_a_new_clone(self):
        subprocess.run(["git", "clone", "--quiet", SOURCE, self.work], check=True)
        *set_up, rebuild, keep = fences(CHAPTERS / "preface")
        self.type([*set_up, "study ch06", "cd book/chapters/ch06",
                   'git -C "$STUDY" apply "$PWD/exercises/5.patch"', rebuild,
                   "lit exercises/5.test", keep, "study ch05", "study exercises-ch06"], self.work)
        self.type([each for page in sorted(CHAPTERS.iterdir())
                   if page.is_dir() and page.name != "preface" for each in fences(page)], self.work)

        (self.folder / "course/byte-order").mkdir(parents=True)
        hand_in = f"mkdir submissions; cp -r {LABS / 'byte-order/solution'} submissions/s1234"
        # This test is a part of check-labs, and must not start it again.
        self.type([hand_in, *(each.replace("make -C build check-labs\n", "")
                              for each in fences(LABS))], self.work)
        self.assertIn("s1234,", (self.work / "marks.csv").read_text())


if __name__ == "__main__":
    unittest.main(verbosity=2)
