"""What the two simulators share. They run what a compiler prints before it can print assembly."""

import operator
from collections.abc import Callable

from .calls import Call, Signature

MASK = 0xFFFFFFFF
# Where the memory of a call lies, and the first of the frame's objects, and how far apart they are.
MEMORY, FRAME, FRAME_STRIDE = 0x10000000, 0x70000000, 0x100000
MOST_STEPS = 20_000


class Fault(Exception):
    """The code does something that no right code would. The message says what."""


class Machine:
    """The registers and the big-endian memory of one call."""

    def __init__(self, signature: Signature, call: Call) -> None:
        self.call, self.steps = call, 0
        self.arguments = [value + MEMORY * (kind == "ptr")
                          for kind, value in zip(signature.parameters, call.arguments)]
        self.memory = dict(enumerate(call.memory, MEMORY))
        self.registers: dict[str, int] = {}

    def step(self) -> None:
        """Counts one step."""
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise Fault("it does not end")

    def read(self, register: str) -> int:
        """What is in a register."""
        if register not in self.registers:
            raise Fault(f"{register} is read, and nothing has written it")
        return self.registers[register]

    def load(self, address: int) -> int:
        """The word at `address`."""
        self._reach(address)
        return int.from_bytes(bytes(self.memory.get(address + at, 0xAB) for at in range(4)), "big")

    def store(self, address: int, word: int) -> None:
        """Puts `word` at `address`."""
        self._reach(address)
        self.memory.update(enumerate(word.to_bytes(4, "big"), address))

    def finish(self) -> Call:
        """The call, with its result and what it has left in memory."""
        memory = bytes(self.memory[MEMORY + at] for at in range(len(self.call.memory)))
        return self.call._replace(memory=memory, result=self.registers.get("%r3", 0))

    def _reach(self, address: int) -> None:
        if not (0 <= address - MEMORY <= len(self.call.memory) - 4 or FRAME <= address < 1 << 31):
            raise Fault(f"it touches the address {address:#x}, which is no object's")


def simulate(prepare: Callable[[str, str], Callable[[Machine], None]], output: str, module: str,
             signature: Signature, calls: tuple[Call, ...]) -> tuple[list[Call], str]:
    """The calls that finished, and what became of the next one."""
    finished: list[Call] = []
    try:
        run = prepare(output, module)
        for call in calls:
            run(machine := Machine(signature, call))
            finished.append(machine.finish())
    except Fault as fault:
        return finished, f"a fault: {fault!s:.300}"
    except (LookupError, TypeError, ValueError) as error:
        return finished, f"output that cannot be run ({error!r:.200})"
    return finished, ""


def signed(word: int) -> int:
    """A word, read as a signed number."""
    return (word & MASK ^ 0x80000000) - 0x80000000


def quotient(x: int, y: int) -> int:
    """Division as C has it."""
    if y == 0:
        raise Fault("it divides by zero")
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def frame_address(name: str) -> int:
    """The address of an object such as `frame2`."""
    return FRAME + FRAME_STRIDE * int(name.removeprefix("frame"))


# By the names of the DAG's nodes. The caller cuts the result to a word.
ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
    "udiv": quotient, "sdiv": lambda x, y: quotient(signed(x), signed(y)),
    "shl": lambda x, y: x << y % 64, "srl": lambda x, y: x >> y % 64,
    "sra": lambda x, y: signed(x) >> y % 64,
}
ORDERS: dict[str, Callable[[int, int], bool]] = {
    "eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "le": operator.le,
    "gt": operator.gt, "ge": operator.ge,
}
