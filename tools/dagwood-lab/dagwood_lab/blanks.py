"""Takes named definitions out of C++, to make the starter of a build-it lab.

It relies on the project's formatting: a definition starts in the first column, and so does the
brace that ends it, unless it is all on one line.
"""

import re
from collections.abc import Sequence

from dagwood_cc.errors import Failure

PREAMBLE = r"^(?:(?://|template ).*\n)*"
FUNCTION = r"(?P<heading>\w[^\n(]*[ &*]{name}\([^;{{]*\{{)(?: .*\}}$|\n(?:.*\n)*?\}}$)"
CLASS = r"(?:class|struct) {name} \{{\n(?:.*\n)*?\}};"
CONSTANT = r"(?:constexpr|using) (?:[\w:]+ )?{name} = .*;"


def find(text: str, name: str, forms: Sequence[str]) -> re.Match[str]:
    """The definition of `name`, with the comment above it. Of overloads, it is the last."""
    pattern = PREAMBLE + f"(?:{'|'.join(forms).format(name=re.escape(name))})"
    found = list(re.finditer(pattern, text, re.MULTILINE))
    if not found:
        raise Failure(f"{name} is not defined")
    return found[-1]


def blanked(text: str, emptied: Sequence[str], dropped: Sequence[str]) -> str:
    """`text`, in which some functions only say that they are not written, and others are gone."""
    for name in dropped:
        found = find(text, name, (FUNCTION, CLASS, CONSTANT))
        text = text[:found.start()] + text[found.end():].lstrip("\n")
    for name in emptied:
        found = find(text, name, (FUNCTION,))
        body = f'\n  fail({{}}, "{name} is not written yet");\n}}'
        text = text[:found.end("heading")] + body + text[found.end():]
    return text
