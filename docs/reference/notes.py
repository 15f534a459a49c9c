"""What Doxygen is told besides the source: each file's stage, and the catalogue of rules.

The source says nothing of stages. Doxygen reads a copy of each file with its stage added, on lines
that are there already so that no line number changes, and shows the file itself.
"""

import configparser
import re
from collections import defaultdict
from fnmatch import fnmatchcase
from html import escape
from pathlib import Path

STAGES = "docs/reference/stages.ini"
SOURCE = re.compile(r"(?:include/dagwood/|lib/|(?=tools/dagwood-llc/))(.+)\.(?:h|cpp|def)")
NAMESPACE_START = re.compile(r"^namespace dagwood\S* \{$", re.MULTILINE)
NAMESPACE_END = re.compile(r"^\} // namespace dagwood\S*$", re.MULTILINE)
UNNAMED_NAMESPACE = re.compile(r"^namespace \{$.*?^\} // namespace$", re.MULTILINE | re.DOTALL)
RULE_DEFINITION = re.compile(r'"([\w-]+)",\s*"')

RULES_INTRODUCTION = """\
Every rewrite in the compiler has a name, and this is what `dagwood-llc -list-rules` says of each.

A name leads to the rule's source. A rule that serves two passes is listed under the first.

Legal code needs a *required* rule. `-disable-rule` turns off any other, and `-O0` all of them.
A number is the revision in which LLVM gained the rule, and *later* marks a lesson from after 2005.
"""


class NotesError(Exception):
    """Something that keeps the reference from being complete."""


class Notes:
    """The notes on one source tree."""

    # The `\\if` sections of the hand-written pages that apply.
    sections = ""

    def __init__(self, root: Path) -> None:
        paths = (path.relative_to(root).as_posix() for folder in ("include", "lib", "tools")
                 for path in (root / folder).rglob("*"))
        self.sources = {path: (root / path).read_text(encoding="utf-8-sig")
                        for path in sorted(filter(SOURCE.fullmatch, paths))}
        self.stages = configparser.ConfigParser(interpolation=None)
        self.stages.read_string((root / STAGES).read_text(encoding="utf-8-sig"), STAGES)

    def stage_of(self, path: str) -> str:
        """The stage with the longest pattern that matches a file."""
        name = SOURCE.sub(r"\1", path)
        matches = [(len(pattern), stage) for stage in self.stages.sections()
                   for pattern in self.stages[stage]["files"].split() if fnmatchcase(name, pattern)]
        if not matches:
            raise NotesError(f"{path} has no stage: add it to {STAGES}")
        return max(matches)[1]

    def about_files(self, paths: list[str]) -> str:
        """A last paragraph for the page of a file, or of a stage with these files."""
        return "" if paths else "A later chapter adds this stage."

    def annotated(self, path: str) -> str:
        """A file as Doxygen should read it. A stage lists what its headers in include/ declare."""
        text, stage = self.sources[path], self.stage_of(path)
        note = f"\n/** \\file\n\\ingroup {stage}\n\n{self.about_files([path])}\n*/\n"
        if path.endswith(".def"):
            return note  # Its rows mean nothing without the macro of the file that includes it.
        if not text.startswith("/// \\file\n"):
            raise NotesError(f"{path} does not open with a \\file comment")
        # Doxygen would take the members of its structs for globals, and link every `value` to one.
        text = UNNAMED_NAMESPACE.sub(lambda found: "\n" * found[0].count("\n"), text)
        if path.startswith("include/"):
            text = NAMESPACE_START.sub(rf"\g<0> /** \\addtogroup {stage} */ /** @{{ */", text)
            text = NAMESPACE_END.sub(r"/** @} */ \g<0>", text)
        return text + note

    def stage_page(self, stage: str) -> str:
        """The definition of a stage's group."""
        paths = [path for path in self.sources if self.stage_of(path) == stage]
        return (f"/** \\defgroup {stage} {self.stages[stage]['title']}\n"
                f"{self.stages[stage]['about']}\n\n{self.about_files(paths)}\n*/\n")

    def rule_row(self, name: str, kind: str, identity: str, path: str, line: int) -> dict[str, str]:
        """A row of the catalogue, by column."""
        return {"Rule": f'<a href="source:{path}#l{line:05}">{name}</a>',
                "What it does": escape(identity).replace("*", "&#42;"), "Kind": kind}

    def rules_page(self, listed: str) -> str:
        """The catalogue, from the output of -list-rules: a table for each pass."""
        places = {found[1]: (path, text.count("\n", 0, found.start()) + 1)
                  for path, text in self.sources.items()
                  for found in RULE_DEFINITION.finditer(text)}
        tables: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
        for name, pass_name, kind, identity in (row.split(None, 3) for row in listed.splitlines()):
            if name not in places:
                raise NotesError(f'no source file defines a rule as "{name}", "its identity"')
            tables[pass_name][name] = self.rule_row(name, kind, identity, *places[name])
        body = "".join(f"\\section pass-{pass_name} {pass_name}\n{table(rows)}"
                       for pass_name, rows in tables.items())
        return (f"/** \\page rules The catalogue of rules\n\\tableofcontents\n"
                f"{RULES_INTRODUCTION}\n{body or 'A later chapter adds the first.'}\n*/\n")

    def pages(self, listed_rules: str) -> str:
        """The pages that are made from data."""
        return "".join(map(self.stage_page, self.stages.sections())) + self.rules_page(listed_rules)

    def write(self, folder: Path, listed_rules: str) -> None:
        """Writes the copies and the pages."""
        for path in self.sources:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(self.annotated(path), encoding="utf-8")
        (folder / "pages.dox").write_text(self.pages(listed_rules), encoding="utf-8")


def table(rows: dict[str, dict[str, str]]) -> str:
    """An HTML table whose rows have anchors, in a form that Doxygen passes on untouched."""
    head = "".join(f"<th>{column}</th>" for column in next(iter(rows.values())))
    body = "".join(f'<tr id="{anchor}"><td>{"</td><td>".join(cells.values())}</td></tr>\n'
                   for anchor, cells in rows.items())
    return (f'\\htmlonly[block]\n<table class="rules"><tr>{head}</tr>\n{body}</table>\n'
            "\\endhtmlonly\n")
