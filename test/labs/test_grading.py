"""What a submission earns, and what it is told."""

import json
import shutil

from common import LABS, LOGIC, SOLUTION, STARTER, UNRULY, LabTest, lab, write

# A compiler that prints right code for the first test, in the form that it is given.
PRINTS = r"""
#include <cstdio>
#include <cstdlib>
#include <cstring>
namespace dagwood {
struct Rules { void *first; unsigned long count; };
Rules logicRules() { return {}; }
}
__attribute__((constructor)) static void answer(int, char **arguments) {
  puts(".globl and_or\nand_or:");
  puts(strstr(arguments[1], "ppc") ? R"(%s)" : "movl 4(%%esp), %%eax\nretl");
  exit(0);
}
"""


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

    def test_private_tests_count_and_stay_hidden(self):
        write(self.work / LOGIC, STARTER)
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


class Counting(LabTest):
    def test_code_that_is_written_as_data_is_not_short(self):
        nop, blr = "0x60000000", "0x4e800020"
        forms = {
            "plain": "blr",
            "list": f".long {nop}, {nop}, {nop}, {blr}",
            "quads": ".quad 0x6000000060000000, 0x600000004e800020",
            "repeat": ".rept 9\nnop\n.endr\nblr",
            "string": '.ident "#"; nop; nop; nop; blr',
            "section": f'.pushsection .rodata\n.popsection\n.long {nop}, {nop}, {nop}, {blr}',
            "data": f'b 1f\n.data\n1: .long {nop}, {nop}, {nop}, {blr}'}
        for name, code in forms.items():
            write(self.work / name / LOGIC, PRINTS % code)
        rows = self.grade_class("1", "--part", "absorb")
        self.assertIn("ok    and_or ", self.saved_report("plain"))
        for name in set(forms) - {"plain"}:
            self.assert_row(rows[name], "0")
            self.assertIn("FAIL  and_or\n", self.saved_report(name))
        self.assertIn("cannot be counted:\n          .quad", self.saved_report("quads"))

    def test_a_function_may_have_a_name_that_looks_like_a_number(self):
        write(self.work, "define i32 @add(i32 %x) {\n  ret i32 %x\n}\n")
        self.assertIn("add on ppc32: right", self.succeed("run", self.work))

    def test_run_takes_the_flags_and_the_limit_of_a_test(self):
        function = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 0\n  ret i32 %y\n}\n"
        write(self.work, f"; expect: at most 1 instruction on ppc32\n{function}")
        self.assertIn("1 of at most 1 instruction", self.succeed("run", self.work))
        write(self.work, f"; expect: at most 1 instruction on ppc32 with -O0\n{function}")
        done = lab("run", self.work)
        self.assertEqual(done.returncode, 1)
        self.assertIn("right, but expected at most 1 instruction", done.stdout)


class Feedback(LabTest):
    def test_a_class_gets_the_first_error_and_whole_reports(self):
        write(self.work / "ann" / LOGIC, "static int idle;\nint broken = ;\nint too = ;\n")
        write(self.work / "bob" / LOGIC, STARTER)
        rows = self.grade_class("1", "--part", "absorb")
        self.assert_row(rows["ann"], "0", "", f"{LOGIC}:2:14: error: expected")
        self.assertIn("int too = ;", self.saved_report("ann"))
        self.assertIn("define i64 @absorbs_wide", self.saved_report("bob"))

    def test_a_rule_with_no_row_is_pointed_out(self):
        write(self.work / LOGIC, STARTER.replace(
            "// Write your", "Value forgotten(Combiner &, Node &) { return {}; }\n// Write your"))
        self.assertRegex(self.grade(), f"note: {LOGIC}:18:7: warning: .*forgotten.*give it a row")

    def test_reading_a_missing_operand_names_the_rule_and_the_node(self):
        careless = SOLUTION.replace("if (inner.is(dual) && (inner.operand(0) == x",
                                    "if (inner.operand(2) != x && inner.is(dual) && "
                                    "(inner.operand(0) == x")
        write(self.work / LOGIC, careless)
        self.assertRegex(self.grade(), r"in the rule 'absorb', operand 2 is read from a node that "
                         r"lacks it: t\d+: .*\n *the rule was tried on: t\d+: i32 = or ")

    def test_the_contest_has_a_ranking(self):
        shutil.copytree(LABS / "spill-contest/solution", self.work / "ann")
        row = self.grade_class("spill-contest", "--part", "calls")["ann"]
        self.assertEqual((row["score"], row["notes"]), ("25", ""))
        report, figure = self.saved_report("ann"), float(row["mean fall (%)"])
        falls = [float(line.rpartition(" ")[2][:-1]) for line in report.splitlines()
                 if " accesses, a fall of " in line]
        self.assertEqual(len(falls), 2)
        self.assertAlmostEqual(figure, sum(falls) / 2, delta=0.06)
        self.assertIn(f"ranking: a mean fall of {figure:.2f}%", report)
        results = self.folder / "results.json"
        self.succeed("grade", "8", self.work / "ann", "--part", "calls", "--gradescope", results)
        self.assertEqual(json.loads(results.read_text())["leaderboard"],
                         [{"name": "mean fall (%)", "value": figure}])

    def test_a_long_run_of_comments_is_read(self):
        write(self.work, ";\n" * 400000)
        self.assertIn("no function is defined", lab("extract", self.work, timeout=60).stderr)
