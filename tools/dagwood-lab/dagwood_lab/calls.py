"""The calls that are made to a function under test, in the records that driver.c reads."""

import functools
import random
import re
import struct
from typing import NamedTuple

from dagwood_cc.target import Target

from .sandbox import Miss

MEMORY_BYTES = 32
MAX_ARGUMENTS = 4
WIDTHS = {"i8": 8, "i16": 16, "i32": 32, "i64": 64, "ptr": 32, "void": 0}


class Call(NamedTuple):
    """One call. A pointer is an offset into `memory`, which is all that the function may touch."""

    arguments: tuple[int, ...]
    memory: bytes
    result: int = 0
    steps: int = 0  # These two are counted only by code that has a tally.
    accesses: int = 0


class Signature(NamedTuple):
    """The types of a function, as IR spells them."""

    result: str
    parameters: tuple[str, ...]

    def definitions(self) -> list[str]:
        """The flags that fit driver.c to such a function."""
        spellings = {"i64": "u64", "ptr": "void *", "void": "void"}
        types = ", ".join(spellings.get(each, "u32") for each in self.parameters) or "void"
        arguments = ", ".join(f"{'call.memory + ' if each == 'ptr' else ''}call.arguments[{index}]"
                              for index, each in enumerate(self.parameters))
        return [f"-DPROTOTYPE={spellings.get(self.result, 'u32')} lab_entry({types})",
                f"-DCALL={'call.result = ' * (self.result != 'void')}lab_entry({arguments})"]

    def show_input(self, name: str, call: Call) -> str:
        """A call as C would write it."""
        arguments = ", ".join(f"memory + {value}" if each == "ptr" else hex(value)
                              for each, value in zip(self.parameters, call.arguments))
        memory = f", where memory is {call.memory.hex(' ')}" if "ptr" in self.parameters else ""
        return f"{name}({arguments}){memory}"

    def show_output(self, call: Call) -> str:
        """All that a caller can see of what a call did."""
        result = hex(call.result % (1 << WIDTHS[self.result])) if self.result != "void" else "void"
        return result + (f", and memory is {call.memory.hex(' ')}"
                         if "ptr" in self.parameters else "")


def signature_of(module: str, name: str) -> Signature:
    """The signature of the function `name`, if the driver can call it."""
    found = re.search(rf"^define[^@\n]* (\S+) @{re.escape(name)}\(([^)]*)\)", module, re.MULTILINE)
    if found:
        parameters = tuple(each.split()[0] for each in found[2].split(",") if each.strip())
        if {found[1], *parameters} <= WIDTHS.keys() and found[1] != "ptr" \
                and len(parameters) <= MAX_ARGUMENTS:
            return Signature(found[1], parameters)
    raise Miss(f"cannot call @{name}: it must take at most {MAX_ARGUMENTS} of i8, i16, i32, i64 "
               "and ptr, and return one of those integers or void")


def awkward_number(chance: random.Random, width: int) -> int:
    """Mistakes hide near zero, near powers of two and near their negations."""
    power = 1 << chance.randrange(width)
    number = chance.choice((chance.randrange(3), chance.randrange(70), power, power, power - 1,
                            power + 1, chance.randrange(power), chance.getrandbits(width),
                            chance.getrandbits(width)))
    return (-number if chance.random() < 0.3 else number) % (1 << width)


@functools.cache
def calls_for(signature: Signature, count: int) -> tuple[Call, ...]:
    """The same `count` calls every time. Pointers are aligned to 4, and often overlap."""
    chance = random.Random(1)
    return tuple(
        Call(tuple(chance.choice((0, 4, 8)) if each == "ptr" else
                   awkward_number(chance, WIDTHS[each]) for each in signature.parameters),
             chance.randbytes(MEMORY_BYTES))
        for _ in range(count))


def record_format(target: Target) -> struct.Struct:
    """The layout of the driver's one variable."""
    byte_order = ">" if target.name == "ppc32" else "<"
    return struct.Struct(f"{byte_order}{MAX_ARGUMENTS}QQII{MEMORY_BYTES}s")


@functools.cache
def pack(calls: tuple[Call, ...], target: Target) -> bytes:
    """The driver's input."""
    record = record_format(target)
    return b"".join(
        record.pack(*(call.arguments + (0,) * MAX_ARGUMENTS)[:MAX_ARGUMENTS], 0, 0, 0, call.memory)
        for call in calls)


def unpack(output: bytes, target: Target) -> list[Call]:
    """The calls that the driver finished."""
    record = record_format(target)
    whole = output[:len(output) - len(output) % record.size]
    return [Call(tuple(arguments), memory, result, steps, accesses)
            for *arguments, result, steps, accesses, memory in record.iter_unpack(whole)]
