"""Writing IR, and moving through the history: from disk on a desktop, and served to a phone."""

import gzip

from browser import PHONE
from pages import SITE
from playground import SECOND, PlaygroundTest
from selenium.webdriver import Keys

TRIPLE = 'target triple = "powerpc-linux-gnu"\n'
SUM = "define i32 @f(i32 %a, i32 %b) {\n%c = add i32 %a, %b\nret i32 %c\n}"
# Many seconds of work.
ENDLESS = "".join(f"define i512 @f{n}(i512 %a, i512 %b) {{ %c = udiv i512 %a, %b ret i512 %c }}\n"
                  for n in range(3000))


class PageTest(PlaygroundTest):
    def test_the_assembly_follows_the_typing_and_the_target(self):
        self.start()
        self.type(SUM)
        self.assertEqual(self.code(), "add blr")
        self.choose("target", "x86")
        self.assertEqual(self.code(), "movl addl retl")
        self.choose("stop-after", "build")
        self.assertIn("copy_to_reg<%eax>", self.browser.text(".output"))

    def test_ir_for_one_target_is_shown_for_another_with_a_note(self):
        page = self.start(ir=TRIPLE + SUM)
        self.assertEqual((self.code(), page.text(".messages")), ("add blr", ""))
        self.choose("target", "x86-64")
        self.assertEqual(self.code().split()[-1], "retq")
        self.assertIn("The IR is for powerpc-linux-gnu", page.text(".messages"))

    def test_an_error_is_marked_at_its_line_until_it_is_mended(self):
        page = self.start(ir=SUM)
        self.type('\n@"größe" = global i32 nothing', replacing=False)
        self.assertEqual(self.marks(), [("nothing", '@"größe" = global i32 nothing')])
        self.assertIn("example.ll:5:", page.text(".failed .messages"))
        self.assertEqual(self.code(), "add blr")
        self.type(Keys.BACKSPACE * 7 + "0", replacing=False)
        self.assertEqual((self.marks(), page.elements(".failed")), ([], []))

    def test_text_stays_text(self):
        markup = "<img/src=x>"
        page = self.start(ir=SUM + markup, off=markup, as_of=markup, **{markup: ""})
        for selector in (".messages", ".rules", "#notice", ".command"):
            self.assertIn(markup, page.text(selector))
        self.assertEqual(page.elements("img[src=x]"), [])

    def test_a_flag_is_honoured_or_refused(self):
        page = self.start(flags="-trace-rules")
        self.assertIn("forward-store-to-load in @bump", page.text(".output"))
        for flags, reason in (("-check-rules", "needs Z3"), ("-j2", "one thread"),
                              ("-o x.s", "no files"), ("-x", "unknown option")):
            self.assertIn(reason, self.start(flags=flags).text(".failed .messages"))

    def test_a_load_goes_from_r23689_to_r23690(self):
        page = self.start(as_of="r23689")
        self.assertEqual(self.code(), "lwz add stw lwz slwi stw blr")
        page.element("[type=range]").send_keys(Keys.RIGHT)
        self.settled()
        self.assertEqual(self.code(), "lwz add stw slwi stw blr")
        self.assertEqual(page.texts(".cm-deletedLine"), ["lwz %r4, 0(%r3)"])
        self.assertEqual(page.text(".changes span"), "Against r23689: 1 line gone, 0 new.")
        self.assertIn("forward-store-to-load", page.text(".news"))
        self.click(".later")
        self.assertEqual(page.texts("output, .cm-deletedLine"), ["stw %r4, 0(%r3)", "r23691"])

    def test_a_drag_is_compared_with_where_it_began(self):
        page = self.start(as_of="r23631")
        slider = page.element("[type=range]")
        page.run("arguments[0].scrollIntoView({block: 'center'})", slider)
        half = slider.rect["width"] // 2 - 2
        page.actions().move_to_element_with_offset(slider, -half + 6, 0).click_and_hold() \
            .move_by_offset(half, 0).move_by_offset(half - 6, 0).release().perform()
        self.settled()
        self.assertEqual(page.text("output"), "today")
        self.assertIn("Against r23631", page.text(".changes"))

    def test_a_rule_that_fired_has_a_switch(self):
        page = self.start()
        self.assertFalse(page.element("[value=ppc-load]").is_enabled())
        self.click("[value=dead-store]")
        self.assertEqual(page.texts(".cm-changedLine"), ["stw %r4, 0(%r3)"])
        page.press(" ")
        self.settled()
        self.assertEqual(page.texts(".cm-deletedLine"), ["stw %r4, 0(%r3)"])
        self.click(".changes button")
        self.assertEqual(page.texts(".cm-deletedLine"), [])

    def test_a_second_pane_has_other_settings_or_another_target(self):
        page = self.start()
        self.click("#compare")
        self.choose("O", "0", SECOND)
        self.assertEqual((self.code().count("lwz"), self.code(SECOND).count("lwz")), (1, 2))
        self.assertIn("Against the first pane", page.text(f"{SECOND} .changes"))
        self.choose("target", "x86", SECOND)
        self.assertEqual((self.code()[-3:], self.code(SECOND)[-4:]), ("blr", "retl"))
        self.click("#compare")
        self.assertEqual(page.elements(SECOND), [])

    def test_one_click_opens_the_explorer(self):
        page = self.start(target="x86")
        page.click(".explore")
        page.wait_until(lambda: page.elements("iframe"))
        page.driver.switch_to.frame(page.element("iframe"))
        page.wait_until(lambda: page.elements(".node"))
        self.assertIn("x86, -O2", page.text("#subject"))
        page.press(Keys.RIGHT)
        page.wait_until(lambda: page.text("#step-name") == "forward-store-to-load")
        page.press("r")
        page.wait_until(lambda: page.elements(".interval"))
        page.driver.switch_to.default_content()
        page.click("dialog button")
        page.wait_until(lambda: not page.elements("iframe"))
        self.type(SUM)
        self.assertEqual(self.code(), "movl addl retl")

    def test_a_link_shares_the_source_and_the_settings(self):
        page = self.start()
        self.type(f"; 100% & more # ü+\n{SUM}")
        for selector in (".earlier", "#compare"):
            self.click(selector)
        self.choose("target", "x86", SECOND)
        page.click("#share")
        page.wait_until(lambda: "copied" in page.text("#notice"))
        shown, link = page.text("main"), page.run("sessionStorage.clear(); return location.href")
        page.open(link)
        self.assertEqual(self.settled().text("main"), shown)

    def test_a_reload_keeps_the_last_keystroke(self):
        page = self.start(ir=SUM)
        page.run("window.setTimeout = () => 0")  # The address has no time to change.
        self.type(" ; last", replacing=False)
        page.driver.refresh()
        self.settled()
        self.assertEqual(self.source(), f"{SUM} ; last")

    def test_another_link_in_the_same_tab_leaves_the_work_behind_back(self):
        page = self.start()
        self.type(SUM)
        page.wait_until(lambda: self.address().get("ir") == SUM)
        page.run("location.hash = 'ir=;+other'")
        page.wait_until(lambda: self.source() == "; other")
        page.driver.back()
        page.wait_until(lambda: self.source() == SUM)

    def test_a_source_too_long_for_a_link_still_survives_a_reload(self):
        page = self.start(ir=SUM)
        page.run("const clipboardData = new DataTransfer();"
                 "clipboardData.setData('text/plain', '; pasted\\n'.repeat(60000));"
                 "document.querySelector('#editor .cm-content').dispatchEvent("
                 "  Object.assign(new Event('paste'), { clipboardData }))")
        page.wait_until(lambda: "too long for a link" in page.text("#notice"))
        page.run("sessionStorage.clear()")
        page.driver.refresh()
        self.settled()
        self.assertEqual((self.source()[:8], self.code()), ("; pasted", "add blr"))

    def test_a_compilation_that_runs_away_is_stopped(self):
        page = self.start(settles=False, ir=ENDLESS, flags="-verify-each")
        page.wait_until(lambda: page.elements(".pane") and page.element("#stop").is_displayed())
        self.click("#stop")
        self.assertIn("Stopped", page.text(".messages"))
        self.type(SUM)
        self.assertEqual(self.code(), "add blr")

    def test_an_edit_overtakes_a_compilation_that_runs_away(self):
        page = self.start(settles=False, ir=ENDLESS, flags="-verify-each")
        page.wait_until(lambda: page.elements(".pane"))
        self.type(SUM)
        self.assertEqual(self.code(), "add blr")


class PhoneTest(PageTest):
    size, is_served = PHONE, True

    def test_the_first_load_is_small_and_all_from_this_site(self):
        page = self.start()
        loaded = page.run("return performance.getEntriesByType('resource').map(({name}) => name)")
        files = [SITE / name.removeprefix(f"{self.top}/").partition("?")[0]
                 for name in loaded if not name.startswith(("data:", "blob:"))]
        self.assertIn("dagwood.wasm", str(files))
        self.assertLess(sum(len(gzip.compress(file.read_bytes()))
                            for file in [SITE / "playground/index.html", *files]), 3_000_000)


class DarkTest(PlaygroundTest):
    dark = True

    def test_the_page_is_dark(self):
        page = self.start()
        self.assertLess(page.brightness(page.element(".pane"), "background-color"), 50)
        self.assertGreater(page.brightness(page.element(".cm-line"), "color"), 200)
