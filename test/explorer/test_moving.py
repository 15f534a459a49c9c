"""Getting about the explorer: its address, the keyboard, a phone, and the dark."""

from browser import PHONE
from explorer import CAUSES, CONVERT, ExplorerTest, chain_of_additions
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select


class AddressTest(ExplorerTest):
    def state(self):
        """All that a reader would miss if it were lost."""
        return [self.browser.texts(selector) for selector in (
            "option:checked", "[aria-pressed=true]", "#step-count", "#details",
            "#assembly .lit")]

    def test_the_address_holds_each_kind_of_selection(self):
        for view, selector, text, key in (
                ("dag", "#ir .row", "udiv", "&ir="), ("dag", "#assembly .row", "calll", "&instr"),
                ("dag", ".node", "entry", "&node="), ("registers", "#code .row", "call", "&code=")):
            page = self.explore(CAUSES, f"function=crowded&view={view}", ["-march=x86"])
            page.run("arguments[0].dispatchEvent(new Event('click'))", page.element(selector, text))
            self.wait_for_address(key)
            before = self.state()
            page.open(self.page, page.driver.current_url.partition("#")[2])
            self.assertEqual(self.state(), before, key)

    def test_back_returns_from_a_function_a_block_and_a_view(self):
        page, states = self.explore(CONVERT, "step=2"), []
        for move in (lambda: Select(page.element("#function")).select_by_visible_text("sum"),
                     lambda: Select(page.element("#block")).select_by_index(1),
                     lambda: page.click("#view-registers")):
            page.click("#next")
            states.append(self.state())
            move()
        for state in reversed(states):
            page.driver.back()
            page.wait_until(lambda: self.state() == state)

    def test_the_other_view_keeps_the_step_and_the_selection(self):
        page = self.explore(CONVERT, "step=3")
        page.click("#ir .row", "fptosi")
        before = self.state()
        page.click("#view-registers")
        self.assertIn("fctiwz", " ".join(page.texts("#code .lit")))
        page.click("#view-dag")
        self.assertEqual(self.state(), before)


class KeyboardTest(ExplorerTest):
    def test_a_pane_is_one_tab_stop(self):
        for view in ("dag", "registers"):
            page, presses = self.explore(chain_of_additions(60), f"view={view}"), 0
            while not page.elements("#assembly .row:focus") and presses < 20:
                page.press(Keys.TAB)
                presses += 1
            self.assertLess(presses, 20)

    def test_arrows_move_within_a_list(self):
        page = self.explore(CONVERT)
        page.click("#ir .row", "fptosi")
        page.press(Keys.DOWN, Keys.DOWN, Keys.UP)
        self.assertIn("trunc", page.focused().text)
        page.press(Keys.ENTER)
        self.assertIn("trunc", page.text("#ir .picked"))

    def test_focus_brings_a_node_into_view(self):
        page = self.explore(chain_of_additions(60))
        while not page.elements(".node:focus"):
            page.press(Keys.TAB)
        for _ in range(6):
            page.press(Keys.PAGE_DOWN)
            page.wait_until(lambda: page.sees(page.focused()))
            self.assertGreater(page.focused().rect["height"], 20)


class PhoneTest(ExplorerTest):
    def test_every_pane_fits_a_phone(self):
        self.browser.resize(*PHONE)
        for view in ("dag", "registers"):
            page = self.explore(CAUSES, f"function=crowded&view={view}", ["-march=x86"])
            self.assertFalse(page.scrolls_sideways())
            for control in page.elements("#function, nav button, #step-buttons button"):
                self.assertTrue(page.sees(control))
            page.click("#assembly .row", "calll")
            self.assertEqual(self.mnemonics(), ["calll"])
            for pane in page.elements("section"):
                self.assertLessEqual(pane.rect["x"] + pane.rect["width"], PHONE[0])

    def test_two_fingers_zoom(self):
        self.browser.resize(*PHONE)
        page = self.explore(CONVERT)
        width = page.element(".node").rect["width"]
        page.pinch(page.element("#dag"), 30, 60)
        page.wait_until(lambda: abs(page.element(".node").rect["width"] / width - 2) < 0.1)


class DarkTest(ExplorerTest):
    dark = True

    def test_the_page_follows_the_system(self):
        page = self.explore(CONVERT)
        self.assertLess(page.brightness(page.element("body"), "background-color"), 60)
        self.assertGreater(page.brightness(page.element("#ir .here .text"), "color"), 160)
        self.assertLess(page.brightness(page.element(".node rect"), "fill"), 90)
        self.assertGreater(page.brightness(page.element(".node .title"), "fill"), 160)
        page.click("#view-registers")
        for text in page.elements("#lane-names text, .interval text"):
            self.assertGreater(page.brightness(text, "fill"), 130)
