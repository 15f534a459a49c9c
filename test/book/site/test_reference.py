"""Looking something up in the reference, and going between it and the book."""

from pages import SiteTest


class ReferenceTest(SiteTest):
    def look_up(self, word):
        """Types into the search box, and follows the hit."""
        page = self.visit("reference/index.html")
        page.click("#MSearchField")
        page.press(word)
        page.wait_until(lambda: page.element("#MSearchResultsWindow").is_displayed())
        page.driver.switch_to.frame(page.element("#MSearchResults"))
        hits = "return [...document.querySelectorAll('.SRSymbol')].filter(" \
            "(link) => link.offsetParent && link.text === arguments[0]).map((link) => link.href)"
        page.wait_until(lambda: page.run(hits, word))
        address = page.run(hits, word)[0]
        page.driver.switch_to.default_content()
        page.open(address)
        return page

    def test_a_files_own_function_has_its_users_and_its_source(self):
        page = self.look_up("promoteExtendingLoad")
        self.assertRegex(page.text(":target + h2 + .memitem"), "Used by: Table")
        self.follow(":target + h2 + .memitem .definition a")
        self.assertIn("promoteExtendingLoad(", page.text(".line:has(> a:target)"))

    def test_a_member_of_a_files_own_class_has_its_callers(self):
        page = self.look_up("reachInMemory")
        self.assertRegex(page.text(":target + h2 + .memitem"), "Used by: LocalSpiller::")

    def test_a_rule_its_function_and_its_section_lead_to_one_another(self):
        name, function, entry = "forward-store-to-load", "forwardStoreToLoad", ":target + h2 + div"
        page = self.look_up(name)
        page.wait_until(lambda: page.sees(page.element("tr:target a")))
        for selector, text in (("tr:target a", function), (f"{entry} a", "11. "),
                               (":target .rules a", name), ("tr:target a", "11. "),
                               (":target .listing a", function), (f"{entry} a", name)):
            self.follow(selector, text)
        self.assertTrue(page.driver.current_url.endswith(f"rules.html#{name}"))

    def test_search_knows_the_books_terms(self):
        for term, code in (("PromoteOp", "promoteTo"), ("HandleNode", "setRoot"),
                           ("CombineTo", "combineTo"), ("addressing mode", "")):
            page = self.look_up(term)
            self.assertRegex(page.text("tr:target td:first-child"), f"^{term}.*{code}")
            self.follow("tr:target td:last-child a")
            self.assertIn("/book/chapters/", page.driver.current_url)

    def test_a_variable_does_not_lead_to_another_files_function(self):
        page = self.visit("reference/LinearScan_8cpp_source.html")
        own = [link.get_property("href") for link in page.elements("a.code[href*=anonymous]")]
        self.assertTrue(own)
        self.assertEqual([address for address in own if "LinearScan" not in address], [])
