"""Sphinx's settings for the book."""

import re
import sys
from pathlib import Path
from typing import Optional

from pygments.lexer import RegexLexer
from pygments.token import Comment, Generic, Keyword, Name, Number, String, Text
from sphinx.application import Sphinx
from sphinx.highlighting import lexers

project = "Dagwood"
author = "The Dagwood developers"
copyright = author
language = "en"

sys.path.append(str(Path(__file__).parent))
extensions = ["myst_parser", "passages"]
source_suffix = {".md": "markdown"}
myst_enable_extensions = ["colon_fence"]
myst_heading_anchors = 3
smartquotes_action = "q"  # Two hyphens start a flag; they are not a dash.
highlight_language = "none"

html_theme = "furo"
html_title = epub_title = "Dagwood: a SelectionDAG back end"
templates_path = ["templates"]
html_sidebars = {"**": [f"sidebar/{part}.html" for part in (
    "brand", "search", "scroll-start", "navigation", "elsewhere", "scroll-end")]}
html_static_path = ["static"]
html_css_files = epub_css_files = ["book.css"]
html_show_copyright = html_show_sphinx = html_copy_source = False
pygments_style, pygments_dark_style = "default", "github-dark"
epub_basename = "Dagwood"
epub_uid = epub_identifier = "dagwood-book"
epub_contributor = author
epub_description = "How a compiler back end works, built a chapter at a time."
epub_use_index = False
epub_show_urls = "no"


class SessionLexer(RegexLexer):
    """Commands after a prompt that names a tag. A line of output may start with % or #."""

    tokens = {
        "root": [(r"(\[ch\d\d\])?\$ ", Generic.Prompt, "command"),
                 (r"(\.\.\.|\[exit status \d+\])\n", Comment), (r".*\n", Text)],
        "command": [(r"(.*\\\n)*.*\n", Generic.Strong, "#pop")]}


class IRLexer(RegexLexer):
    """Today's IR, which has words that Pygments' own lexer refuses."""

    tokens = {"root": [
        (r";.*", Comment), (r'c?"[^"]*"', String), (r"[%@][-\w$.]+", Name.Variable),
        (r"^[-\w$.]+:", Name.Label), (r"(i\d+|ptr|void|float|double|label)\b", Keyword.Type),
        (r"-?\d[\w.+]*", Number), (r"[a-z_]\w*", Keyword), (r".|\n", Text)]}


lexers["console"], lexers["llvm"] = SessionLexer(), IRLexer()


def inline_imports(app: Sphinx, _error: Optional[Exception]) -> None:
    """Debian's theme imports a style sheet that only Debian's web server would supply."""
    for sheet in Path(app.outdir).glob("_static/styles/*.css"):
        sheet.write_bytes(re.sub(rb"@import url\((/javascript/.*?)\);",
                                 lambda found: Path(f"/usr/share{found[1].decode()}").read_bytes(),
                                 sheet.read_bytes()))


def setup(app: Sphinx) -> None:
    """Sphinx calls this."""
    app.connect("build-finished", inline_imports)
