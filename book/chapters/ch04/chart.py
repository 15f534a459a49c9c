"""Draws the output of -stop-after=linear-scan as a chart, in Graphviz's language.

There is a column for each virtual register or, given the word `physical`, for each physical one.
"""

import re
import sys

COLOURS = ["#9ec5f0", "#f7c98b", "#a8dba8", "#d9b8e8", "#f4a9a8"]


def bar(holders: dict[int, tuple[str, str]], position: int) -> str:
    """One cell of a column. The first cell of each bar is labelled."""
    if position not in holders:
        return '<td width="48" height="11"></td>'
    name, colour = holders[position]
    label = name if holders.get(position - 1) != holders[position] else " "
    return f'<td width="48" bgcolor="{colour}"><font point-size="10">{label}</font></td>'


def main() -> None:
    dump = sys.stdin.read()
    columns: dict[str, dict[int, tuple[str, str]]] = {}
    intervals = re.findall(r"^(%v\d+): (.*) cost .* in (%r\d+)$", dump, re.MULTILINE)
    for (virtual, segments, physical), colour in zip(intervals, COLOURS):
        column = columns.setdefault(physical if "physical" in sys.argv else virtual, {})
        for start, end in re.findall(r"\[(\d+),(\d+)\)", segments):
            column.update(dict.fromkeys(range(int(start), int(end)), (virtual, colour)))

    print('digraph { chart [shape=plain, fontname="Helvetica", fontsize=12, label=<')
    print('<table border="0" cellspacing="0" cellpadding="0"><tr><td></td><td></td>')
    print("".join(f'<td width="10"></td><td><b>{name}</b></td>' for name in columns) + "</tr>")
    for number, indent, text in re.findall(r"^ +(\d+)( +)([^;\n]*)", dump, re.MULTILINE):
        text = text.replace(":gpr", "")
        text = f"<b>{text}</b>" if indent == " " else f"&#160; {text}"
        start = (f'<td rowspan="2" width="30">{number}</td>'
                 f'<td rowspan="2" align="left">{text}</td>')
        for position, cells in (int(number), start), (int(number) + 1, ""):
            bars = "".join("<td></td>" + bar(column, position) for column in columns.values())
            print(f"<tr>{cells}{bars}</tr>")
    print("</table>>] }")


main()
