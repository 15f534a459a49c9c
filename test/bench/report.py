"""Prints results as Markdown tables, and draws ratios as an SVG bar chart."""

from html import escape
from typing import Union


class Table:
    """A table whose rows appear as they are measured."""

    def __init__(self, title: str, *headings: str) -> None:
        self.widths = [16, *(max(len(heading), 7) for heading in headings[1:])]
        print(f"\n{title}\n")
        self.row(*headings)
        self.row("-" * self.widths[0], *("-" * (width - 1) + ":" for width in self.widths[1:]))

    def row(self, name: str, *cells: Union[str, float]) -> None:
        """Prints a row."""
        texts = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells]
        padded = [text.rjust(width) for text, width in zip(texts, self.widths[1:])]
        print("|", " | ".join([name.ljust(self.widths[0]), *padded]), "|", flush=True)


def bar_chart(panels: dict[str, dict[str, float]]) -> str:
    """One titled panel of bars for each entry, with a line at the ratio 1."""
    left, span, pitch = 150, 440, 18
    parts, top = [], 10
    for title, ratios in panels.items():
        scale = span / max(1.0, *ratios.values())
        parts.append(f'<text x="10" y="{top + 14}" font-weight="bold">{escape(title)}</text>')
        first = top = top + 24
        for name, ratio in ratios.items():
            end, baseline = left + ratio * scale, top + 11
            parts += [
                f'<text x="{left - 8}" y="{baseline}" text-anchor="end">{escape(name)}</text>',
                f'<rect x="{left}" y="{top}" width="{end - left:.1f}" height="14" fill="#4878a8"/>',
                f'<text x="{left + span + 10}" y="{baseline}">{ratio:.2f}</text>']
            top += pitch
        parts.append(f'<path d="M{left + scale:.1f} {first - 3}V{top}" stroke="#c04030"/>')
        top += 12
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + span + 60}" height="{top}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>', *parts, "</svg>\n"])
