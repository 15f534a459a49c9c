"""The explorer's DAG view, as a student would use it."""

from explorer import CONVERT, ExplorerTest, chain_of_additions
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

MARKUP = "</script><img src=x onerror=alert(1)>&amp;{a|b}#%"


class PageTest(ExplorerTest):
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
        self.assertEqual(self.mnemonics()[:3], ["fctiwz", "stfd", "lhz"])

    def test_an_ir_line_leads_to_its_block(self):
        page = self.explore(CONVERT)
        Select(page.element("#function")).select_by_visible_text("sum")
        page.click("#ir .row", "add i64")
        self.assertIn("add", self.operations(".lit"))
        page.click("#last")
        self.assertLessEqual({"addc", "adde"}, set(self.operations(".lit")))
        lit = set(self.mnemonics())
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
        self.wait_for_address("&step=3")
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

    def test_a_selected_node_is_drawn_even_outside_the_excerpt(self):
        page = self.explore(chain_of_additions(90), "step=40")
        for line in ("%v2 =", "%v45 =", "%v90 ="):
            page.click("#ir .row", line)
            self.assertTrue(any(map(page.sees, page.elements(".node.lit"))), line)
        self.assertIn("outside this excerpt", page.text("#shelf"))

    def test_a_node_with_many_operands_is_laid_out(self):
        loads = "\n".join(f"%v{n} = load i32, ptr @g{n}" for n in range(30))
        stores = "\n".join(f"store i32 %v{n}, ptr @g{n + 1}" for n in range(30))
        variables = "\n".join(f"@g{n} = global i32 0" for n in range(31))
        page = self.explore(f"{variables}\ndefine void @f() {{\n{loads}\n{stores}\nret void\n}}",
                            flags=["-march=x86", "-stop-after=build"])
        self.assertLess(page.element(".node", "token_factor").rect["width"], 400)
        self.assertGreaterEqual(len(page.texts(".edge.chain")), 30)

    def test_an_error_in_the_page_would_be_seen(self):
        page, logged = self.explore(CONVERT), []
        page.run("document.getElementById('details').remove()")
        page.click("#next")
        page.wait_until(lambda: logged.extend(page.console()) or logged)
        self.assertIn("TypeError", logged[0])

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
        self.wait_for_address("&step=1")
        page.open(self.page, page.driver.current_url.partition("#")[2])
        self.assertEqual(page.text("#error"), "")
