"""Looking something up in the book, and reading it on a phone."""

import re

from browser import DESKTOP, PHONE
from pages import SiteTest
from selenium.webdriver import Keys

CHAPTER = "book/chapters/ch06/README.html"


class SearchTest(SiteTest):
    def search(self, words):
        page = self.visit("search.html")
        page.element("article input").send_keys(words, Keys.ENTER)
        self.wait_for("?q=")
        return page

    def test_a_hit_opens_at_its_passage(self):
        for size in (DESKTOP, PHONE):
            self.browser.resize(*size)
            page = self.search('"that did this was called"')
            self.follow("#search-results a", "PromoteOp")
            page.wait_until(lambda: page.sees(page.element(":target mark")))

    def test_every_hit_is_marked_and_in_sight(self):
        page = self.search("expand")
        self.assertEqual(len(page.texts("#search-results li:has(mark)")),
                         len(page.texts("#search-results li")))
        hits = page.elements("#search-results a")[::12]
        for address in [link.get_property("href") for link in hits]:
            page.open(address)
            page.wait_until(lambda: page.sees(page.element(":target mark")))

    def test_a_heading_comes_first(self):
        self.assertIn("PromoteOp", self.search("promoteop").texts("#search-results a")[0])

    def test_a_hit_in_a_folded_hint_unfolds_it(self):
        page = self.visit(CHAPTER)
        title = page.texts("#exercises h3")[-1].rstrip("¶#")
        hint = page.texts("#exercises section:last-child details p")[0]
        words = hint.replace('"', " ").split()[:5]
        self.search(f'"{" ".join(words)}"')
        self.follow("#search-results a", title.partition(". ")[2])
        page.wait_until(lambda: page.sees(page.element("details :target")))

    def test_a_query_stays_text(self):
        page = self.search("<img/src=x> (a[ \\")
        self.assertEqual(page.text("#search-status"), "No sections have “<img/src=x> (a[ \\”.")


class ServedSearchTest(SearchTest):
    is_served = True


class TryItTest(SiteTest):
    def test_a_link_shows_what_the_chapters_compiler_does(self):
        """Chapter 11 opens with a load that chapter 10's compiler keeps, and then takes it away."""
        loads = []
        for tag in ("ch10", "ch11"):
            page = self.visit("book/chapters/ch11/README.html")
            fence = page.element(".highlight-console", f"[{tag}]$ dagwood-llc bump.ll -o -")
            printed = re.findall(r"(?m)^\s+([a-z].*)", fence.text)
            page.run("arguments[0].nextElementSibling.querySelector('a').id = 'chosen'", fence)
            self.follow(".try-it #chosen")
            page.wait_until(lambda: page.elements("[data-state=idle]"))
            shown = [line for line in page.texts(".output .cm-line") if re.match(r"\w+( |$)", line)]
            self.assertEqual(shown, [" ".join(line.split()) for line in printed])
            loads.append("".join(shown).count("lwz"))
        self.assertEqual(loads, [2, 1])

    def test_an_error_that_todays_compiler_does_not_give_has_no_link(self):
        page = self.visit(CHAPTER)
        self.assertIn("i8 is not legal", page.texts(".highlight-console")[0])
        linked = page.texts(".highlight-console:has(+ .try-it)")
        self.assertNotIn("i8 is not legal", "".join(linked))
        self.assertIn("fade.ll", page.texts(".try-it a"))


class ReadingTest(SiteTest):
    def pasted(self):
        page = self.browser
        page.wait_until(lambda: page.elements(".copy.done"))
        page.run("document.querySelector('article').prepend(document.createElement('textarea'))")
        page.element("textarea").send_keys(Keys.CONTROL, "v")
        return page.element("textarea").get_property("value")

    def test_a_command_is_copied_without_its_prompt_or_output(self):
        page = self.visit(CHAPTER)
        self.assertEqual(len(page.elements(".copy")), len(page.elements(".gp")))
        page.click(".copy")
        self.assertEqual(self.pasted(), page.texts(".gs")[0])

    def test_a_copy_button_is_whole_on_a_phone(self):
        self.browser.resize(*PHONE)
        page = self.visit(CHAPTER)
        text, button = page.element("article").rect, page.element(".copy").rect
        self.assertLessEqual(button["x"] + button["width"], text["x"] + text["width"])

    def test_a_script_of_the_manual_is_copied_whole(self):
        page = self.visit("docs/explorer.html")
        page.click(".copy")
        self.assertEqual([line.split()[0] for line in self.pasted().splitlines()],
                         ["build/dagwood-llc", "build/dagwood-cc"])

    def test_a_wide_picture_is_enlarged_on_a_phone(self):
        self.browser.resize(*PHONE)
        page = self.visit("docs/explorer.html")
        self.assertFalse(page.scrolls_sideways())
        page.click(".enlarge")
        page.wait_until(lambda: page.element("dialog img").rect["width"] > 2 * PHONE[0])
        page.click(".close")
        page.wait_until(lambda: not page.elements("dialog"))

    def test_a_drawer_closes_once_a_link_is_chosen(self):
        self.browser.resize(*PHONE)
        page = self.visit(CHAPTER)
        page.click(".toc-header-icon")
        page.wait_until(lambda: page.element(".toc-drawer").rect["x"] < PHONE[0] - 230)
        self.follow(".toc-drawer a", "Three bytes")
        page.wait_until(lambda: page.sees(page.element("h2", "Three bytes")))
        self.assertEqual(page.elements(".sidebar-toggle:checked"), [])

        page.click(".nav-overlay-icon")
        page.wait_until(lambda: page.element(".sidebar-drawer").rect["x"] == 0)
        self.follow(".sidebar-drawer a", "ExpandOp")
        page.driver.back()
        self.wait_for(CHAPTER)
        self.assertEqual(page.elements(".sidebar-toggle:checked"), [])
