"""--explore: names the page for each input that reaches the back end."""

import os

from .errors import UsageError
from .options import LANGUAGES, Input, Options, Stage

BACK_END_LANGUAGES = ("c", "cpp-output", "ir", "bitcode")


def page_flags(options: Options) -> dict[Input, list[str]]:
    """The flags that make dagwood-llc write each input's page."""
    if options.page is None:
        return {}
    sources = [item for item in options.files if item.language in BACK_END_LANGUAGES]
    if not options.page:
        raise UsageError("--explore needs the name of a file")
    if os.path.splitext(options.page)[1] in LANGUAGES:
        raise UsageError(f"--explore: the page would overwrite {options.page}; name it as in "
                         "--explore=FILE.html")
    if not sources or options.stage < Stage.ASSEMBLY or "-emit-llvm" in options.switches:
        raise UsageError("--explore has nothing to show: no file reaches the back end")
    pages = [options.page] if len(sources) == 1 else name_pages(options.page, sources)
    others = [item.text for item in options.files] + [options.output or "a.out"]
    for page in pages:
        for other in others:
            if os.path.realpath(page) == os.path.realpath(other):
                raise UsageError(f"--explore: the page would overwrite {other}")
    return {item: [f"-explore={page}"] for item, page in zip(sources, pages)}


def name_pages(page: str, sources: list[Input]) -> list[str]:
    """out.html gives out-main.html for main.c. If inputs share a name, all are numbered too."""
    base, suffix = os.path.splitext(page)
    names = [os.path.splitext(os.path.basename(item.text))[0] for item in sources]
    if len(set(names)) < len(names):
        names = [f"{number}-{name}" for number, name in enumerate(names, 1)]
    return [f"{base}-{name}{suffix}" for name in names]
