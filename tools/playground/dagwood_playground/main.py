"""Writes html/playground from the sources and from what make has put in playground.d."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from .headers import write_c_library
from .parcels import wrap_all

SOURCE = Path(__file__).resolve().parents[1]
BOOK_LINK = '<a href="../index.html">The book</a>'


def bundle(parts: Path, output: Path, entries: list[Path], *flags: str) -> None:
    """Joins each script with all that it imports. The libraries are to behave as in a browser."""
    subprocess.run(
        [parts / "node_modules/.bin/esbuild", *entries, f"--outdir={output}", "--bundle",
         "--minify", "--log-level=warning", "--alias:dagwood=./dagwood.js", "--external:node:*",
         "--define:process=undefined", '--define:import.meta.url="file:///"', *flags],
        cwd=parts, env={**os.environ, "NODE_PATH": str(parts / "node_modules")}, check=True)


def gather_tools(parts: Path) -> list[str]:
    """Puts all that the workers need in parts/tools.d, and returns the names of C's headers."""
    tools, clang = parts / "tools.d", parts / "node_modules/@yowasp/clang/gen"
    shutil.rmtree(tools, ignore_errors=True)
    bundle(parts, tools, [SOURCE / f"workers/{name}.js"
                          for name in ("back-end", "front-end", "explorer")])
    for file in [parts / "dagwood.wasm", *clang.glob("*.wasm")]:
        (tools / file.name).symlink_to(file)
    return write_c_library(SOURCE / "include", clang / "llvm-resources.tar",
                           tools / "c-library.json")


def write_site(parts: Path, site: Path, has_book: bool) -> None:
    """Writes the page, and the files that it loads."""
    headers = gather_tools(parts)
    bundle(parts, parts, [SOURCE / "engine/headless.js"], "--format=esm")
    bundle(parts, site, [SOURCE / "page/main.js", SOURCE / "page/page.css"],
           "--loader:.ll=text", "--loader:.c=text")
    pieces = wrap_all(sorted((parts / "tools.d").iterdir()), site / "parcels")
    bundled = (site / "main.js").read_bytes() + (site / "page.css").read_bytes()
    page = Template((SOURCE / "page/index.html").read_text(encoding="utf-8")).substitute(
        edition=hashlib.sha256(bundled).hexdigest()[:12],
        book=BOOK_LINK if has_book else "",
        headers=" ".join(f"<code>{name}</code>" for name in headers),
        parcels=json.dumps({name: [path.relative_to(site).as_posix() for path in paths]
                            for name, paths in pieces.items()}))
    (site / "index.html").write_text(page, encoding="utf-8")


def main(build: str, _version: str) -> int:
    """Runs the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--book", action="store_true",
                        help="link to the book, even if it is yet to be written")
    has_book = parser.parse_args().book or Path(build, "html/index.html").is_file()
    try:
        write_site(Path(build, "playground.d"), Path(build, "html/playground"), has_book)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"pack-playground: error: {error}", file=sys.stderr)
        return 1
    return 0
