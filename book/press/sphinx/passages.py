"""A Sphinx extension that gives each passage an anchor, and writes them all out for the search.

Sphinx's own search knows only whole pages, and cannot quote one that was opened from disk.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Optional

from docutils import nodes
from sphinx.application import Sphinx

PASSAGES = (nodes.paragraph, nodes.literal_block, nodes.row, nodes.caption)


def passages_of(node: nodes.Element) -> Iterator[nodes.Element]:
    """The passages of a section, without those of its subsections."""
    for child in node.children:
        if isinstance(child, PASSAGES):
            yield child
        elif isinstance(child, nodes.Element) and not isinstance(child, nodes.section):
            yield from passages_of(child)


def setup(app: Sphinx) -> None:
    """Listens to the build of the HTML edition."""
    sections: list[dict[str, Any]] = []

    def note_page(_app: Sphinx, page: nodes.document, name: str) -> None:
        if app.builder.name != "html":
            return
        for section in page.findall(nodes.section):
            passages = []
            for number, passage in enumerate(passages_of(section), 1):
                passage["ids"] = passage["ids"] or [f"{section['ids'][0]}.{number}"]
                passages.append([passage["ids"][0], " ".join(passage.astext().split())])
            sections.append({"page": f"{name}.html", "chapter": app.env.titles[name].astext(),
                             "anchor": section["ids"][0], "title": section[0].astext(),
                             "passages": passages})

    def write_sections(_app: Sphinx, _error: Optional[Exception]) -> None:
        if sections:
            Path(app.outdir, "sections.js").write_text(f"var SECTIONS = {json.dumps(sections)};\n",
                                                       encoding="utf-8")

    app.connect("doctree-resolved", note_page)
    app.connect("build-finished", write_sections)
