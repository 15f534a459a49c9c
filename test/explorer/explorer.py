"""Writes explorer pages with the compiler that DAGWOOD_LLC names, and runs their tests."""

import os
import subprocess
import tempfile
from pathlib import Path

import browser

FOLDER = Path(__file__).parent
CONVERT = (FOLDER / "convert.ll").read_text()
CAUSES = (FOLDER / "causes.ll").read_text()


def chain_of_additions(count):
    lines = [f"%v{n + 1} = add i32 %v{n}, %v{n // 2}" for n in range(count)]
    return "define i32 @long(i32 %v0) {\n" + "\n".join(lines) + f"\nret i32 %v{count}\n}}"


def values_across_a_call(count):
    loads = [f"%kept{n} = load volatile i32, ptr @g" for n in range(count)]
    stores = [f"store volatile i32 %kept{n}, ptr @g" for n in range(count)]
    return "\n".join(["@g = global i32 0", "declare void @elsewhere()", "define void @crowded() {",
                      *loads, "call void @elsewhere()", *stores, *stores, "ret void", "}"])


class ExplorerTest(browser.BrowserTest):
    def explore(self, module, address="", flags=("-march=ppc32",), status=0):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.page = Path(folder.name, "page.html")
        done = subprocess.run([os.environ["DAGWOOD_LLC"], f"-explore={self.page}", *flags],
                              input=module, text=True, capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        self.browser.open(self.page, address)
        return self.browser

    def operations(self, mark=""):
        """The operations of the nodes on show that have the class `mark`."""
        titles = self.browser.texts(f".node{mark} .title")
        return sorted(title.split(" ", 1)[1] for title in titles)

    def mnemonics(self):
        """Those of the instructions that are lit."""
        return [text.split()[0] for text in self.browser.texts("#assembly .lit")]

    def wait_for_address(self, part):
        self.browser.wait_until(lambda: part in self.browser.driver.current_url)


if __name__ == "__main__":
    browser.main(FOLDER, "test_*.py")
