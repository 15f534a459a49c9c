"""Writes the series. Its hashes depend on the source commit and on nothing else."""

from typing import Optional

from .chapters import read_chapters
from .git import File, Repository, SeriesError
from .manifest import Manifest

# The line by which a tag is known to be one of ours, and so safe to replace.
MARK = "Derived by make chapters from commit "


def write_series(repository: Repository, source: str, prefixes: list[str]) -> dict[str, str]:
    """Writes a commit for each chapter, and returns tag objects for it by their names."""
    manifest = Manifest(repository.read_tree(source))
    if problems := list(manifest.problems()):
        raise SeriesError("\n".join(["the committed manifest is wrong:", *problems]))
    seconds = repository.git("rev-list", "--timestamp", "--max-count=1", source).split()[0]
    signature = f"Dagwood <> {seconds} +0000"
    tags, parent, previous_tag = {}, "", ""
    for chapter in read_chapters(manifest):
        tree = manifest.cut(chapter.number)
        tree["README.md"] = File("100644", chapter.readme(previous_tag).encode())
        commit = repository.write_object("commit", (
            f"tree {repository.write_tree(tree)}\n{parent}author {signature}\n"
            f"committer {signature}\n\n{chapter.heading}\n\n{chapter.adds}\n").encode())
        for name in (prefix + chapter.tag for prefix in prefixes):
            tags[name] = repository.write_object("tag", (
                f"object {commit}\ntype commit\ntag {name}\ntagger {signature}\n\n"
                f"{chapter.heading}\n\n{MARK}{source}\n").encode())
        parent, previous_tag = f"parent {commit}\n", chapter.tag
    return tags


def is_ours(repository: Repository, name: str, target: str) -> bool:
    """Whether `make chapters` wrote this tag, under this name."""
    text = repository.git("cat-file", "-p", target)
    return f"\ntag {name}\ntagger Dagwood <>" in text and f"\n{MARK}" in text


def make_tags(repository: Repository, edition: Optional[str]) -> str:
    """Moves all the tags or none, and returns a line that says what was done."""
    source = repository.git("rev-parse", "--verify", "HEAD^{commit}")
    if edition:
        try:
            repository.git("check-ref-format", f"refs/tags/{edition}/ch01")
        except SeriesError:
            raise SeriesError(f"'{edition}' cannot be part of a tag's name") from None
    wanted = write_series(repository, source, ["", f"{edition}/"] if edition else [""])
    existing = repository.tags()

    updates = []
    for name, target in wanted.items():
        old = existing.get(name)
        if old and old != target and "/" in name:
            raise SeriesError(f"the edition '{edition}' was made from another commit, and its "
                              "tags never move; choose another name")
        if old and old != target and not is_ours(repository, name, old):
            raise SeriesError(f"the tag {name} was not made by make chapters; rename or delete it")
        updates.append(f"update refs/tags/{name} {target} {old}\n" if old
                       else f"create refs/tags/{name} {target}\n")
    for name in (f"ch{number:02}" for number in range(100)):
        if name in existing and name not in wanted and is_ours(repository, name, existing[name]):
            updates.append(f"delete refs/tags/{name} {existing[name]}\n")
    repository.git("update-ref", "--stdin", stdin="".join(updates).encode())

    names = [name for name in wanted if "/" not in name]
    also = f", and the same under {edition}/," if edition else ""
    return f"Tagged {' '.join(names)}{also} from commit {source[:12]}."
