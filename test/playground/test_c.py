"""Writing C. Each start of clang takes seconds, so one visit tries much."""

from browser import PHONE
from playground import PlaygroundTest
from selenium.webdriver import Keys

# The condition has two to the fortieth terms.
ENDLESS = "".join(f"#define M{n + 1} M{n}+M{n}\n" for n in range(40)) + "#if M40\n#endif\n"


class CTest(PlaygroundTest):
    def test_from_the_first_use_to_the_explorer(self):
        page = self.start(ir="; private")
        page.run("window.seen = new Set(); const bar = document.querySelector('progress');"
                 "new MutationObserver(() => bar.offsetParent && seen.add(bar.value))"
                 "  .observe(bar, { attributes: true })")
        self.click("[value=c]")
        self.assertGreater(page.run("return seen.size"), 10)
        self.assertIn("adde", self.code().replace("addze", "adde"))
        self.assertTrue(page.element("#headers code", "stdio.h").is_displayed())
        page.wait_until(lambda: "c" in self.address())
        self.assertNotIn("ir", self.address())

        self.type('#include <stdio.h>\nvoid f(void) { puts("hello"); }')
        for target, call in (("ppc32", "b"), ("x86", "calll"), ("x86-64", "jmp")):
            self.choose("target", target)
            self.assertIn(call, self.code().split())

        self.type("\nint g = missing;", replacing=False)
        self.assertEqual(self.marks(), [("missing", "int g = missing;")])
        self.type('void f(void) {\n__asm__("" : : "Yk"(1));\n}')
        self.assertIn("__asm__", self.marks()[0][1])

        self.type("int twice(int given) { return given * 2; }")
        page.click(".explore")
        page.wait_until(lambda: page.elements("iframe"))
        page.driver.switch_to.frame(page.element("iframe"))
        page.wait_until(lambda: "%given" in page.text("body"))
        page.driver.switch_to.default_content()
        page.click("dialog button")

        self.click("[value=ir]")
        self.assertEqual(self.source(), "; private")

    def test_clang_is_stopped(self):
        page = self.start(settles=False, c=ENDLESS)
        page.wait_until(lambda: page.elements("main:has(.pane) #loading[hidden]"))
        self.click("#stop")
        self.assertIn("Stopped", page.text(".messages"))
        self.type(Keys.BACKSPACE + "int f(int x) { return -x; }")
        self.assertEqual(self.code(), "neg blr")


class PhoneCTest(CTest):
    size, is_served = PHONE, True
