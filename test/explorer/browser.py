"""Headless Chromium, with a few words for reading and driving the explorer's page."""

import os
import shutil
import sys

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.common.by import By
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    sys.exit("The explorer's tests need Selenium (Debian package python3-selenium).")

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--disable-dev-shm-usage", "--force-prefers-reduced-motion"]


def find(program, package):
    return shutil.which(program) or sys.exit(
        f"The explorer's tests need {program} (Debian package {package}).")


class Browser:
    def __init__(self, width=1366, height=768):
        options = webdriver.ChromeOptions()
        options.binary_location = find("chromium", "chromium")
        # Chromium will not start its sandbox as root.
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(find("chromedriver", "chromium-driver")),
                                       options=options)
        self.resize(width, height)

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def open(self, page, address=""):
        """Loads the page afresh, even if only the part after # is new."""
        self.driver.get("about:blank")
        self.driver.get(f"{page.as_uri()}#{address}")

    def texts(self, selector):
        """The text of each element that matches, with its spacing evened out."""
        found = self.driver.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)",
            selector)
        return [" ".join(text.split()) for text in found]

    def text(self, selector):
        [only] = self.texts(selector)
        return only

    def element(self, selector, containing=""):
        index = [containing in text for text in self.texts(selector)].index(True)
        return self.driver.find_elements(By.CSS_SELECTOR, selector)[index]

    def click(self, selector, containing=""):
        self.element(selector, containing).click()

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()

    def actions(self):
        return webdriver.ActionChains(self.driver, duration=0)

    def wait_until(self, condition):
        WebDriverWait(self.driver, 30, poll_frequency=0.02).until(lambda _: condition())

    def console(self):
        """Whatever the page has logged since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]
