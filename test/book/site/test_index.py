"""Runs `make docs`'s program, Doxygen included, on a project of one file and one chapter."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from pages import SITE

TOP = Path(__file__).resolve().parents[3]
CODE = """/// \\file
/// Rules.
namespace dagwood {
namespace {
int foldTwice(int x) { return x; }
#if 0
int unseen(int x) { return x; }
#endif
constexpr Row Table[] = {{{"yield-twice", "x <b> */ y"}, foldTwice}};
} // namespace
} // namespace dagwood
"""


class IndexTest(unittest.TestCase):
    def write_reference(self, listed):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = root = Path(scratch.name)
        shutil.copytree(TOP / "docs/reference", root / "docs/reference")
        shutil.copy(TOP / "docs/Doxyfile", root / "docs")
        for name, text in {
            "docs/reference/main.dox": "/** \\mainpage One file */",
            "docs/reference/namespaces.dox": "",
            "docs/reference/stages.ini": "[all]\ntitle = All\nfiles = *\nabout = All.\n",
            "lib/Rules.cpp": CODE, "include/README": "", "tools/dagwood-llc/README": "",
            "book/manifest/ch01.txt": "lib/\n",
            "book/series/chapters.ini": "[ch01]\ntitle = One\nadds = It.\ntry = true\n",
            "book/chapters/glossary/README.md": "# Glossary\n",
            "book/chapters/ch01/README.md": f"# One\n\n<!-- listing lib/Rules.cpp {listed} -->\n",
            "llc": "#!/bin/sh\necho 'yield-twice combine1 optional x <b> */ y'\n",
        }.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        os.chmod(root / "llc", 0o755)
        return subprocess.run([SITE.parent / "reference", f"--root={root}", f"--site={root}/html",
                               f"--compiler={root}/llc"], capture_output=True, text=True)

    def test_a_rule_has_its_row_and_its_identity_stays_text(self):
        done = self.write_reference("foldTwice")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex((self.root / "html/reference/rules.html").read_text(),
                         r"#l00009\">yield-twice<.*>foldTwice<.*x &lt;b&gt; \*/ y.*ch01/README")
        self.assertRegex((self.root / "html/reference/search/searchdata.js").read_text(),
                         r'0: "\w*y"')

    def test_a_listed_definition_that_is_not_in_the_index_fails(self):
        for name in ("unseen", "misspelt"):
            done = self.write_reference(name)
            self.assertEqual(done.returncode, 1)
            self.assertIn(f"ch01/README.md:3: the book lists {name} of lib/Rules.cpp, which is "
                          "missing from the index", done.stderr)
