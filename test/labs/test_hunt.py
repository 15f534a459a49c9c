"""The hunt, in which a student hands in programs and commands as well as C++."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from common import LABS, RECORD, SOURCE, TOOL, LabTest, lab, write

HUNT = LABS / "hunt"
ALGEBRA = "lib/SelectionDAG/Combine/Algebra.cpp"
REPRODUCER, REGRESSION = "hunt/reproducer.ll", "test/regression/hunt.ll"
GOOD_TEST = (HUNT / "solution/cancel" / REGRESSION).read_text()


class Hunt(LabTest):
    def setUp(self):
        super().setUp()
        self.pool = self.folder / "pool"
        write(self.pool / "bugs/cancel.patch", (HUNT / "hidden/bugs/cancel.patch").read_text())

    def hand_in(self, name, files=None, **changes):
        """The solution for the bug `cancel`, with other `files` and `changes` to its record."""
        starter, folder = self.folder / f"starter-{name}", self.work / name
        self.succeed("start", "hunt", starter, "--seed", name, "--private", self.pool)
        shutil.copytree(HUNT / "solution/cancel", folder)
        record = json.loads((starter / RECORD).read_text()) | changes
        for path, text in {RECORD: json.dumps(record), ALGEBRA: (SOURCE / ALGEBRA).read_text(),
                           **(files or {})}.items():
            write(folder / path, text)
        return folder

    def grade_hunt(self, *parts):
        return self.grade_class("hunt", "--private", self.pool,
                                *(f"--part={part}" for part in parts))

    def test_a_right_answer_has_its_seed_and_bug_and_no_note(self):
        self.hand_in("ann")
        row = self.grade_hunt()["ann"]
        self.assertEqual([row[name] for name in ("score", "notes", "attention", "seed", "bug")],
                         ["100", "", "", "ann", "cancel"])

    def test_a_copy_of_a_neighbours_folder_is_noted(self):
        shutil.copytree(self.hand_in("ann"), self.work / "bob")
        self.hand_in("cy", seed="dee")
        (self.hand_in("eve") / RECORD).unlink()
        rows = self.grade_hunt("reproducer")
        self.assert_row(rows["ann"], "45", "yes", "the same seed as bob")
        self.assert_row(rows["bob"], "45", "yes", "the same seed as ann")
        self.assert_row(rows["cy"], "", "yes", "was not planted for the seed 'dee'")
        self.assert_row(rows["eve"], "", "yes", f"{RECORD} is missing")

    def test_a_public_bug_is_refused_when_there_are_private_ones(self):
        self.hand_in("ann")
        (self.pool / "bugs/cancel.patch").unlink()
        write(self.pool / "bugs/mine.patch",
              (HUNT / "hidden/bugs/merge-shifts.patch").read_text() + "+// mine\n")
        self.assert_row(self.grade_hunt()["ann"], "", "yes", "not among those being graded")

    def test_only_a_fix_earns_the_fix(self):
        combiner = [path.relative_to(SOURCE) for path in (SOURCE / ALGEBRA).parent.glob("*.cpp")]
        self.hand_in("all-empty", dict.fromkeys(combiner, ""))
        self.hand_in("one-empty", {ALGEBRA: ""})
        self.hand_in("includes", {ALGEBRA: f'#include "{SOURCE / ALGEBRA}"\n'})
        rows = self.grade_hunt("fix")
        self.assert_row(rows["all-empty"], "0", "", "undefined reference")
        self.assert_row(rows["one-empty"], "0", "", "undefined reference")
        self.assert_row(rows["includes"], "0", "", "it does not build")

    def test_a_malformed_reproducer_loses_only_its_own_part(self):
        function = "; rule: cancel\ndefine i32 @r(i32 %x) {\n// expect: nonsense\n  ret i32 %x\n}\n"
        self.hand_in("ann", {REPRODUCER: function})
        self.hand_in("bob", {REPRODUCER: ";\n" * 400000})
        self.hand_in("cy")
        rows = self.grade_hunt("reproducer")
        self.assertEqual([row["score"] for row in rows.values()], ["0", "0", "45"])

    def test_a_regression_test_is_judged_by_what_it_compiles(self):
        def with_runs(*lines):
            body = "".join(line for line in GOOD_TEST.splitlines(True) if "RUN:" not in line)
            return "".join(f"; RUN: {line}\n" for line in lines) + body

        stop = "dagwood-llc -march=ppc32 -stop-after=combine1"
        main = ("define i32 @f(i32 %x, i32 %y) {\n  %a = add i32 %x, %y\n  %s = sub i32 %y, %a\n"
                "  ret i32 %s\n}\ndefine i32 @main() {\n  %r = call i32 @f(i32 1, i32 2)\n"
                "  %z = add i32 %r, 1\n  ret i32 %z\n}\n")
        tests = {
            "prints": ("0", "; RUN: echo PASS\n"),
            "wrapper": ("0", "; RUN: not grep -q -e labs.d -e disable-rule %S/dagwood-llc\n"),
            "peeks": ("0", with_runs("not dagwood-llc /proc/self/cmdline 2>&1 | not grep disable")),
            "half": ("17.5", "; RUN: %run-ppc %s\n; RUN: %run-x86 %s\n"
                     "; RUN: sh -c '! grep -qs [d]isable-rule dagwood-llc /proc/*/cmdline'\n"
                     + main),
            "files": ("35", with_runs(f"{stop} %s -o %t", "FileCheck --input-file %t %s")),
            "pipes": ("35", with_runs(f"{stop} \\", "< %s 2>&1 | cat > %t && FileCheck %s <%t"))}
        for name, (_, text) in tests.items():
            self.hand_in(name, {REGRESSION: text})
        rows = self.grade_hunt("regression")
        self.assertEqual({name: row["score"] for name, row in rows.items()},
                         {name: score for name, (score, _) in tests.items()})
        self.assertIn("expected it to fail with the starter", self.saved_report("wrapper"))

    def test_each_reference_test_passes_under_lit_too(self):
        suite = Path(tempfile.mkdtemp())  # lit cannot take a path with a space in it.
        self.addCleanup(shutil.rmtree, suite)
        for path in HUNT.glob(f"solution/*/{REGRESSION}"):
            write(suite / f"{path.parents[2].name}.ll", path.read_text())
        shutil.copy(SOURCE / "test/regression/lit.cfg.py", suite)
        done = subprocess.run([Path(TOOL).with_name("lit"), suite], capture_output=True, text=True)
        self.assertIn(f"Passed: {len(list(HUNT.glob('hidden/bugs/*')))} ", done.stdout)

    def test_some_bugs_lie_where_the_solver_does_not_look(self):
        rules = subprocess.check_output([Path(TOOL).with_name("dagwood-llc"), "-list-rules"],
                                        text=True)
        passes = dict(line.split()[:2] for line in rules.splitlines())
        self.assertEqual({passes[path.stem] for path in HUNT.glob("hidden/bugs/*")},
                         {"combine1", "select", "spill"})

    def test_only_the_hunt_takes_a_seed(self):
        self.assertEqual(lab("start", "1", self.work, "--seed", "a").returncode, 2)
