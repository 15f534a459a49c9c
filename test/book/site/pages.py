"""Runs the browser tests of the book and the reference that are in the folder DAGWOOD_SITE."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import browser

SITE = Path(os.environ["DAGWOOD_SITE"])


class Handler(SimpleHTTPRequestHandler):
    """Serves the site from a folder, as a project's pages are, and nothing else."""

    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/dagwood") if path.startswith("/dagwood/")
                                      else "/nowhere")

    def log_request(self, code="-", size="-"):
        if int(code) >= 400:
            self.server.failures.append(self.path)

    def log_error(self, *_):
        pass


class SiteTest(browser.BrowserTest):
    """Opens pages from disk, or from a server if `is_served`."""

    is_served = False

    def setUp(self):
        super().setUp()
        self.top = SITE.as_uri()
        if self.is_served:
            server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=SITE))
            server.failures, server.handle_error = [], lambda *_: None  # A browser may hang up.
            threading.Thread(target=server.serve_forever, args=[0.01]).start()
            self.addCleanup(server.server_close)
            self.addCleanup(server.shutdown)
            self.addCleanup(self.browser.open, "about:blank")
            self.addCleanup(self.assertEqual, server.failures, [])
            self.top = f"http://127.0.0.1:{server.server_port}/dagwood"

    def visit(self, address):
        self.browser.open(f"{self.top}/{address}")
        return self.browser

    def follow(self, selector, containing=""):
        """Clicks a link, and waits for its page."""
        page = self.browser
        address = page.element(selector, containing).get_property("href")
        page.click(selector, containing)
        self.wait_for(address)

    def wait_for(self, address):
        page = self.browser
        page.wait_until(lambda: address in page.run("return location.href")
                        and page.run("return document.readyState") == "complete")


if __name__ == "__main__":
    browser.main(Path(__file__).parent, "test_*.py")
