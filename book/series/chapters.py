"""What each chapter says about itself, in its commit, its tag and its README."""

import configparser
from typing import NamedTuple

from .git import SeriesError
from .manifest import Manifest

DESCRIPTIONS = "book/series/chapters.ini"

README = """\
# Dagwood: {heading}

Dagwood is a compiler back end to learn from. This is the compiler as far as the book has built it
by the end of chapter {number}.

{adds}

```sh
./quickstart          # install what is missing and build in build/
{command}
```

`./quickstart check` runs the tests.{difference}
The pages under docs/ describe the finished compiler, which is on the main branch.
"""


class Chapter(NamedTuple):
    """One chapter of the series."""

    number: int
    title: str
    adds: str
    command: str  # The one to try, from the top of a built tree.

    @property
    def tag(self) -> str:
        """The name of its tag."""
        return f"ch{self.number:02}"

    @property
    def heading(self) -> str:
        """Its number and title."""
        return f"Chapter {self.number}, {self.title}"

    def readme(self, previous_tag: str) -> str:
        """The README of its tagged tree."""
        difference = f" `git diff {previous_tag} {self.tag}` shows this chapter's code alone."
        return README.format(heading=self.heading, difference=difference if previous_tag else "",
                             **self._asdict())


def read_chapters(manifest: Manifest) -> list[Chapter]:
    """The chapters that have files, in order."""
    sections = configparser.ConfigParser(interpolation=None)
    try:
        sections.read_string(manifest.tree[DESCRIPTIONS].contents.decode("utf-8-sig"))
        return [Chapter(number, *(sections.get(f"ch{number:02}", key)
                                  for key in ("title", "adds", "try")))
                for number in manifest.chapters()]
    except KeyError:
        raise SeriesError(f"{DESCRIPTIONS} is missing") from None
    except configparser.Error as error:
        raise SeriesError(f"{DESCRIPTIONS}: {error}") from None
