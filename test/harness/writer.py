"""Writes the body of a stress shape, an instruction at a time."""

from collections.abc import Iterable

WORDS = 512


class Writer:
    """Collects the lines of @work and whatever else the module needs."""

    def __init__(self) -> None:
        self.globals: list[str] = []
        self.attributes = "noinline"
        self.body = ["entry:"]
        self.block = "%entry"

    def line(self, text: str) -> None:
        """Adds an instruction that has no result, or that names its own."""
        self.body.append("  " + text)

    def value(self, text: str) -> str:
        """Adds an instruction, and returns the name of its result."""
        name = f"%v{len(self.body)}"
        self.line(f"{name} = {text}")
        return name

    def start(self, label: str) -> None:
        """Starts a block."""
        self.body.append(label[1:] + ":")
        self.block = label

    def word(self, index: object) -> str:
        """The address of a word of memory."""
        return self.value(f"getelementptr i32, ptr %memory, i32 {index}")

    def phi(self, arms: Iterable[tuple[object, str]], kind: str = "i32") -> str:
        """Adds a phi of (value, predecessor) pairs."""
        return self.value(f"phi {kind} " + ", ".join(f"[{value}, {at}]" for value, at in arms))
