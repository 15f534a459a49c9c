"""Steps of floating-point arithmetic whose results IEEE 754 fixes, on scalars and vectors.

A NaN may arise, but its sign and payload never reach another value.
"""

from .checksum import without_nan
from .datatypes import DOUBLE, FLOAT, Kind, Value, constant, integer, vector
from .function import Function, Step
from .integers import other_width, some_integers

PREDICATES = "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno"
# The widest integer that cannot round to infinity as a float, and a bound for double.
WIDEST = {FLOAT: 127, DOUBLE: 200}


def some_floats(code: Function) -> Value:
    """A float or a double, or a vector of them."""
    type = code.random.choice([FLOAT, DOUBLE])
    if code.prefers_vector():
        type = vector(code.random.choice([2, 2, 3, 4, 4, 4, 8]), type)
    elif code.chance(0.2):
        type = vector(code.random.randint(1, 4), type)
    return code.some(lambda other: other.lane.kind is Kind.FLOAT, type)


def arithmetic(code: Function) -> Value:
    """An operator with two operands."""
    left = some_floats(code)
    if code.chance(0.1):
        sign = without_nan(code, code.partner(left))
        return code.intrinsic("copysign", left.type, [left, sign])
    return code.binary(code.one_of("fadd fadd fsub fsub fmul fmul fdiv frem"), left,
                       code.partner(left))


def unary(code: Function) -> Value:
    """An operator with one operand."""
    value = some_floats(code)
    if code.chance(0.3):
        return code.value(value.type, f"fneg {value}")
    return code.intrinsic(code.one_of("fabs fabs sqrt floor ceil trunc"), value.type, [value])


def compare(code: Function, left: Value) -> Value:
    """Compares a value with another."""
    return code.compare(f"fcmp {code.one_of(PREDICATES)}", left, code.partner(left))


def comparison(code: Function) -> Value:
    """A comparison, alone or as the condition of a select."""
    left = some_floats(code)
    result = compare(code, left)
    return code.select(result, left, code.partner(left)) if code.chance(0.5) else result


def change_precision(code: Function) -> Value:
    """From float to double, or back."""
    value = some_floats(code)
    opcode, lane = ("fpext", DOUBLE) if value.type.lane == FLOAT else ("fptrunc", FLOAT)
    return code.cast(opcode, value, value.type.with_lane(lane))


def from_integer(code: Function) -> Value:
    """A conversion that rounds to nearest."""
    value, lane = some_integers(code), code.random.choice([FLOAT, DOUBLE])
    if len(value.type.parts) > 8:
        value = code.part(value, 0)
    widest = 64 if value.type.is_vector else WIDEST[lane]
    value = code.resize(value, min(value.type.lane.width, widest))
    return code.cast(code.one_of("sitofp uitofp"), value, value.type.with_lane(lane))


def to_integer(code: Function) -> Value:
    """A conversion that saturates, or one of a number that is made to fit."""
    value, opcode = some_floats(code), code.one_of("fptosi fptoui")
    widest = 64 if value.type.is_vector else WIDEST[value.type]
    width = min(other_width(code, value.type), widest)
    type = value.type.with_lane(integer(width))
    if width <= 64 and code.chance(0.25):
        return code.intrinsic(f"{opcode}.sat", type, [value], [type, value.type])
    size = code.intrinsic("fabs", value.type, [value])
    limit = 2.0 ** (width - 1) if opcode == "fptosi" else 2.0 ** width
    fits = code.compare("fcmp olt", size, constant(value.type, limit))
    safe = code.select(fits, value if opcode == "fptosi" else size, constant(value.type, 0.75))
    return code.cast(opcode, safe, type)


STEPS = [Step(arithmetic, 3), Step(unary, 1), Step(comparison, 1), Step(change_precision, 1),
         Step(from_integer, 2), Step(to_integer, 2)]
