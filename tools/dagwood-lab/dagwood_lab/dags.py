"""Runs the DAGs that chapter 2's compiler prints, for functions of words that have no phi.

A scheduler may put nodes in any order that their edges allow. So it is not enough that the printed
order gives the right result: where two accesses conflict, one has to depend on the other.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, Optional

from .simulation import ARITHMETIC, MASK, ORDERS, Fault, Machine, frame_address, signed

NODE = re.compile(r"  (t\d+): [\w, ]+ = (\w+)(?:<(.*)>)? ?(.*)")
# The entry and the root's handle come first, and then a node for each argument.
FIRST_ARGUMENT = 2


class Node(NamedTuple):
    """One line of a dump."""

    name: str
    op: str
    detail: str
    operands: list[str]
    above: set[str]  # Every node that it depends on.

    @property
    def is_access(self) -> bool:
        """Whether it is a load or a store."""
        return self.op in ("load", "store")

    def __str__(self) -> str:
        return f"{self.name} ({'volatile ' * ('volatile' in self.detail)}{self.op})"


def parse(dump: str) -> list[list[Node]]:
    """The nodes of each block, operands first."""
    blocks = []
    for text in re.split(r"^dag .*\n", dump, flags=re.MULTILINE)[1:]:
        nodes: dict[str, Node] = {}
        for name, op, detail, rest in NODE.findall(text):
            operands = [each.partition(":")[0] for each in rest.split(", ") if each]
            above = {each for operand in operands if operand in nodes
                     for each in (operand, *nodes[operand].above)}
            nodes[name] = Node(name, op, detail, operands, above)
        blocks.append(list(nodes.values()))
    return blocks


def longest_chain(dump: str) -> int:
    """The most loads and stores of one block that each wait for the one before."""
    longest = 0
    for block in parse(dump):
        depths: dict[str, int] = {}
        for node in block:
            depths[node.name] = node.is_access + max((depths.get(each, 0)
                                                      for each in node.operands), default=0)
        longest = max([longest, *depths.values()])
    return longest


def check_order(earlier: Node, there: int, node: Node, address: int) -> None:
    """Raises a Fault if two accesses conflict, and could be run the other way round."""
    if earlier.name in node.above:
        return
    if abs(there - address) < 4 and "store" in (earlier.op, node.op):
        raise Fault(f"{earlier} and {node} touch the same word, and no edge orders them")
    if "volatile" in earlier.detail and "volatile" in node.detail:
        raise Fault(f"no edge orders {earlier} and {node}")


def compute(node: Node, inputs: list[int], machine: Machine) -> int:
    """Does what `node` does, and returns its first result."""
    if node.op in ARITHMETIC:
        return ARITHMETIC[node.op](*inputs)
    if node.op == "setcc":
        return ORDERS[node.detail[-2:]](*(map(signed, inputs) if node.detail[0] == "s" else inputs))
    if node.op == "select":
        return inputs[1 if inputs[0] else 2]
    if node.op == "frame_index":
        return frame_address(node.detail)
    if node.op == "copy_from_reg":
        return machine.read(node.detail)
    if node.op == "load":
        return machine.load(inputs[1])
    if node.op == "store":
        machine.store(inputs[2], inputs[1])
    elif node.op == "copy_to_reg":
        machine.registers[node.detail] = inputs[1]
    elif node.op not in ("entry", "token_factor", "undef", "br", "brcond", "return"):
        raise Fault(f"{node} cannot be simulated: this lab keeps to words")
    return 0


def run_block(block: list[Node], machine: Machine) -> Optional[int]:
    """Runs one DAG, and returns the number of the next; None after a return."""
    values: dict[str, int] = {}
    accesses: list[tuple[Node, int]] = []
    inputs: list[int] = []
    for node in block:
        machine.step()
        inputs = [values[each] if each[0] == "t" else int(each, 0) & MASK for each in node.operands]
        if node.is_access:
            for earlier, there in accesses:
                check_order(earlier, there, node, inputs[-1])
            accesses.append((node, inputs[-1]))
        values[node.name] = compute(node, inputs, machine) & MASK
    last = block[-1]
    if last.op == "return":
        return None
    if last.op not in ("br", "brcond"):
        raise Fault(f"the root of a block is {last}, and not a branch or a return")
    return int(re.findall(r"\d+", last.detail)[last.op == "brcond" and not inputs[1]])


def words_in(ir_type: str) -> int:
    """How many scalars a type has, if it is made of words."""
    while array := re.search(r"\[(\d+) x ([^][]*)\]", ir_type):
        ir_type = ir_type.replace(array[0], f"{array[2]} " * int(array[1]))
    return len(re.findall(r"i32|ptr", ir_type))


def prepare(dump: str, module: str) -> Callable[[Machine], None]:
    """What runs the one function of `dump`."""
    blocks = parse(dump)
    wanted = sum(map(words_in, re.findall(r"(?:load|store) volatile (\{.*\}|\[.*\]|\w+)", module)))
    if (made := dump.count("volatile i32>")) != wanted:
        raise Fault(f"the IR has {wanted} volatile words to access, and the root depends on {made}")

    def run(machine: Machine) -> None:
        arguments = {f"t{at}": value for at, value in enumerate(machine.arguments, FIRST_ARGUMENT)}
        machine.registers.update({node.detail: arguments[node.name] for node in blocks[0]
                                  if node.name in arguments})
        number: Optional[int] = 0
        while number is not None:
            number = run_block(blocks[number], machine)

    return run
