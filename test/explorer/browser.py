"""A headless browser, with a few words for reading and driving a page.

It is Chromium, or Firefox if DAGWOOD_BROWSER=firefox. Neither can look up a host's name.
"""

import os
import re
import shutil
import sys
import tempfile
import unittest

try:
    from selenium import webdriver
    from selenium.webdriver.common.actions.action_builder import ActionBuilder
    from selenium.webdriver.common.by import By
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    sys.exit("The browser tests need Selenium (Debian package python3-selenium).")

PHONE, DESKTOP = (390, 844), (1280, 768)

# Whether the middle of an element is what a finger would touch there.
IS_IN_SIGHT = """
    const {left, top, width, height} = arguments[0].getClientRects()[0] ?? {};
    if (left === undefined) return false;
    return arguments[0].contains(
        document.elementFromPoint(left + Math.min(width / 2, 40), top + Math.min(height / 2, 8)));
"""


def find(program, source):
    return shutil.which(program) or sys.exit(f"The browser tests need {program} ({source}).")


class Browser:
    def open(self, page, address=""):
        """Loads a file or a URL afresh, even if only the part after # is new."""
        self.driver.get("about:blank")
        url = page if isinstance(page, str) else page.as_uri()
        self.driver.get(f"{url}#{address}" if address else url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def texts(self, selector):
        """The text of each element that matches, with its spacing evened out."""
        found = self.run(
            "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)",
            selector)
        return [" ".join(text.split()) for text in found]

    def text(self, selector):
        [only] = self.texts(selector)
        return only

    def elements(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def element(self, selector, containing=""):
        index = [containing in text for text in self.texts(selector)].index(True)
        return self.elements(selector)[index]

    def click(self, selector, containing=""):
        element = self.element(selector, containing)
        if not self.sees(element):
            self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
        self.actions().click(element).perform()

    def sees(self, element):
        return self.run(IS_IN_SIGHT, element)

    def focused(self):
        return self.driver.switch_to.active_element

    def scrolls_sideways(self):
        return self.run("const {scrollWidth, clientWidth} = document.documentElement;"
                        "return scrollWidth > clientWidth")

    def brightness(self, element, colour):
        """From 0 to 255."""
        return sum(map(int, re.findall(r"\d+", element.value_of_css_property(colour))[:3])) / 3

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()

    def actions(self):
        return webdriver.ActionChains(self.driver, duration=0)

    def pinch(self, element, start, end):
        """Puts two fingers `start` pixels from the middle of an element, and spreads them."""
        gesture = ActionBuilder(self.driver)
        for side in (-1, 1):
            finger = gesture.add_pointer_input("touch", f"finger{side}")
            finger.create_pointer_move(0, side * start, 0, element)
            finger.create_pointer_down(button=0)
            for reach in ((start + end) // 2, end):
                finger.create_pointer_move(20, side * reach, 0, element)
            finger.create_pointer_up(0)
        gesture.perform()

    def wait_until(self, condition):
        WebDriverWait(self.driver, 30, poll_frequency=0.02).until(lambda _: condition())

    def quit(self):
        self.driver.quit()


class Chromium(Browser):
    FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
             "--disable-background-networking", "--disable-component-update",
             "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
             "--disable-dev-shm-usage", "--force-prefers-reduced-motion"]

    def __init__(self, dark):
        options = webdriver.ChromeOptions()
        options.binary_location = find("chromium", "Debian package chromium")
        # Chromium will not start its sandbox as root.
        for flag in self.FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.add_argument(f"--blink-settings=preferredColorScheme={0 if dark else 1}")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        program = find("chromedriver", "Debian package chromium-driver")
        self.driver = webdriver.Chrome(service=webdriver.chrome.service.Service(program),
                                       options=options)

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def console(self):
        """Whatever pages have logged since the last call, failed requests included."""
        return [entry["message"] for entry in self.driver.get_log("browser")]


class Firefox(Browser):
    # The log also has what Firefox's own scripts say.
    FROM_A_PAGE = re.compile(r"^JavaScript (?:error|warning): (?:file|http|blob):.*", re.MULTILINE)

    def __init__(self, dark):
        options = webdriver.FirefoxOptions()
        options.binary_location = find("firefox-esr", "Debian package firefox-esr")
        options.add_argument("-headless")
        for name, value in {"network.dns.disabled": True, "ui.prefersReducedMotion": 1,
                            "layout.css.prefers-color-scheme.content-override": 0 if dark else 1,
                            "general.smoothScroll": False}.items():
            options.set_preference(name, value)
        self.log = tempfile.NamedTemporaryFile("r", errors="replace")
        program = find("geckodriver", "make check-firefox takes it from conda-forge")
        self.driver = webdriver.Firefox(options=options, service=webdriver.firefox.service.Service(
            program, log_path=self.log.name, service_args=["--allow-system-access"]))

    def resize(self, width, height):
        """A window cannot be as narrow as a phone, so this sizes the page within it."""
        self.driver.set_window_size(max(width, 600), height + 200)
        with self.driver.context("chrome"):
            self.run("const {style} = gBrowser.selectedBrowser;"
                     "style.minWidth = style.maxWidth = `${arguments[0]}px`;"
                     "style.minHeight = style.maxHeight = `${arguments[1]}px`;", width, height)
        self.wait_until(lambda: self.run("return [innerWidth, innerHeight]") == [width, height])

    def console(self):
        """The errors of pages' scripts since the last call."""
        return self.FROM_A_PAGE.findall(self.log.read())

    def quit(self):
        super().quit()
        self.log.close()


class BrowserTest(unittest.TestCase):
    """Each test starts at a desktop's size, and fails if a page logs anything."""

    dark = False
    started = {}

    @classmethod
    def setUpClass(cls):
        kinds = {"chromium": Chromium, "firefox": Firefox}
        if cls.dark not in cls.started:
            cls.started[cls.dark] = kinds[os.environ.get("DAGWOOD_BROWSER", "chromium")](cls.dark)
        cls.browser = cls.started[cls.dark]

    def setUp(self):
        self.browser.resize(*DESKTOP)

    def tearDown(self):
        self.assertEqual(self.browser.console(), [])


def main(folder, pattern):
    """Runs the tests in the files that match, or those that the command line names."""
    try:
        suite = (unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:]) if sys.argv[1:]
                 else unittest.defaultTestLoader.discover(folder, pattern))
        result = unittest.TextTestRunner(verbosity=0).run(suite)
    finally:
        for browser in BrowserTest.started.values():
            browser.quit()
    failed = len({getattr(test, "test_case", test).id()
                  for test, _ in result.failures + result.errors})
    print(f"{max(result.testsRun - failed, 0)} passed, {failed} failed")
    sys.exit(1 if failed else 0)
