"""Steps that invent a function and call it. Nothing is recursive."""

from typing import NamedTuple, Optional

from .datatypes import (DOUBLE, FLOAT, I1, I8, I16, I32, I64, POINTER, Kind, Type, Value,
                        random_aggregate)
from .function import MAX_DEPTH, Function, Step


class Parameter(NamedTuple):
    """A parameter or a result. With `byval` or `sret`, `type` is what the pointer points to."""

    type: Type
    attribute: str = ""

    @property
    def in_memory(self) -> bool:
        """Whether a pointer stands for the value."""
        return self.attribute in ("byval", "sret")

    def spell(self, name: str = "") -> str:
        """The parameter as a definition or a call writes it."""
        if self.in_memory:
            return f"ptr {self.attribute}({self.type}) {name}"
        return " ".join(filter(None, [str(self.type), self.attribute, name]))


class Signature(NamedTuple):
    """All that a caller has to know. A result in memory is passed before the parameters."""

    name: str
    convention: str
    result: Parameter
    parameters: list[Parameter]
    extras: Optional[list[Type]] = None  # What a variadic function reads after its parameters.

    @property
    def passed(self) -> list[Parameter]:
        """The parameters, with the hidden one."""
        return [self.result] * self.result.in_memory + self.parameters

    @property
    def prefix(self) -> str:
        """The convention and the result."""
        result = "void" if self.result.in_memory else f"{self.result.attribute} {self.result.type}"
        return f"{self.convention} {result.strip()}".strip()

    def spell(self, values: list[Value]) -> list[str]:
        """Parameters or arguments, with their attributes."""
        return [parameter.spell(value.name) for parameter, value in zip(self.passed, values)]


def random_parameter(code: Function, in_memory: str, simple: bool = False) -> Parameter:
    """A parameter, or a result. `in_memory` is the attribute that makes it a pointer."""
    if not simple and code.chance(0.15):
        return Parameter(random_aggregate(code.random, code.module.packed_bits), in_memory)
    type = code.random.choice([I1, I8, I16, I32, I32, I64, I64, FLOAT, DOUBLE, DOUBLE, POINTER])
    if not simple and code.chance(0.8):
        type = code.any_type()
    if type.kind is Kind.INTEGER and code.chance(0.6 if type.width < 32 else 0.15):
        return Parameter(type, code.one_of("signext zeroext"))
    return Parameter(type)


def random_signature(code: Function) -> Signature:
    """A few parameters of any type, or enough simple ones to use up the registers."""
    many = code.chance(0.25)
    count = code.random.randint(7, 18) if many else code.random.randint(0, 4)
    parameters = [random_parameter(code, "byval", many and code.chance(0.9)) for _ in range(count)]
    signature = Signature(code.label(f"{code.name}.callee"), code.random.choice(["", "fastcc"]),
                          random_parameter(code, "sret"), parameters)
    if code.chance(0.8):
        return signature
    extras = code.random.choices([I32, I64, DOUBLE, DOUBLE, POINTER], k=code.random.randint(1, 14))
    return signature._replace(convention="", extras=extras)


def write_call(code: Function, signature: Signature, arguments: list[Value],
               marker: str = "") -> Optional[Value]:
    """Adds a call, direct or through a pointer, and returns the result if it is in registers."""
    spelled, prefix = signature.spell(arguments), signature.prefix
    if signature.extras is not None:
        spelled += [str(code.operand(type)) for type in signature.extras]
        types = ["ptr" if each.in_memory else str(each.type) for each in signature.passed]
        prefix += f" ({', '.join([*types, '...'])})"
    callee = Value(POINTER, f"@{signature.name}")
    if code.chance(0.15):
        callee = code.hidden(callee)
    text = f"{marker}call {prefix} {callee.name}({', '.join(spelled)})"
    if not signature.result.in_memory:
        return code.value(signature.result.type, text)
    code.line(text)
    return None


def read_extras(code: Function, types: list[Type]) -> None:
    """Reads variadic arguments, perhaps going on with a copy of the list."""
    lists = [code.alloca("[3 x ptr]")]  # No va_list is larger.
    code.line(f"call void @llvm.va_start.p0({lists[0]})")
    for type in types:
        if code.chance(0.05):
            lists.append(code.alloca("[3 x ptr]"))
            code.line(f"call void @llvm.va_copy.p0({lists[-1]}, {lists[-2]})")
        code.offer(code.value(type, f"va_arg {lists[-1]}, {type}"))
    for each in lists:
        code.line(f"call void @llvm.va_end.p0({each})")


def tail_callee(code: Function, signature: Signature) -> Signature:
    """A function with the same result. Its arguments often need just the caller's stack space."""
    parameters = [each for each in signature.parameters if not each.in_memory]
    code.random.shuffle(parameters)
    if code.chance(0.4):
        parameters = parameters[1:] + [random_parameter(code, "byval", simple=True)
                                       for _ in range(code.random.randint(0, 2))]
    return signature._replace(name=f"{signature.name}.tail", parameters=parameters, extras=None)


def define(caller: Function, signature: Signature, depth: int) -> None:
    """Writes a function that observes its arguments, then returns or makes a tail call."""
    code = Function(caller.module, signature.name, caller.steps, depth)
    received = [code.register(POINTER if each.in_memory else each.type)
                for each in signature.passed]
    onward = tail_callee(code, signature) if depth < MAX_DEPTH and code.chance(0.35) else None
    with code.scope():
        for parameter, value in zip(signature.passed, received):
            if parameter.attribute == "byval":
                code.offer(code.load(parameter.type, value, ", align 1"))
                code.store(code.operand(parameter.type), value, ", align 1")
            elif not parameter.in_memory:
                code.offer(value)
        if signature.extras is not None:
            read_extras(code, signature.extras)
        code.grow(code.random.randint(0, 2))
        leaving = [code.operand(each.type)
                   for each in (onward.parameters if onward else [signature.result])]
    destination = received[:signature.result.in_memory]
    result: Optional[Value] = None
    if onward:
        define(code, onward, depth + 1)
        result = write_call(code, onward, destination + leaving, "tail ")
    elif destination:
        code.store(leaving[0], destination[0])
    else:
        result = leaving[0]
    code.line(f"ret {result or 'void'}")
    linkage = "internal " if signature.convention or code.chance(0.3) else ""
    parameters = ", ".join(signature.spell(received) + ["..."] * (signature.extras is not None))
    code.module.functions.append(
        code.text(f"{linkage}{signature.prefix} @{signature.name}({parameters})"))


def call(code: Function) -> Value:
    """Calls a new function. What it does to a byval argument must not show in the caller's copy."""
    signature = random_signature(code)
    define(code, signature, code.depth)
    arguments = []
    for parameter in signature.passed:
        argument = (code.alloca if parameter.in_memory else code.operand)(parameter.type)
        if parameter.attribute == "byval":
            code.store(code.operand(parameter.type), argument)
        arguments.append(argument)
    result = write_call(code, signature, arguments)
    for parameter, argument in zip(signature.passed, arguments):
        if parameter.attribute == "byval" and code.chance(0.5):
            code.offer(code.load(parameter.type, argument))
    return result or code.load(signature.result.type, arguments[0])


STEPS = [Step(call, 4, nests=True)]
