"""Runs the browser tests of the playground that is in the folder DAGWOOD_SITE."""

from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import browser
from pages import SiteTest
from selenium.webdriver import Keys

SECOND = ".pane + .pane"


class PlaygroundTest(SiteTest):
    size = browser.DESKTOP

    def setUp(self):
        super().setUp()
        self.browser.resize(*self.size)

    def tearDown(self):
        self.assertFalse(self.browser.scrolls_sideways())
        self.browser.run("sessionStorage.clear()")
        super().tearDown()

    def start(self, settles=True, **keys):
        keys = {key.replace("_", "-"): value for key, value in keys.items()}
        self.visit(f"playground/index.html#{urlencode(keys)}")
        return self.settled() if settles else self.browser

    def settled(self):
        self.browser.wait_until(lambda: self.browser.elements("[data-state=idle]"))
        return self.browser

    def click(self, selector, containing=""):
        self.browser.click(selector, containing)
        self.settled()

    def choose(self, name, value, pane=".pane"):
        self.browser.element(f"{pane} [name={name}] [value='{value}']").click()
        self.settled()

    def type(self, text, replacing=True):
        self.browser.click("#editor")
        self.browser.focused().send_keys(Keys.CONTROL, "a" if replacing else Keys.END)
        self.browser.press(text)
        self.settled()

    def source(self):
        return "\n".join(self.browser.texts("#editor .cm-line"))

    def code(self, pane=".pane:not(.pane + *)"):
        """The mnemonics in a pane."""
        return " ".join(self.browser.texts(f"{pane} .output .cm-line .tok-keyword"))

    def address(self):
        return dict(parse_qsl(self.browser.run("return location.hash.slice(1)")))

    def marks(self):
        """Each underlined word, and its line."""
        kind = ".cm-lintRange-error"
        return list(zip(self.browser.texts(kind), self.browser.texts(f".cm-line:has({kind})")))


if __name__ == "__main__":
    browser.main(Path(__file__).parent, "test_*.py")
