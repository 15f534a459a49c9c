"""What is counted in a compiler's output. Nothing that the compiler says of itself is believed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dagwood_cc.target import Target
from dagwood_cc.x86 import X86

from . import dags, machine_code

STRING = r'"(?:[^"\\\n]|\\.)*"'
# A comment, or a statement. Neither starts or ends inside a string.
PIECE = re.compile(rf'#.*|((?:{STRING}|[^;\n#"])+|".*)')
LABELS = re.compile(r"\s*(?:[\w.$]+:\s*)*")
# These add nothing to a section but padding that does nothing.
DECLARATION = re.compile(r"\.(?:file|loc|ident|globl|local|weak|hidden|protected|type|size|l?comm"
                         r"|cfi_\w+)(?:\s.*)?|\.p2align\s+\d+(?:\s*,\s*,\s*\d+)?")
DATA = re.compile(r"\.(?:byte|short|long|quad|octa|zero|ascii|asciz)\s.*")
SECTION = re.compile(r"\.text|\.data|\.bss|\.section\s.*")
DATA_SECTION = re.compile(r'\.data|\.bss|\.section\s+"?\.(?:rodata|[st]?data|[st]?bss|note)'
                          r'[\w.-]*"?(?:,"[awMST]*"(?:,@\w+(?:,\d+)?)?)?')
# These hide the end of a statement, repeat an instruction, enter the kernel or name the counters.
TRICK = re.compile(r"""['"\\]|/\*|\blab_(?:steps|accesses|saved)\b"""
                   r"|(?:^|\s)(?:rep\w{0,2}|int|sysenter|syscall|sc)(?:[\s/]|$)", re.IGNORECASE)
# An operand that is neither a register nor an immediate is in memory, unless it is jumped to.
X86_ACCESS = re.compile(r"push|pop|enter|leave|xlat|(?:lods|stos|scas|cmps|movs)[bwl]?$"
                        r"|(?!lea).*[(:]|(?!lea|j|call)[\w.]+\s(?:.*,)?\s*[^\s$%]")
ACCESS = {"x86": X86_ACCESS, "ppc32": re.compile(r"l[bhwfms]|st"),
          "riscv64": re.compile(r"f?[ls][bhwd]u?\s")}
# Neither mov nor lea changes the flags.
TALLY = """\
\tmovl %eax, lab_saved
\tmovl {counter}, %eax
\tleal 1(%eax), %eax
\tmovl %eax, {counter}
\tmovl lab_saved, %eax"""


class Statement(NamedTuple):
    """One instruction or directive."""

    labels: str
    text: str
    is_run: bool  # It is an instruction, or may become some.
    is_opaque: bool  # There is no telling how many.


def statements(assembly: str) -> Iterator[Statement]:
    """The statements of `assembly`. Data among the instructions would be run too."""
    is_in_code = True
    for piece in [each for each in PIECE.findall(assembly) if each]:
        text = LABELS.sub("", piece, count=1)
        labels, text = piece.removesuffix(text), text.rstrip()
        if SECTION.fullmatch(text):
            is_in_code = not DATA_SECTION.fullmatch(text)
        is_inert = not text or bool(SECTION.fullmatch(text) or DECLARATION.fullmatch(text)
                                    or (not is_in_code and DATA.fullmatch(text)))
        is_tricky = bool(TRICK.search(re.sub(STRING, "", text) if is_inert else text))
        yield Statement(labels, text, not is_inert,
                        is_tricky or (not is_inert and text.startswith(".")))


def instructions(assembly: str) -> list[str]:
    """The instructions of `assembly`."""
    return [each.text for each in statements(assembly) if each.is_run]


def uncountable(assembly: str) -> list[str]:
    """The statements that no count can be trusted with, such as code that is written as data."""
    return [each.text for each in statements(assembly) if each.is_opaque]


def is_access(instruction: str, target: Target) -> bool:
    """Whether `instruction` reads or writes memory."""
    return bool(ACCESS[target.name].match(instruction.lower()))


def accesses(assembly: str, target: Target) -> list[str]:
    """The instructions that read or write memory."""
    return [each for each in instructions(assembly) if is_access(each, target)]


def in_loops(assembly: str) -> str:
    """The statements from each label to the last branch back to it."""
    listed = list(statements(assembly))
    places = {label: at for at, each in enumerate(listed)
              for label in re.findall(r"[\w.$]+", each.labels)}
    inside = {line for at, each in enumerate(listed) if each.is_run
              for line in range(places.get(each.text.split()[-1], at + 1), at + 1)}
    return "\n".join(listed[line].text for line in sorted(inside))


def counted_code(unit: str, assembly: str) -> str:
    """The part of `assembly` in which `unit` is counted."""
    return in_loops(assembly) if unit.endswith("in loops") else assembly


def measure(unit: str, output: str, kind: str, target: Target) -> int:
    """How many of `unit` there are in what a compiler has printed, which is of that `kind`."""
    if kind == "dag":
        return dags.longest_chain(output)
    if kind == "machine code":
        return (machine_code.most_live(output) if unit == "live values"
                else len(machine_code.real_instructions(output)))
    code = counted_code(unit, output)
    return len(accesses(code, target) if unit.startswith("access") else instructions(code))


def with_tally(assembly: str) -> str:
    """X86 code that counts, in the driver's variables, the instructions and accesses it runs."""
    lines = []
    for each in statements(assembly):
        lines.append(each.labels)
        if each.is_run:
            lines.append(TALLY.format(counter="lab_steps"))
        if each.is_run and is_access(each.text, X86):
            lines.append(TALLY.format(counter="lab_accesses"))
        lines.append(each.text)
    return "\n".join(lines) + "\n"


def ir_instructions(module: str) -> int:
    """How many instructions there are in IR that dagwood-llc has printed."""
    return len(re.findall(r"^  [%a-z]", module, re.MULTILINE))
