"""The build-it labs: their starters, and the simulators that run what early compilers print."""

import unittest

from common import LabTest
from dagwood_cc.errors import Failure
from dagwood_lab import counts, dags, machine_code
from dagwood_lab.blanks import blanked
from dagwood_lab.calls import Call, Signature
from dagwood_lab.lab import load_labs
from dagwood_lab.simulation import simulate

CODE = """\
/// Helps.
template <int N>
int helper() { return N; }

/// Stays.
int Walker::walk(int x,
                 int y) {
  if (x) {
    return helper<1>();
  }
  return y;
}

// A plain comment goes
// with its definition too.
class Gone {
  int walk() { return 0; }
};

int last() { return 2; }
"""
LOAD_AND_STORE = """\
dag @f:0
  t0: chain = entry
  t2: i32 = copy_from_reg<%v0>
  t4: i32, chain = load<i32> t0, t2
  t3: i32 = copy_from_reg<%v1>
  t5: chain = store<i32> {}, -2, t3
  t6: chain, glue = copy_to_reg<%r3> t5, t4
  t7: chain = return t6, t6:1
"""
ADDITION = """\
machine function @f
bb0: ; %0
  %v0:gpr = COPY %r3
  %v1:gpr = addi %v0, {}
  %r3 = COPY %v1
  blr %r3
"""


class Starters(LabTest):
    def test_each_is_its_tag_with_no_answer_in_it(self):
        for name, answer, later in (("chains", "pendingLoads.push_back", "Select/Selector.cpp"),
                                    ("selector", "makeReady(unitOf", "Legalize/Legalizer.cpp"),
                                    ("allocator", "findCheapestToTake", "Build/Calls.cpp"),
                                    ("legalizer", "highHalfFor", "Combine/Combiner.cpp"),
                                    ("worklist", "enqueue(*node)", "Combine/Carries.cpp"),
                                    ("spiller", "undoReuse", "Combine/Carries.cpp")):
            with self.subTest(name):
                self.succeed("start", name, self.folder / name)
                sources = "".join(path.read_text() for top in ("lib", "lab")
                                  for path in (self.folder / name / top).rglob("*.cpp"))
                self.assertIn("is not written yet", sources)
                self.assertFalse(answer in sources)
                own, = load_labs(self.folder / name)
                self.assertEqual(own.starter(None)[own.files[0]],
                                 (self.folder / name / own.files[0]).read_text())
                self.assertFalse((self.folder / name / "lib/SelectionDAG" / later).exists())
                self.assertNotIn("hello.c", (self.folder / name / "quickstart").read_text())

    def test_the_capstone_has_no_other_port(self):
        self.succeed("start", "riscv", self.work)
        self.assertFalse((self.work / "docs/examples/RiscV.cpp").exists())
        self.assertNotIn("RiscV", (self.work / "test/unit/local.mk").read_text())
        self.assertIn("gcc-riscv64-linux-gnu", (self.work / "quickstart").read_text())


class Blanks(unittest.TestCase):
    def test_bodies_and_definitions_go(self):
        self.assertEqual(blanked(CODE, ["Walker::walk"], ["helper", "Gone"]),
                         "/// Stays.\nint Walker::walk(int x,\n                 int y) {\n"
                         '  fail({}, "Walker::walk is not written yet");\n}\n\n'
                         "int last() { return 2; }\n")

    def test_a_name_that_has_gone_is_an_error(self):
        with self.assertRaisesRegex(Failure, "stroll is not defined"):
            blanked(CODE, ["stroll"], [])


class Simulators(unittest.TestCase):
    def run_dag(self, chain, second):
        call = Call((0, second), bytes(range(32)))
        return simulate(dags.prepare, LOAD_AND_STORE.format(chain), "",
                        Signature("i32", ("ptr", "ptr")), (call,))

    def test_a_dag_is_run(self):
        (call,), _ = self.run_dag("t4:1", 0)
        self.assertEqual((call.result, call.memory[:5]), (0x00010203, b"\xff\xff\xff\xfe\x04"))

    def test_a_right_result_does_not_excuse_a_missing_edge(self):
        self.assertIn("t4 (load) and t5 (store) touch the same word", self.run_dag("t0", 0)[1])
        self.assertEqual(self.run_dag("t0", 4)[1], "")

    def test_a_volatile_aggregate_is_an_access_for_each_word(self):
        self.assertEqual(dags.words_in("{ ptr, [2 x { i32, [3 x i32] }] }"), 9)

    def test_an_immediate_has_to_fit(self):
        def run(number):
            return simulate(machine_code.prepare, ADDITION.format(number), "",
                            Signature("i32", ("i32",)), (Call((5,), bytes(32)),))

        self.assertEqual(run(-32768)[0][0].result, 2 ** 32 - 32763)
        self.assertIn("addi takes a number from -32768 to 32767", run(32768)[1])

    def test_nonsense_is_no_crash(self):
        for prepare in dags.prepare, machine_code.prepare:
            finished, trouble = simulate(prepare, "dag \nbb1:\n  t1: i32 = add t9\n", "",
                                         Signature("void", ()), (Call((), bytes(32)),))
            self.assertEqual(finished, [])
            self.assertIn("cannot be run", trouble)

    def test_a_loop_is_from_a_label_to_the_branch_back(self):
        self.assertEqual(counts.in_loops("\tlwz a\n.L1:\n\tstw b\n\tblt .L1\n\tb .L2\n.L2:\n\tblr")
                         .split(), "stw b blt .L1".split())
