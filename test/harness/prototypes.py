"""Writes random C functions and their callers. Each side checks every value that it receives."""

import random
from collections.abc import Iterator
from typing import NamedTuple

# What `wrongPart` holds after a call: 0, the number of an argument, or one of these.
WRONG_RESULT = 100
WRONG_KEPT_VALUE = 101

INTEGER_RANGES = {
    "_Bool": (0, 1), "signed char": (-2**7, 2**7 - 1), "unsigned char": (0, 2**8 - 1),
    "short": (-2**15, 2**15 - 1), "unsigned short": (0, 2**16 - 1), "int": (1 - 2**31, 2**31 - 1),
    "unsigned": (0, 2**32 - 1), "long long": (1 - 2**63, 2**63 - 1), "Pointer": (0, 2**32 - 1)}
SIGNIFICANT_BITS = {"float": 24, "double": 53, "long double": 64}
# What only a 64-bit target has, and how many random bits each is given.
WIDE_WORD_TYPES = {"__int128": 127, "__float128": 113, "_Float16": 11}
COMPLEX = [f"_Complex {part}" for part in [*SIGNIFICANT_BITS, "signed char", "short", "int"]]
SCALARS = [*INTEGER_RANGES, *SIGNIFICANT_BITS, *COMPLEX]
# The types that the default argument promotions leave alone.
PROMOTED = ["int", "unsigned", "long long", "Pointer", "double", "long double", *COMPLEX]

PRELUDE = """#include <stdarg.h>
#define PAIR(type, real, imaginary) ({ type z; __real__ z = real; __imag__ z = imaginary; z; })
typedef char *Pointer;
extern int wrongPart;
extern volatile int keptIntegers[4];
extern volatile double keptReals[2];
"""


class Datum(NamedTuple):
    """A value of some type: for each scalar in it, the path to the scalar and its value."""

    type: str
    leaves: list[tuple[str, str]]

    def define(self, name: str) -> str:
        """Declares a variable that holds the value."""
        assignments = (f" {name}{path} = {value};" for path, value in self.leaves)
        return f"  {self.type} {name};{''.join(assignments)}"

    def check(self, name: str, part: int) -> str:
        """Reports `part` unless the variable holds the value."""
        differs = " || ".join(f"{name}{path} != {value}" for path, value in self.leaves)
        return f"  if ({differs}) wrongPart = {part};"


class Batch:
    """The two C files for one seed."""

    def __init__(self, seed: int, count: int, without: list[str], word_bits: int) -> None:
        self.scalars = [name for name in SCALARS if not name.endswith(tuple(without))]
        self.promoted = [name for name in PROMOTED if not name.endswith(tuple(without))]
        if word_bits == 64:
            self.scalars += WIDE_WORD_TYPES
            self.promoted += ["__int128", "__float128"]
        self.random = random.Random(seed)
        self.structs: list[str] = []
        self.prototypes: list[str] = []
        self.callers: list[str] = []
        self.callees: list[str] = []
        for _ in range(count):
            self.add_function()
        table = "".join(f"call{index}, " for index in range(count))
        self.callers.append(f"void (*const callers[])(void) = {{{table}0}};")

    def text(self, definitions: list[str]) -> str:
        """A file with the callers or the callees."""
        declarations = [f"{prototype};" for prototype in self.prototypes]
        return "\n".join([PRELUDE, *self.structs, *declarations, *definitions, ""])

    def scalar(self, name: str) -> Datum:
        """A random value that the type holds exactly."""
        if name in COMPLEX:
            parts = (self.scalar(name.removeprefix("_Complex ")).leaves[0][1] for _ in range(2))
            return Datum(name, [("", f"PAIR({name}, {', '.join(parts)})")])
        if name in INTEGER_RANGES:
            number = self.random.randint(*INTEGER_RANGES[name])
            return Datum(name, [("", f"({name}){number}LL")])
        if name in WIDE_WORD_TYPES:
            high, low = divmod(self.random.getrandbits(WIDE_WORD_TYPES[name]), 2**64)
            return Datum(name, [("", f"({name})((__int128){high}ULL << 64 | {low}ULL)")])
        digits = self.random.getrandbits(SIGNIFICANT_BITS[name])
        return Datum(name, [("", f"({name}){self.random.choice('+-')}{digits:#x}p-12L")])

    def struct(self, depth: int = 0) -> Datum:
        """A value of a new struct type, which may hold arrays and other structs."""
        fields, leaves = [], []
        for index in range(self.random.choice([1, 1, 2, 2, 3, 5])):
            kind = self.random.random()
            name = self.random.choice(self.scalars)
            if kind < 0.2:
                length = self.random.randint(1, 9)
                fields.append(f"{name} f{index}[{length}];")
                leaves += [(f".f{index}[{at}]", self.scalar(name).leaves[0][1])
                           for at in range(length)]
            else:
                field = self.struct(depth + 1) if kind < 0.3 and depth < 2 else self.scalar(name)
                fields.append(f"{field.type} f{index};")
                leaves += [(f".f{index}{path}", value) for path, value in field.leaves]
        name = f"struct S{len(self.structs)}"
        packing = " __attribute__((packed))" if self.random.random() < 0.1 else ""
        self.structs.append(f"{name} {{ {' '.join(fields)} }}{packing};")
        return Datum(name, leaves)

    def data(self, count: int, names: list[str]) -> list[Datum]:
        """Random values. Drawing on a few types at a time is what exhausts their registers."""
        favourites = self.random.choices(names, k=self.random.randint(1, 5))
        return [self.struct() if self.random.random() < 0.15
                else self.scalar(self.random.choice(favourites)) for _ in range(count)]

    def add_function(self) -> None:
        """Adds one signature, with its caller and its callee."""
        index = len(self.prototypes)
        fixed = self.data(self.random.randint(0, 14), self.scalars)
        extra = []
        if self.random.random() < 0.3:
            fixed += self.data(1, self.promoted)  # va_start needs a promoted type before the dots.
            extra = self.data(self.random.randint(1, 12), self.promoted)
        result, = self.data(1, self.scalars)
        parameters = [f"{datum.type} a{at}" for at, datum in enumerate(fixed, 1)]
        listed = ", ".join([*parameters, "..."] if extra else parameters) or "void"
        self.prototypes.append(f"{result.type} function{index}({listed})")
        self.callees += [self.prototypes[-1] + " {", *callee_body(fixed, extra, result), "}"]
        self.callers += [f"void call{index}(void) {{",
                         *caller_body(f"function{index}", fixed + extra, result), "}"]


def callee_body(fixed: list[Datum], extra: list[Datum], result: Datum) -> Iterator[str]:
    """Checks the arguments, then spoils them: they are the callee's own copies."""
    if extra:
        yield f"  va_list list; va_start(list, a{len(fixed)});"
        for at, datum in enumerate(extra, len(fixed) + 1):
            yield f"  {datum.type} a{at} = va_arg(list, {datum.type});"
        yield "  va_end(list);"
    for at, datum in enumerate(fixed + extra, 1):
        yield datum.check(f"a{at}", at)
        if datum.type.startswith("struct"):
            yield f"  *(volatile char *)&a{at} ^= 1;"
    yield result.define("result")
    yield "  return result;"


def caller_body(function: str, arguments: list[Datum], result: Datum) -> Iterator[str]:
    """Checks the result, and that the call left the caller's values alone."""
    kept = {f"i{at}": f"keptIntegers[{at}]" for at in range(4)}
    kept.update({f"r{at}": f"keptReals[{at}]" for at in range(2)})
    for name, source in kept.items():
        yield f"  {'int' if name[0] == 'i' else 'double'} {name} = {source};"
    for at, datum in enumerate(arguments, 1):
        yield datum.define(f"a{at}")
    names = ", ".join(f"a{at}" for at in range(1, len(arguments) + 1))
    yield f"  {result.type} result = {function}({names});"
    yield result.check("result", WRONG_RESULT)
    for at, datum in enumerate(arguments, 1):
        yield datum.check(f"a{at}", WRONG_KEPT_VALUE)
    yield Datum("", [(name, source) for name, source in kept.items()]).check("", WRONG_KEPT_VALUE)
