"""The register view gives the reasons for each decision."""

import re

from explorer import CAUSES, ExplorerTest, values_across_a_call
from selenium.webdriver import Keys


class RegistersTest(ExplorerTest):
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

    def test_a_value_live_across_a_call_says_what_took_each_register(self):
        page = self.explore(values_across_a_call(7), "decision=spill", ["-march=x86"])
        self.assertRegex(page.text("#step-identity"),
                         r"^%v\d+ \(%kept\d\) lives in memory\. .*the call at \d+ overwrites %eax")
        self.assertIn("elsewhere", page.text("#code .in-the-way"))
        table = " ".join(page.texts("#details td"))
        for register in ("eax", "ecx", "edx", "ebx", "esi", "edi"):
            self.assertIn(register, table)
        self.assertEqual(len(page.texts(".interval.rival")), table.count("%kept"))
        page.click("#details a", "the call at")
        page.wait_until(lambda: self.mnemonics() == ["calll"])

    def test_an_eviction_shows_the_weights_that_decided_it(self):
        page = self.explore(CAUSES, "function=crowded&decision=evict", ["-march=x86"])
        winner, loser = map(float, re.findall(r"weighs ([\d.]*\d)", page.text("#step-identity")))
        self.assertGreater(winner, loser)
        weights = [float(text) for text in page.texts("#details td:last-child") if text]
        self.assertEqual(min(weights), loser)

    def test_every_decision_has_a_reason(self):
        for flags in (["-march=x86"], ["-march=ppc32"], ["-march=x86", "-O0"]):
            page = self.explore(CAUSES, "function=crowded&view=registers", flags)
            reasons = page.run("""
                return [...document.querySelectorAll('#steps .row')].map((row) => {
                  row.click();
                  return document.getElementById('step-identity').textContent;
                });""")
            self.assertGreater(len(reasons), 10)
            for reason in reasons:
                self.assertRegex(reason, r"\w+ \w+ .*\.$")
                self.assertNotRegex(reason, r"undefined|NaN|Infinity|lives in memory\.$")

    def test_a_value_has_its_name(self):
        page = self.explore(CAUSES, "function=crowded&view=registers", ["-march=x86"])
        self.assertTrue(any("%total" in title for title in page.texts(".interval title")))

    def test_a_click_on_a_bar_does_not_scroll_away_from_it(self):
        page = self.explore(values_across_a_call(24), "view=registers", ["-march=x86"])
        where = "return document.getElementById('chart').scrollTop"
        page.run("document.getElementById('chart').scrollTop = 900")
        bar = page.element(".interval.spilled rect")
        x, y = page.run("""
            const [bar, chart] = [...arguments].map((each) => each.getBoundingClientRect());
            return [bar.left + bar.width / 2, chart.top + chart.height / 2].map(Math.round);
            """, bar, page.element("#chart"))
        before, actions = page.run(where), page.actions()
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
        self.assertRegex(page.text("#details-title"), "^Value ")
        self.assertEqual(page.run(where), before)

    def test_the_spillers_notes_are_whole(self):
        page = self.explore(values_across_a_call(24), "decision=reload", ["-march=ppc32"])
        note, chart = page.element(".note.current"), page.element("#chart").rect
        self.assertTrue(page.sees(note))
        self.assertLessEqual(note.rect["x"] + note.rect["width"], chart["x"] + chart["width"])
        self.assertTrue(page.run("return arguments[0].scrollWidth <= arguments[0].clientWidth",
                                 note))

    def test_a_call_reads_as_a_call(self):
        page = self.explore(CAUSES, "function=report&view=registers")
        code = " ".join(page.texts("#code .text"))
        self.assertNotRegex(code, "crclr|crset")
        self.assertRegex(code, r"\bbl\b.*printf.*\bbctrl\b")
