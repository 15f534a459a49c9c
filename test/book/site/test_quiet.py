"""No page logs an error or asks for something that is missing.

The pages of the reference come from a few templates, so one in 100 is opened, or all if
EVERY_PAGE is set.
"""

import os

from browser import PHONE
from pages import SITE, SiteTest


def pages():
    own = sorted(page for page in SITE.rglob("*.html") if SITE / "reference" not in page.parents)
    generated = sorted((SITE / "reference").glob("*.html"))
    written = [SITE / f"reference/{name}.html" for name in ("index", "rules", "terms", "chapters")]
    return own + written + generated[::1 if os.environ.get("EVERY_PAGE") else 100]


class QuietTest(SiteTest):
    def test_every_page(self):
        self.browser.resize(*PHONE)
        for path in pages():
            with self.subTest(path):
                self.browser.driver.get(f"{self.top}/{path.relative_to(SITE)}")
                self.assertFalse(self.browser.scrolls_sideways())
                self.assertEqual(self.browser.console(), [])


class ServedQuietTest(QuietTest):
    is_served = True
