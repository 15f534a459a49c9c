"""Spells instructions and collects them. It makes no choices."""

from collections.abc import Iterable, Sequence

from .datatypes import I1, POINTER, Type, Value, constant, integer


class Phi:
    """A phi whose arms may be added after the code that uses it."""

    def __init__(self, value: Value) -> None:
        self.value = value
        self.arms: list[str] = []

    def add(self, value: Value, block: str) -> None:
        """Adds the value that arrives from a block."""
        self.arms.append(f"[ {value.name}, %{block} ]")

    def __str__(self) -> str:
        return f"  {self.value.name} = phi {self.value.type} {', '.join(self.arms)}"


class Writer:
    """The body of one function."""

    def __init__(self, declarations: set[str]) -> None:
        self.declarations = declarations
        self.allocas: list[str] = []
        self.lines: list[object] = []
        self.block = "entry"
        self.names = 0

    def text(self, header: str) -> str:
        """The finished function."""
        return "\n".join([f"define {header} {{", "entry:", *self.allocas, *map(str, self.lines),
                          "}\n"])

    def label(self, stem: str) -> str:
        """A new name."""
        self.names += 1
        return f"{stem}{self.names}"

    def register(self, type: Type) -> Value:
        """A new register."""
        return Value(type, self.label("%v"))

    def start(self, label: str) -> None:
        """Starts a block."""
        self.lines.append(f"{label}:")
        self.block = label

    def line(self, text: str) -> None:
        """Adds an instruction that has no result."""
        self.lines.append("  " + text)

    def value(self, type: Type, text: str) -> Value:
        """Adds an instruction, and returns its result."""
        result = self.register(type)
        self.line(f"{result.name} = {text}")
        return result

    def phi(self, type: Type, arms: Iterable[tuple[Value, str]] = ()) -> Phi:
        """Adds a phi."""
        phi = Phi(self.register(type))
        for value, block in arms:
            phi.add(value, block)
        self.lines.append(phi)
        return phi

    def jump(self, label: str) -> None:
        """Ends a block with one successor."""
        self.line(f"br label %{label}")

    def branch(self, condition: Value, if_true: str, if_false: str) -> None:
        """Ends a block with two successors."""
        self.line(f"br {condition}, label %{if_true}, label %{if_false}")

    def binary(self, opcode: str, left: Value, right: Value) -> Value:
        """Adds an operator. The opcode may end in flags."""
        return self.value(left.type, f"{opcode} {left}, {right.name}")

    def immediate(self, opcode: str, left: Value, number: int) -> Value:
        """Adds an operator whose right operand is a number."""
        return self.binary(opcode, left, constant(left.type, number))

    def compare(self, test: str, left: Value, right: Value) -> Value:
        """Adds a comparison, such as `icmp ult`."""
        return self.value(left.type.with_lane(I1), f"{test} {left}, {right.name}")

    def select(self, condition: Value, if_true: Value, if_false: Value) -> Value:
        """Adds a select."""
        return self.value(if_true.type, f"select {condition}, {if_true}, {if_false}")

    def cast(self, opcode: str, value: Value, type: Type) -> Value:
        """Adds a conversion."""
        return self.value(type, f"{opcode} {value} to {type}")

    def resize(self, value: Value, width: int, extension: str = "zext") -> Value:
        """Truncates or extends each lane, if it has another width."""
        if width == value.type.lane.width:
            return value
        opcode = "trunc" if width < value.type.lane.width else extension
        return self.cast(opcode, value, value.type.with_lane(integer(width)))

    def part(self, whole: Value, index: int) -> Value:
        """One lane, element or field."""
        text = f"extractelement {whole}, i32" if whole.type.is_vector else f"extractvalue {whole},"
        return self.value(whole.type.parts[index], f"{text} {index}")

    def with_part(self, whole: Value, index: int, part: Value) -> Value:
        """A copy in which one lane, element or field is replaced."""
        if whole.type.is_vector:
            return self.value(whole.type, f"insertelement {whole}, {part}, i32 {index}")
        return self.value(whole.type, f"insertvalue {whole}, {part}, {index}")

    def intrinsic(self, name: str, result: Type, arguments: Sequence[Value],
                  overloads: Sequence[Type] = ()) -> Value:
        """Calls an intrinsic, which by default is named for the type of its first argument."""
        suffixes = [type.suffix for type in overloads or [arguments[0].type]]
        callee = f"{result} @llvm.{name}.{'.'.join(suffixes)}"
        types = ", ".join(str(argument.type) for argument in arguments)
        self.declarations.add(f"declare {callee}({types})")
        return self.value(result, f"call {callee}({', '.join(map(str, arguments))})")

    def alloca(self, type: object) -> Value:
        """A stack slot. It is made in the entry block, so loops do not make the stack grow."""
        slot = self.register(POINTER)
        self.allocas.append(f"  {slot.name} = alloca {type}")
        return slot

    def address(self, element: object, base: Value, *indices: object) -> Value:
        """Adds a getelementptr. `element` may begin with `inbounds`."""
        operands = ", ".join(map(str, [element, base, *indices]))
        return self.value(POINTER, f"getelementptr {operands}")

    def load(self, type: Type, address: Value, ending: str = "") -> Value:
        """Adds a load. `ending` may give an alignment."""
        return self.value(type, f"load {type}, {address}{ending}")

    def store(self, value: Value, address: Value, ending: str = "") -> None:
        """Adds a store. `ending` may give an alignment."""
        self.line(f"store {value}, {address}{ending}")
