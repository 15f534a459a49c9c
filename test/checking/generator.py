"""Makes small functions of IR from the lines of patterns.txt, which says how to read them.

A seed gives one function for each line as it stands, and then some in which lines are nested.
"""

import random
import re
from pathlib import Path
from typing import NamedTuple, Optional, Union

Expression = Union[str, list["Expression"]]

NESTED_FUNCTIONS = 30
CONVERSIONS = "zext sext trunc bitcast sitofp uitofp fptosi fptoui".split()
INTRINSICS = "smin smax umin umax abs ctpop ctlz cttz bswap fshl fshr fabs fmuladd".split()


class Pattern(NamedTuple):
    """One line of patterns.txt."""

    types: list[str]
    expression: Expression


def type_named(word: str) -> str:
    """The IR type that a pattern means by `word`."""
    return f"i{word}" if word.isdigit() else word


def read_patterns() -> list[Pattern]:
    """Every line of patterns.txt."""
    patterns = []
    for line in Path(__file__).with_name("patterns.txt").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        types, _, text = line.partition(": ")
        open_lists: list[list[Expression]] = [[]]
        for word in re.findall(r"[()]|[^\s()]+", text):
            if word == "(":
                open_lists.append([])
            elif word == ")":
                closed = open_lists.pop()
                open_lists[-1].append(closed)
            else:
                open_lists[-1].append(word)
        patterns.append(Pattern([type_named(word) for word in types.split("|")], open_lists[0][0]))
    return patterns


def boundary_constant(chance: random.Random, bits: int) -> int:
    """A number at or beside a power of two, or its negation, or now and then any number."""
    if chance.random() < 0.1:
        return chance.getrandbits(bits)
    exponent = chance.choice([0, 1, 7, 8, 15, 16, 31, 32, bits - 1, bits - 1, bits])
    return chance.choice([1, 1, -1]) * (1 << exponent) + chance.choice([-1, -1, 0, 0, 1])


class Function:
    """One function, as it is written. The `nestable` patterns may stand for its arguments."""

    def __init__(self, chance: random.Random, nestable: list[Pattern]) -> None:
        self.chance = chance
        self.nestable = nestable
        self.parameters = ["ptr %p", "ptr %q", "ptr %kept"]
        self.lines: list[str] = []
        self.declarations: set[str] = set()
        self.kept: list[str] = []
        self.words: dict[tuple[str, str], str] = {}
        self.main_type = ""
        self.is_variadic = False

    def text(self, name: str, pattern: Pattern) -> str:
        """The definition of a function that computes `pattern`."""
        kind = self.chance.choice(pattern.types)
        result = self.instance(pattern, kind)
        body = [*self.lines, *(f"store volatile {value}, ptr %kept" for value in self.kept),
                f"ret {kind} {result}"]
        parameters = ", ".join(self.parameters + ["..."] * self.is_variadic)
        return (f"define {kind} @{name}({parameters}) {{\n"
                + "".join(f"{line}\n" if line.endswith(":") else f"  {line}\n" for line in body)
                + "}\n")

    def instance(self, pattern: Pattern, kind: str) -> str:
        """A value of `pattern`, at the type `kind`."""
        outer, self.main_type = self.main_type, kind
        result = self.value(pattern.expression, kind)
        self.main_type = outer
        return result

    def pick(self, word: Expression) -> str:
        """One of the alternatives in `word`."""
        return self.chance.choice(str(word).split("|"))

    def emit(self, instruction: str) -> str:
        """Adds an instruction, and returns the name of its result."""
        self.lines.append(f"%t{len(self.lines)} = {instruction}")
        return f"%t{len(self.lines) - 1}"

    def typed(self, expression: Expression, kind: str) -> str:
        """A value with its type in front."""
        return f"{kind} {self.value(expression, kind)}"

    def value(self, expression: Expression, kind: str) -> str:
        """A value of type `kind`. A word stands for the same one throughout the function."""
        if isinstance(expression, list):
            head, _, source = str(expression[0]).partition(":")
            source = type_named(self.pick(source)) or self.main_type
            operation, operands = self.pick(head), expression[1:]
            effect = self.effect(operation, operands, kind, source)
            return self.computation(operation, operands, kind, source) if effect is None else effect
        if (expression, kind) not in self.words:
            word = self.pick(expression)
            self.words[expression, kind] = (self.leaf(word, kind) if word == expression
                                            else self.value(word, kind))
        return self.words[expression, kind]

    def leaf(self, word: str, kind: str) -> str:
        """What `word` stands for, the first time that it is met."""
        if kind == "ptr":
            return word if word.startswith("@") else f"%{word}"
        if word in ("x", "y", "z"):
            return self.argument(kind)
        if not kind.startswith("i"):
            return self.chance.choice(["0.0", "-0.0", "1.5", "0x7FF0000000000000"])
        bits = int(kind[1:])
        if word in ("c", "d"):
            number = boundary_constant(self.chance, bits)
        elif word in ("n", "m"):
            number = self.chance.choice([1, bits // 2, bits - 1, self.chance.randrange(bits)])
        elif word == "power":
            number = 1 << self.chance.randrange(bits)
        elif word in ("rest", "top"):
            number = bits - (int(self.value("n", kind)) if word == "rest" else 1)
        else:
            number = int(word)
        return str(number % (1 << bits))

    def argument(self, kind: str) -> str:
        """A new parameter, or the value of another pattern."""
        fitting = [pattern for pattern in self.nestable if kind in pattern.types]
        if fitting and self.chance.random() < 0.7:
            nestable, self.nestable = self.nestable, []
            result = self.instance(self.chance.choice(fitting), kind)
            self.nestable = nestable
            return result
        self.parameters.append(f"{kind} %a{len(self.parameters)}")
        return self.parameters[-1].split()[1]

    def effect(self, operation: str, operands: list[Expression], kind: str,
               source: str) -> Optional[str]:
        """Carries out an operation on memory or control. Its result is empty if it has none."""
        if operation in ("do", "drop"):
            first = self.value(operands[0], self.main_type)
            if first and operation == "do":
                self.kept.append(f"{self.main_type} {first}")
            return self.value(operands[1], kind)
        if operation in ("load", "volatile"):
            volatile = "volatile " if operation == "volatile" else ""
            return self.emit(f"load {volatile}{kind}, {self.typed(operands[0], 'ptr')}")
        if operation == "store":
            stored = self.typed(operands[0], source)
            self.lines.append(f"store {stored}, {self.typed(operands[1], 'ptr')}")
        elif operation == "branch":
            condition, label = self.typed(operands[0], "i1"), f"b{len(self.lines)}"
            self.lines += [f"br {condition}, label %{label}.yes, label %{label}", f"{label}.yes:",
                           "store volatile i8 1, ptr %kept", f"br label %{label}", f"{label}:"]
        elif operation == "va_start":
            self.declarations.add("declare void @llvm.va_start.p0(ptr)")
            self.lines.append(f"call void @llvm.va_start.p0({self.typed(operands[0], 'ptr')})")
            self.is_variadic = True
        else:
            return None
        return ""

    def computation(self, operation: str, operands: list[Expression], kind: str,
                    source: str) -> str:
        """The result of an operation that has no effects."""
        if operation in CONVERSIONS:
            value = self.value(operands[0], source)
            return value if source == kind else self.emit(f"{operation} {source} {value} to {kind}")
        if operation in ("icmp", "fcmp"):
            left, right = self.typed(operands[1], source), self.value(operands[2], source)
            return self.emit(f"{operation} {self.pick(operands[0])} {left}, {right}")
        if operation == "select":
            parts = map(self.typed, operands, ["i1", kind, kind])
            return self.emit(f"select {', '.join(parts)}")
        if operation == "offset":
            parts = map(self.typed, operands, ["ptr", "i32"])
            return self.emit(f"getelementptr i8, {', '.join(parts)}")
        if operation in INTRINSICS:
            return self.call(operation, [self.typed(operand, kind) for operand in operands], kind)
        values = ", ".join(self.value(operand, kind) for operand in operands)
        return self.emit(f"{operation} {kind} {values}")

    def call(self, intrinsic: str, arguments: list[str], kind: str) -> str:
        """The result of an intrinsic."""
        if intrinsic in ("abs", "ctlz", "cttz"):
            arguments.append("i1 false")
        name = f"@llvm.{intrinsic}.{ {'float': 'f32', 'double': 'f64'}.get(kind, kind)}"
        types = ", ".join(argument.split()[0] for argument in arguments)
        self.declarations.add(f"declare {kind} {name}({types})")
        return self.emit(f"call {kind} {name}({', '.join(arguments)})")


def module_text(seed: int, share: slice = slice(None)) -> str:
    """The module with this seed, or a share of its functions. It suits either target."""
    patterns = read_patterns()
    outer = random.Random(seed).sample(patterns, NESTED_FUNCTIONS)
    parts, declarations = ["@g = global [4 x i32] zeroinitializer\n"], set()
    for number, pattern in list(enumerate(patterns + outer))[share]:
        # With a stream of its own, a function stays the same when another line is edited.
        function = Function(random.Random(f"{seed} {pattern}"),
                            patterns if number >= len(patterns) else [])
        parts.append(function.text(f"f{number}", pattern))
        declarations |= function.declarations
    return "\n".join([*parts, *sorted(declarations), ""])
