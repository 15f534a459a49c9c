"""What is counted in a compiler's output. Nothing that the compiler says of itself is believed."""

import re

from dagwood_cc.target import Target
from dagwood_cc.x86 import X86

LABEL = re.compile(r"\s*(?:[\w.$]+:\s*)*")
# An operand that is neither a register nor an immediate is in memory, unless it is jumped to.
X86_ACCESS = re.compile(r"push|pop|(?!lea).*\(|(?!lea|j|call)\w+\s(?:.*,)?\s*[^\s$%]")
POWERPC_ACCESS = re.compile(r"l[bhwfm]|st")
# Neither mov nor lea changes the flags.
TALLY = """\
\tmovl %eax, lab_saved
\tmovl {counter}, %eax
\tleal {amount}(%eax), %eax
\tmovl %eax, {counter}
\tmovl lab_saved, %eax"""


def instructions(assembly: str) -> list[str]:
    """The instructions of `assembly`. Data among them would be run too, so it counts."""
    statements = (LABEL.sub("", each, 1).strip()
                  for each in re.split(r"[\n;]", re.sub(r"#.*", "", assembly)))
    return [each for each in statements if re.match(r"[^.]|\.(byte|short|long)", each)]


def accesses(assembly: str, target: Target) -> list[str]:
    """The instructions that read or write memory."""
    pattern = X86_ACCESS if target == X86 else POWERPC_ACCESS
    return [each for each in instructions(assembly) if pattern.match(each)]


def with_tally(assembly: str) -> str:
    """X86 code that counts, in the driver's variables, the instructions and accesses it runs."""
    lines = []
    for line in assembly.splitlines():
        code = LABEL.sub("", line, 1)
        lines.append(line.removesuffix(code))
        if not code.startswith("."):
            lines += [TALLY.format(counter=counter, amount=len(counted)) for counter, counted in
                      (("lab_steps", instructions(code)), ("lab_accesses", accesses(code, X86)))
                      if counted]
        lines.append(code)
    return "\n".join(lines) + "\n"


def ir_instructions(module: str) -> int:
    """How many instructions there are in IR that dagwood-llc has printed."""
    return len(re.findall(r"^  [%a-z]", module, re.MULTILINE))
