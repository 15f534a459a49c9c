"""Uses the explorer's page as a student would. Usage: test_page.py DAGWOOD-LLC"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import Browser
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

LLC = sys.argv.pop(1)
CONVERT = Path(__file__).with_name("convert.ll").read_text()
MARKUP = "</script><img src=x onerror=alert(1)>&amp;{a|b}#%"


def chain_of_additions(count):
    lines = [f"%v{n + 1} = add i32 %v{n}, %v{n // 2}" for n in range(count)]
    return "define i32 @long(i32 %v0) {\n" + "\n".join(lines) + f"\nret i32 %v{count}\n}}"


def values_across_a_call(count):
    loads = [f"%v{n} = load volatile i32, ptr @g" for n in range(count)]
    stores = [f"store volatile i32 %v{n}, ptr @g" for n in range(count)]
    return "\n".join(["@g = global i32 0", "declare void @elsewhere()", "define void @crowded() {",
                      *loads, "call void @elsewhere()", *stores, *stores, "ret void", "}"])


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.driver.quit)

    def explore(self, module, address="", flags=("-march=ppc32",), status=0):
        self.page = self.folder / f"{self.id()}.html"
        done = subprocess.run([LLC, f"-explore={self.page}", *flags], input=module, text=True,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        self.browser.open(self.page, address)
        return self.browser

    def tearDown(self):
        self.assertEqual(self.browser.console(), [])

    def operations(self, mark=""):
        """The operations of the nodes on show that have the class `mark`."""
        titles = self.browser.texts(f".node{mark} .title")
        return sorted(title.split(" ", 1)[1] for title in titles)

    def test_stepping_through_the_conversion(self):
        page = self.explore(CONVERT)
        self.assertIn("fp_to_sint", self.operations())
        page.click("#next")
        self.assertEqual(page.text("#step-name"), "ppc-fp-to-int")
        self.assertIn("fctiwz", page.text("#step-identity"))
        self.assertEqual(self.operations(".removed"), ["fp_to_sint"])
        self.assertIn("fctiwz", self.operations(".made"))
        self.assertIn("fptosi", page.text("#ir .lit"))
        self.assertIn("= fp_to_sint", page.text("#details .removed"))

        names = []
        for _ in page.texts("#steps .row")[2:]:
            page.press(Keys.RIGHT)
            names.append(page.text("#step-name"))
        self.assertLess(names.index("promote-store"), names.index("narrow-truncated-load"))
        self.assertEqual(names[-1], "The selected DAG")
        self.assertEqual([name.split("<")[0] for name in self.operations(".machine")],
                         ["blr", "fctiwz", "lhz", "stfd", "sth"])
        page.press(Keys.LEFT)
        self.assertEqual(page.text("#step-name"), names[-2])

    def test_a_node_leads_to_its_instruction_and_back(self):
        page = self.explore(CONVERT, "step=last")
        page.click(".node", "lhz")
        self.assertRegex(page.text("#assembly .lit"), "^lhz ")
        self.assertIn("lhz", page.text("#schedule .lit"))
        self.assertIn("fptosi", " ".join(page.texts("#ir .lit")))
        page.click("#assembly .row", "sth")
        self.assertEqual(self.operations(".lit"), ["sth<0>"])
        page.click("#details a", "ppc-narrow-store")
        page.wait_until(lambda: page.text("#step-name") == "ppc-narrow-store")

    def test_a_first_node_leads_to_all_that_it_became(self):
        page = self.explore(CONVERT)
        page.click(".node", "fp_to_sint")
        mnemonics = [text.split()[0] for text in page.texts("#assembly .lit")]
        self.assertEqual(mnemonics[:3], ["fctiwz", "stfd", "lhz"])

    def test_an_ir_line_leads_to_its_block(self):
        page = self.explore(CONVERT)
        Select(page.element("#function")).select_by_visible_text("sum")
        page.click("#ir .row", "add i64")
        self.assertIn("add", self.operations(".lit"))
        page.click("#last")
        self.assertLessEqual({"addc", "adde"}, set(self.operations(".lit")))
        lit = {text.split()[0] for text in page.texts("#assembly .lit")}
        self.assertLessEqual({"addc", "adde"}, lit)
        self.assertNotIn("blr", lit)

    def test_edges_differ_in_more_than_colour(self):
        page = self.explore(CONVERT, "function=sum&block=yes&step=last")
        looks = {tuple(page.element(f".edge.{kind}").value_of_css_property(name)
                       for name in ("stroke-dasharray", "stroke-width"))
                 for kind in ("value", "chain", "glue")}
        self.assertEqual(len(looks), 3)

    def test_every_step_has_an_address(self):
        page = self.explore(CONVERT, "function=convert&block=entry&rule=narrow-truncated-load")
        self.assertIn("load<i32>", self.operations(".removed"))
        self.assertIn("load<anyext i16>", self.operations(".made"))
        page.click("#back")
        page.wait_until(lambda: page.driver.current_url.endswith("&step=3"))
        page.open(self.page, page.driver.current_url.partition("#")[2])
        self.assertEqual(page.text("#step-name"), "The DAG after legalize")
        page.open(self.page, "after=combine1")
        self.assertEqual(page.text("#step-name"), "The first DAG")
        page.open(self.page, "function=absent&rule=unknown")
        self.assertRegex(page.text("#error"), "function “absent” and the rule “unknown”")

    def test_panning_and_zooming(self):
        page = self.explore(CONVERT)
        node = page.element(".node", "truncate")
        start = node.rect
        page.actions().drag_and_drop_by_offset(node, 40, 30).perform()
        self.assertAlmostEqual(node.rect["x"], start["x"] + 40, delta=1)
        self.assertEqual(self.operations(".lit"), [])
        page.click("#zoom-in")
        self.assertGreater(node.rect["width"], start["width"])
        page.press("f")
        self.assertAlmostEqual(node.rect["x"], start["x"], delta=1)

    def test_the_register_view_shows_each_decision(self):
        page = self.explore(values_across_a_call(7), "view=registers", ["-march=x86"])
        decisions = page.texts("#steps .text")
        for verb in ("spill", "store", "load"):
            self.assertTrue(any(text.startswith(f"{verb} %v") for text in decisions), verb)
        self.assertEqual(len(page.texts(".interval.spilled")),
                         sum(text.startswith("spill ") for text in decisions))
        self.assertEqual(page.texts(".decision text").count("L"),
                         sum(text.startswith("load ") for text in decisions))
        page.click(".interval.spilled rect")
        self.assertIn("spill %v", page.text("#details"))
        page.press(Keys.HOME)
        self.assertEqual(page.texts(".decision, .interval.spilled"), [])
        waiting = len(page.texts(".interval.waiting"))
        page.press(Keys.RIGHT)
        self.assertEqual(len(page.texts(".interval.waiting")), waiting - 1)
        page.open(self.page, "decision=reload&nth=2")
        self.assertEqual(page.text("#step-name"),
                         [text for text in decisions if text.startswith("load ")][1])

    def test_a_failure_opens_at_its_node(self):
        page = self.explore(CONVERT + """
            define x86_stdcallcc void @greedy(ptr byval([70000 x i8]) %p) {
              ret void
            }""", flags=["-march=x86"], status=1)
        self.assertIn("can pop at most", page.text("#error"))
        self.assertEqual(page.text("#step-name"), "Compilation stopped here")
        self.assertEqual(self.operations(".culprit"), ["return"])
        page.click("#view-registers")
        self.assertTrue(page.element("#registers-empty").is_displayed())

    def test_a_large_block_is_shown_in_excerpts(self):
        page = self.explore(chain_of_additions(90), "step=40")
        self.assertRegex(page.text("#dag-note"), r"the nearest \d+ of 9\d nodes")
        self.assertEqual(self.operations(".removed"), ["add"])
        page.click("#first")
        self.assertGreater(page.element(".node").rect["height"], 20)
        page = self.explore(chain_of_additions(1100))
        self.assertIn("too many to draw", page.element("#dag-empty").text)

    def test_a_node_with_many_operands_is_laid_out(self):
        loads = "\n".join(f"%v{n} = load i32, ptr @g{n}" for n in range(30))
        stores = "\n".join(f"store i32 %v{n}, ptr @g{n + 1}" for n in range(30))
        variables = "\n".join(f"@g{n} = global i32 0" for n in range(31))
        page = self.explore(f"{variables}\ndefine void @f() {{\n{loads}\n{stores}\nret void\n}}",
                            flags=["-march=x86", "-stop-after=build"])
        self.assertLess(page.element(".node", "token_factor").rect["width"], 400)
        self.assertGreaterEqual(len(page.texts(".edge.chain")), 30)

    def test_names_stay_text(self):
        page = self.explore(f'''
            define ptr @"{MARKUP}"() {{
            "{MARKUP}":
              %"{MARKUP}!" = getelementptr i8, ptr @"{MARKUP}", i32 1
              ret ptr %"{MARKUP}!"
            }}''')
        self.assertEqual(page.text("#function option"), MARKUP)
        self.assertIn("</script>", " ".join(self.operations()))
        page.click("#ir .row", "getelementptr")
        page.click("#next")
        self.assertIn(MARKUP, page.text("#details"))
        self.assertEqual(page.texts("img"), [])
        page.wait_until(lambda: page.driver.current_url.endswith("step=1"))
        page.open(self.page, page.driver.current_url.partition("#")[2])
        self.assertEqual(page.text("#error"), "")


if __name__ == "__main__":
    result = unittest.main(exit=False, verbosity=0).result
    failed = len({test.id() for test, _ in result.failures + result.errors})
    print(f"{max(result.testsRun - failed, 0)} passed, {failed} failed")
    sys.exit(1 if failed else 0)
