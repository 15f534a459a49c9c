"""The WebAssembly build prints what the native one does, given the command that the page shows."""

import itertools
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from pages import SITE
from press.playground import Playground

TOP = Path(__file__).resolve().parents[2]
TARGETS = ("ppc32", "x86", "x86-64")


class SamenessTest(unittest.TestCase):
    def setUp(self):
        self.playground = Playground(SITE.with_name("playground.d"))
        self.addCleanup(self.playground.close)

    def compare(self, source, **settings):
        outcome = self.playground.show({"ir": source, **settings})
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "example.ll").write_bytes(source.encode())
            native = subprocess.run(outcome.command, shell=True, cwd=folder, capture_output=True,
                                    env={"PATH": f"{SITE.parent}:{os.environ['PATH']}"})
        self.assertEqual((outcome.status, outcome.output.encode()),
                         (native.returncode, native.stdout))
        return outcome

    def test_every_example_of_the_book_on_each_target(self):
        """EXAMPLES may name another folder of IR."""
        compiled = 0
        examples = sorted(Path(os.environ.get("EXAMPLES", TOP / "book/chapters")).rglob("*.ll"))
        for path in examples:
            source = path.read_text(errors="replace")
            for target, level in itertools.product(TARGETS, "02"):
                with self.subTest(path, target=target, level=level):
                    compiled += self.compare(source, target=target, O=level).status == 0
        self.assertGreater(compiled, 3 * len(examples))

    def test_floats_at_the_edges(self):
        for kind, number in (("double", "0.1"), ("double", "4.9e-324"), ("double", "1.0e-400"),
                             ("double", "1.8e308"), ("double", "0x1.8p1"), ("float", "1.0e-45"),
                             ("float", "3.5e38"), ("float", "-16777217.0"), ("double", "0x1.p")):
            for stop in ("", "read"):
                with self.subTest(number):
                    self.compare(f"@x = global {kind} {number}", **{"stop-after": stop})

    def test_a_file_as_windows_saves_it(self):
        source = (TOP / "book/chapters/ch11/bump.ll").read_text()
        saved = "\ufeff" + source.replace("\n", "\r\n")
        for target in TARGETS:
            self.assertEqual(self.playground.show({"ir": saved, "target": target}).output,
                             self.compare(source, target=target).output)

    def test_every_header_that_the_page_names_compiles(self):
        headers = re.findall(r"<code>(\w+\.h)</code>", (SITE / "playground/index.html").read_text())
        self.assertIn("stdarg.h", headers)
        for target in TARGETS:
            source = "".join(f"#include <{name}>\n" for name in headers
                             if target != "ppc32" or "intrin" not in name)
            outcome = self.playground.show({"c": source, "target": target, "clang": "-Wall"})
            self.assertEqual((outcome.status, outcome.diagnostics), (0, ""))
