"""Each instruction leads to what it was made for, and that leads back to it."""

from explorer import CAUSES, ExplorerTest, values_across_a_call

TARGETS = ["ppc32", "x86"]
TARGETS += ["x86-64"]  # ch19

# Clicks each instruction of each function, then each line of IR that it lit.
ROUND_TRIPS = """
    const all = (selector) => [...document.querySelectorAll(selector)];
    const menu = document.getElementById('function');
    return [...menu.options].flatMap((option) => {
      option.selected = true;
      menu.dispatchEvent(new Event('change'));
      return all('#assembly .row:not(.label)').map((row) => {
        row.click();
        const returns = all('#ir .lit').map((line) => {
          line.click();
          return row.classList.contains('lit');
        });
        return [`${option.text}: ${row.textContent}`, returns];
      });
    });"""


class CausesTest(ExplorerTest):
    def lines(self):
        return self.browser.texts("#ir .lit .text")

    def test_every_instruction_has_a_cause_that_leads_back(self):
        for flags in ([f"-march={name}", level] for name in TARGETS for level in ("-O0", "-O2")):
            trips = self.explore(CAUSES, flags=flags).run(ROUND_TRIPS)
            self.assertGreater(len(trips), 60)
            self.assertEqual([name for name, returns in trips if not returns or not all(returns)],
                             [], flags)

    def test_a_folded_load_and_store_light_their_instruction(self):
        page = self.explore(CAUSES, "function=update", ["-march=x86"])
        for line in ("load i32", "add i32", "store i32"):
            page.click("#ir .row", line)
            self.assertIn("addl", self.mnemonics(), line)

    def test_a_return_lights_no_arithmetic(self):
        for target in TARGETS:
            page = self.explore(CAUSES, flags=[f"-march={target}"])
            for function in ("total", "wide", "narrow"):
                page.open(self.page, f"function={function}")
                page.click("#ir .row", "ret ")
                self.assertRegex(self.mnemonics()[-1], "^(ret|blr)")
                self.assertNotRegex(" ".join(self.mnemonics()), "ad[dc]|lea", (target, function))

    def test_a_merged_tail_answers_for_both_of_its_blocks(self):
        page = self.explore(CAUSES, "function=tails", ["-march=x86"])
        self.assertEqual(sum("$4," in text for text in page.texts("#assembly .row")), 1)
        page.click("#assembly .row", "$4,")
        self.assertEqual(self.lines(), ["store volatile i32 4, ptr @tab, align 4"] * 2)

    def test_a_rematerialisation_lights_its_own_instruction(self):
        page = self.explore(CAUSES, "function=crowded&decision=rematerialize", ["-march=x86"])
        register = page.text("#step-name").split()[-1]
        self.assertRegex(page.text("#assembly .lit"), rf"^movl .*, {register}$")

    def test_a_spill_store_comes_from_the_line_that_wrote_its_value(self):
        page = self.explore(CAUSES, "function=crowded&decision=store", ["-march=x86"])
        name = page.text("#step-identity").partition("(")[2].partition(")")[0]
        page.click("#assembly .lit")
        self.assertEqual(page.text("#details-title"), "Spill code")
        page.click("#view-dag")
        self.assertEqual([line.split()[0] for line in self.lines()], [name])

    def test_each_decision_of_the_spiller_lights_what_it_wrote(self):
        for spiller in ("local", "simple"):
            page = self.explore(values_across_a_call(7), "view=registers",
                                ["-march=x86", f"-spiller={spiller}"])
            for verb, pattern in (("load", r"\(%esp\), {}$"), ("store", r" {}, .*\(%esp\)$")):
                names = [name for name in page.texts("#steps .text") if name.startswith(verb)]
                self.assertTrue(names)
                for name in names:
                    page.click("#steps .text", name)
                    self.assertRegex(page.text("#assembly .lit"), pattern.format(name.split()[-1]))
