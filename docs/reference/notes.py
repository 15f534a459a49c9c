"""What Doxygen is told besides the source: each file's stage, and the pages made from data.

The source says nothing of stages. Doxygen reads a copy of each file with its stage added, on lines
that are there already so that no line number changes, and shows the file itself.
"""

import configparser
import re
from fnmatch import fnmatchcase
from html import escape
from pathlib import Path

from .entries import Index
from .errors import NotesError
from .finish import Additions, link, links_to, table, table_here
from .rules import Rule

STAGES = "docs/reference/stages.ini"
SOURCE = re.compile(r"(?:include/dagwood/|lib/|(?=tools/dagwood-llc/))(.+)\.(?:h|cpp|def)")
NAMESPACE_START = re.compile(r"^namespace dagwood\S* \{$", re.MULTILINE)
NAMESPACE_END = re.compile(r"^\} // namespace dagwood\S*$", re.MULTILINE)

RULES_INTRODUCTION = """\
Every rewrite in the compiler has a name, and this is what `dagwood-llc -list-rules` says of each.

A name leads to the rule's line in the source, and under it are the functions that carry it out.
A rule that serves two passes is listed under the first.

Legal code needs a *required* rule. `-disable-rule` turns off any other, and `-O0` all of them.
A number is the revision in which LLVM gained the rule, and *later* marks a lesson from after 2005.
"""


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
        if path.startswith("include/"):
            text = NAMESPACE_START.sub(rf"\g<0> /** \\addtogroup {stage} */ /** @{{ */", text)
            text = NAMESPACE_END.sub(r"/** @} */ \g<0>", text)
        return text + note

    def stage_page(self, stage: str) -> str:
        """The definition of a stage's group."""
        paths = [path for path in self.sources if self.stage_of(path) == stage]
        return (f"/** \\defgroup {stage} {self.stages[stage]['title']}\n"
                f"{self.stages[stage]['about']}\n\n{self.about_files(paths)}\n*/\n")

    def pages(self, listed_rules: str) -> str:
        """The pages that are made from data. The catalogue has a table for each pass."""
        passes = dict.fromkeys(row.split()[1] for row in listed_rules.splitlines())
        body = "".join(f"\\section pass-{name} {name}\n{table_here(name)}" for name in passes)
        return ("".join(map(self.stage_page, self.stages.sections())) +
                f"/** \\page rules The catalogue of rules\n\\tableofcontents\n"
                f"{RULES_INTRODUCTION}\n{body or 'A later chapter adds the first.'}\n*/\n")

    def write(self, folder: Path, listed_rules: str) -> None:
        """Writes the copies and the pages."""
        for path in self.sources:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(self.annotated(path), encoding="utf-8")
        (folder / "pages.dox").write_text(self.pages(listed_rules), encoding="utf-8")

    def rule_row(self, rule: Rule, source_page: str) -> dict[str, str]:
        """A row of the catalogue, by column."""
        name = link(f"{source_page}#l{rule.line:05}", rule.name)
        return {"Rule": f"{name}<small>{links_to(rule.functions)}</small>",
                "What it does": escape(rule.identity), "Kind": rule.kind}

    def additions(self, index: Index, rules: list[Rule], source_pages: dict[str, str]) -> Additions:
        """What goes into the pages once Doxygen has given each entry an address."""
        additions = Additions()
        for name in dict.fromkeys(rule.pass_name for rule in rules):
            additions.tables[name] = table("rules", {
                rule.name: self.rule_row(rule, source_pages[rule.path])
                for rule in rules if rule.pass_name == name})
        for rule in rules:
            additions.searched.append((rule.name, rule.address, f"a rule of {rule.pass_name}"))
            for function in rule.functions:
                additions.notes[function.address]["Rule"].append(link(rule.address, rule.name))
        for entry in index.entries.values():
            if entry.users:
                additions.notes[entry.address]["Used by"].append(links_to(entry.users))
        return additions
