"""Finds the parts of a page that come from the source or from a compiler, and makes them anew.

A page is plain Markdown with those parts in place, so that it reads well with no build. An HTML
comment before a part says where it comes from. docs/book.md lists the forms.
"""

import hashlib
import os
import re
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path

from . import listings
from .desk import Desk
from .errors import BookError
from .guide import with_guide

PART = re.compile(
    r"^(?:<!-- (?P<kind>listing|output|figure|explore|sketch)\b ?(?P<arguments>.*?) -->\n"
    r"(?P<caption>(?:\[`.*`\]\(.*\)|!\[.*\]\(.*\))\n(?:\n(?=```))?)?"
    r"(?:```(?P<marked>\w*)\n(?P<body>(?:.*\n)*?)```\n)?"
    r"|```(?P<language>\w*)\n(?P<code>(?:.*\n)*?)```\n)", re.MULTILINE)
PROMPT = re.compile(r"^\[(ch\d\d)\]\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
LANGUAGES = {".cpp": "cpp", ".h": "cpp", ".def": "cpp", ".c": "c", ".ll": "llvm", ".py": "python",
             ".patch": "diff"}


def split_arguments(text: str) -> tuple[list[str], dict[str, str]]:
    """The plain words of a comment, and those of the form key=value."""
    words, keyed = [], {}
    for word in shlex.split(text):
        if found := re.fullmatch(r"(at|from|to)=(.*)", word):
            keyed[found[1]] = found[2]
        else:
            words.append(word)
    return words, keyed


def without_figures(text: str) -> list[str]:
    """The words of a text, in an order and a form that do not depend on any measurement."""
    return sorted(re.sub(r"[\d.]+", " ", text).split())


class Page:
    """One page, and the files beside it that its commands make."""

    def __init__(self, root: Path, path: Path, desk: Desk) -> None:
        self.root, self.path, self.desk = root, path, desk
        self.text = path.read_text(encoding="utf-8-sig")
        name = path.parent.name
        self.tag = name if name in desk.compilers.trees else max(desk.compilers.trees)
        self.stale_figures: dict[Path, str] = {}
        self.explorer_pages: dict[str, bytes] = {}
        self.problems: list[str] = []

    def remake(self) -> str:
        """The page as it should be. A part that cannot be made stays, and adds to `problems`."""
        makers: dict[str, Callable[[re.Match[str]], str]] = {
            "listing": self.listing, "output": self.output, "figure": self.figure,
            "explore": self.explore, "sketch": lambda part: part[0]}

        def remake_part(part: re.Match[str]) -> str:
            try:
                return makers.get(part["kind"], self.unmarked)(part)
            except (BookError, ValueError) as error:
                line = self.text.count("\n", 0, part.start()) + 1
                self.problems.append(f"{self.path.relative_to(self.root)}:{line}: {error}")
                return part[0]

        text = PART.sub(remake_part, self.text)
        try:
            is_chapter = self.path.parent.name == self.tag and "\n## Exercises\n" in text
            return with_guide(text, self.tag, self.desk.compilers.trees) if is_chapter else text
        except BookError as error:
            self.problems.append(f"{self.path.relative_to(self.root)}: {error}")
            return text

    def unmarked(self, part: re.Match[str]) -> str:
        """A fence with no comment: commands, or a drawing in text."""
        if part["language"] == "console":
            return self.session(part["code"], lambda text, _: text)
        if part["language"] != "text":
            raise BookError("this code could go stale unseen: include it with <!-- listing -->, "
                            "or say that it is not from the source with <!-- sketch -->")
        return part[0]

    def listing(self, part: re.Match[str]) -> str:
        """Code from the tag's tree, or from an example beside the page."""
        (name, *definitions), keyed = split_arguments(part["arguments"])
        tree = self.desk.compilers.source(keyed.get("at", self.tag))
        if (file := self.path.parent / name).is_file():
            text = file.read_text(encoding="utf-8")
        elif name in tree:
            file, text = self.root / name, tree[name].contents.decode()
        else:
            raise BookError(f"{name} is neither beside the page nor in {keyed.get('at', self.tag)}")
        if definitions:
            text = "\n\n".join(listings.definition(text, each) for each in definitions)
        if "from" in keyed:
            text = listings.between(text, keyed["from"], keyed.get("to", keyed["from"]))
        return (f"{comment_of(part)}[`{name}`]({os.path.relpath(file, self.path.parent)})\n\n"
                f"```{LANGUAGES.get(file.suffix, 'text')}\n{text.rstrip()}\n```\n")

    def session(self, old: str, show: Callable[[str, str], str]) -> str:
        """Runs a fence's commands. `show` gets a command's new and old output, and chooses."""
        before, *pieces = PROMPT.split(old)
        if before or not pieces:
            raise BookError(f"a console fence starts with a prompt, such as [{self.tag}]$")
        result = "```console\n"
        for tag, command, old_text in zip(pieces[::3], pieces[1::3], pieces[2::3]):
            text, status = self.desk.run(tag, command)
            ending = f"[exit status {status}]\n" if status else ""
            result += f"[{tag}]$ {command}\n{show(text, old_text.removesuffix(ending))}{ending}"
        return result + "```\n"

    def output(self, part: re.Match[str]) -> str:
        """Commands whose output is hidden, cut short, or different in each run."""
        words, keyed = split_arguments(part["arguments"])

        def show(text: str, old: str) -> str:
            if "hidden" in words:
                return ""
            if "from" in keyed:
                text = excerpt(text, keyed["from"], keyed.get("to", keyed["from"]))
            is_same = "varies" in words and without_figures(text) == without_figures(old)
            return old if is_same else text

        return comment_of(part) + self.session(part["body"] or "", show)

    def figure(self, part: re.Match[str]) -> str:
        """A picture, drawn from the Graphviz source that a command prints."""
        image = re.match(r"!\[.+\]\((.+\.svg)\)", part["caption"] or "")
        if not image or part["marked"] is not None:
            raise BookError("a figure's comment is followed by ![its caption](NAME.svg), then text")
        source = self.desk.output(*self.tag_and_command(part))
        # The layout depends on the fonts at hand, so a picture is judged by its source.
        stamp = f"<!-- Drawn from {hashlib.sha256(source.encode()).hexdigest()[:16]} -->\n"
        path = self.path.parent / image[1]
        if not path.is_file() or not path.read_text(encoding="utf-8").endswith(stamp):
            done = subprocess.run(["dot", "-Tsvg"], input=source, capture_output=True, text=True)
            if done.returncode != 0 or not done.stdout:
                raise BookError(f"Graphviz drew nothing: {done.stderr}")
            self.stale_figures[path] = done.stdout + stamp
        return part[0]

    def explore(self, part: re.Match[str]) -> str:
        """A command that writes an explorer page, which the rendered book links to."""
        result = comment_of(part) + self.session(part["body"] or "", lambda text, _: text)
        name = part["arguments"].partition("#")[0]
        if not (self.desk.folder / name).is_file():
            raise BookError(f"these commands do not write {name!r}")
        self.explorer_pages[name] = (self.desk.folder / name).read_bytes()
        return result

    def tag_and_command(self, part: re.Match[str]) -> tuple[str, str]:
        """The command in a comment, and the tag that it names if not the page's own."""
        prompt = PROMPT.match(part["arguments"] + "\n")
        return (prompt[1], prompt[2]) if prompt else (self.tag, part["arguments"])


def comment_of(part: re.Match[str]) -> str:
    """The first line of a part."""
    return part[0].partition("\n")[0] + "\n"


def excerpt(text: str, first: str, last: str) -> str:
    """From the first line with `first` to the next with `last`, and dots for what is left out."""
    lines = text.splitlines(keepends=True)
    start = listings.only([n for n, line in enumerate(lines) if first in line][:1], first)
    end = listings.only([n for n in range(start, len(lines)) if last in lines[n]][:1], last) + 1
    return "".join(["...\n" * (start > 0), *lines[start:end], "...\n" * (end < len(lines))])
