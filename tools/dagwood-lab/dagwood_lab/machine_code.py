"""Runs the PowerPC code, in virtual registers, that chapter 3's compiler prints.

No assembler sees that code, so this is also what refuses an immediate that does not fit.
"""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple, Optional

from .simulation import ARITHMETIC, MASK, ORDERS, Fault, Machine, frame_address, signed

LINE = re.compile(r"^  (?:(%\w+)(?::\w+)? = )?([\w.]+)(?: (.*?))?(?: \(\w+\))?$", re.MULTILINE)
SIGNED, UNSIGNED, AMOUNT = range(-0x8000, 0x8000), range(0x10000), range(32)
# For each instruction whose last operand is an immediate: what fits.
FIELDS = {"li": SIGNED, "lis": SIGNED, "addi": SIGNED, "addis": SIGNED, "subfic": SIGNED,
          "mulli": SIGNED, "cmpwi": SIGNED, "cmplwi": UNSIGNED, "andi.": UNSIGNED,
          "andis.": UNSIGNED, "ori": UNSIGNED, "oris": UNSIGNED, "xori": UNSIGNED,
          "xoris": UNSIGNED, "slwi": AMOUNT, "srwi": AMOUNT, "srawi": AMOUNT}
AS_NODES = {"add": "add", "addi": "add", "addis": "add", "sub": "sub", "mullw": "mul",
            "mulli": "mul", "divw": "sdiv", "divwu": "udiv", "and": "and", "andi.": "and",
            "andis.": "and", "or": "or", "ori": "or", "oris": "or", "xor": "xor", "xori": "xor",
            "xoris": "xor", "slw": "shl", "slwi": "shl", "srw": "srl", "srwi": "srl",
            "sraw": "sra", "srawi": "sra"}
OTHERS: dict[str, Callable[..., int]] = {
    "COPY": int, "mr": int, "li": int, "lis": int, "li32": int, "UNDEF": int,
    "neg": operator.neg, "not": operator.invert, "andc": lambda x, y: int(x & ~y),
    "subfic": lambda x, y: int(y - x), "cntlzw": lambda x: 32 - int.bit_length(x),
    "rlwinm": lambda x, by, mask: int((x << by | x >> 32 - by) & mask),
}
FLAGS = "cr0"  # It holds -1, 0 or 1.


class Instruction(NamedTuple):
    """One line of a dump."""

    result: str
    name: str
    operands: list[str]


def parse(dump: str) -> dict[str, list[Instruction]]:
    """The instructions of each block, by its name."""
    pieces = re.split(r"^(bb\d+):.*\n", dump, flags=re.MULTILINE)
    return {name: [Instruction(result, mnemonic, rest.split(", ") if rest else [])
                   for result, mnemonic, rest in LINE.findall(text)]
            for name, text in zip(pieces[1::2], pieces[2::2])}


def real_instructions(dump: str) -> list[Instruction]:
    """The instructions, but for the copies and phis that allocation mostly removes."""
    return [each for block in parse(dump).values() for each in block
            if each.name not in ("COPY", "PHI")]


def most_live(dump: str) -> int:
    """The most virtual registers that any block needs at once, for the values that it reads."""
    most = 0
    for block in parse(dump).values():
        live: set[str] = set()
        for instruction in reversed(block):
            live.discard(instruction.result)
            live.update(re.findall(r"%v\d+", " ".join(instruction.operands)))
            most = max(most, len(live))
    return most


def check_fields(instruction: Instruction) -> None:
    """Raises a Fault if the instruction could not be encoded."""
    last = "".join(instruction.operands[-1:])
    # The frame is laid out later, and an offset into it is mended then.
    if found := re.fullmatch(r"\[%\w+ ([-+]) (\d+)\]", last):
        number, field = int(found[1] + found[2]), SIGNED
    elif instruction.name in FIELDS and not last.startswith("["):
        number, field = int(last), FIELDS[instruction.name]
    elif instruction.name == "rlwinm":
        mask = int(last) & MASK
        if mask == 0 or bin(mask ^ (mask << 1 | mask >> 31) & MASK).count("1") > 2:
            raise Fault(f"the mask of rlwinm has to be one run of ones, and {mask:#x} is not")
        number, field = int(instruction.operands[1]), AMOUNT
    else:
        return
    if number not in field:
        raise Fault(f"{instruction.name} takes a number from {field[0]} to {field[-1]}, and is "
                    f"given {number}")


def value_of(operand: str, machine: Machine) -> int:
    """A register, a number, a frame object, or an address that is a sum of those."""
    if operand.startswith("["):
        terms = operand.strip("[]").replace(" - ", " + -").split(" + ")
        return sum(value_of(term, machine) for term in terms) & MASK
    if operand.startswith("frame"):
        return frame_address(operand)
    return machine.read(operand) if operand.startswith("%") else int(operand) & MASK


def execute(name: str, inputs: list[int], machine: Machine) -> int:
    """Does what an instruction other than a branch does, and returns its result."""
    if name.rstrip(".").endswith("is"):
        inputs[-1] = inputs[-1] << 16 & MASK
    if name in AS_NODES:
        result = ARITHMETIC[AS_NODES[name]](*inputs) if len(inputs) == 2 else inputs[0]
        if name.endswith("."):
            machine.registers[FLAGS] = (signed(result) > 0) - (signed(result) < 0)
        return result
    if name in OTHERS:
        return OTHERS[name](*inputs)
    if name == "lwz":
        return machine.load(inputs[0])
    if name == "mfcr":
        return (0x80000000, 0x20000000, 0x40000000)[machine.read(FLAGS) + 1]
    if name.startswith("select_"):
        return inputs[0 if ORDERS[name[-2:]](machine.read(FLAGS), 0) else 1]
    if name == "stw":
        machine.store(inputs[1], inputs[0])
    elif name.startswith("cmp"):
        x, y = inputs if name.startswith("cmpl") else map(signed, inputs)
        machine.registers[FLAGS] = (x > y) - (x < y)
    else:
        raise Fault(f"{name} is not among the rows of Instructions.h")
    return 0


def run_block(block: list[Instruction], origin: str, machine: Machine) -> Optional[str]:
    """Runs a block that is entered from `origin`, and returns the next; None after a return."""
    machine.registers.update({result: machine.read(operands[operands.index(origin) - 1])
                              for result, name, operands in block if name == "PHI"})
    for result, name, operands in block:
        machine.step()
        if name == "blr":
            return None
        if name.startswith("b"):
            if name == "b" or ORDERS[name[1:]](machine.read(FLAGS), 0):
                return operands[0]
        elif name != "PHI":
            inputs = [value_of(each, machine) for each in operands]
            machine.registers[result] = execute(name, inputs, machine) & MASK
    raise Fault("a block ends with no branch")


def prepare(dump: str, _module: str) -> Callable[[Machine], None]:
    """What runs the one function of `dump`."""
    blocks = parse(dump)
    for instruction in real_instructions(dump):
        check_fields(instruction)

    def run(machine: Machine) -> None:
        machine.registers.update({f"%r{at}": each for at, each in enumerate(machine.arguments, 3)})
        origin, name = "", "bb0"
        while following := run_block(blocks[name], origin, machine):
            origin, name = name, following

    return run
