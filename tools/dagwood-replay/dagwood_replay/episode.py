"""An episode is a folder: episode.ini, README.md, input.ll and, for a bug, mistake.patch."""

import configparser
import difflib
import shlex
from pathlib import Path

from dagwood_cc.errors import Failure, UsageError
from dagwood_cc.targets import TARGETS

KINDS = ("step", "improvement", "bug")


class Episode:
    """One rule, or one bug, and what is needed to watch it."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.folder = folder
        self.input = folder / "input.ll"
        self._settings = configparser.ConfigParser(interpolation=None, inline_comment_prefixes="#")
        try:
            self._settings.read_string(read(folder / "episode.ini"), str(folder / "episode.ini"))
        except configparser.Error as error:
            raise Failure(str(error)) from None
        self.kind = self.choice("kind", KINDS)
        self.revision = self.setting("revision")
        self.summary = self.setting("summary")
        self.flags = shlex.split(self.optional("flags"))
        # An early chapter's compiler has only one of the targets.
        wanted = self.setting("targets").split()
        self.targets = [target.name for target in TARGETS if target.name in wanted]
        if not self.targets:
            raise Failure(f"{folder / 'episode.ini'}: 'targets' names no target of this compiler")

    def optional(self, key: str) -> str:
        """The value of a setting, or the empty string."""
        return self._settings.get("episode", key, fallback="")

    def setting(self, key: str) -> str:
        """The value of a setting that this kind of episode must have."""
        if not self.optional(key):
            raise Failure(f"{self.folder / 'episode.ini'}: [episode] needs a value for '{key}'")
        return self.optional(key)

    def choice(self, key: str, choices: tuple[str, ...]) -> str:
        """The value of a setting that must be one of `choices`."""
        if self.setting(key) not in choices:
            raise Failure(
                f"{self.folder / 'episode.ini'}: '{key}' is '{self.setting(key)}'; "
                f"expected one of {', '.join(choices)}"
            )
        return self.setting(key)


def read(path: Path) -> str:
    """The text of a file."""
    return path.read_text(encoding="utf-8-sig", errors="replace")


def load(root: Path, names: list[str]) -> list[Episode]:
    """The named episodes under `root`; if none is named, all of them, kind by kind."""
    known = sorted(settings.parent.name for settings in root.glob("*/episode.ini"))
    if not known:
        raise Failure(f"there are no episodes in {root}")
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name, known, n=1)
            advice = f"did you mean '{close[0]}'?" if close else "see dagwood-replay list"
            raise UsageError(f"there is no episode '{name}'; {advice}")
    episodes = [Episode(root / name) for name in names or known]
    return episodes if names else sorted(episodes, key=lambda each: KINDS.index(each.kind))
