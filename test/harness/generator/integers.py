"""Steps of integer arithmetic. Each works on scalars and, lane by lane, on vectors."""

from .datatypes import (I1, Kind, Type, Value, compound, constant, integer, random_integer,
                        random_number, random_vector)
from .function import Function, Step

PREDICATES = "eq ne ult ule ugt uge slt sle sgt sge"


def some_integer(code: Function) -> Value:
    """A scalar integer."""
    return code.some(lambda type: type.kind is Kind.INTEGER and type != I1,
                     random_integer(code.random))


def integer_lanes(code: Function) -> Value:
    """A vector of integers."""
    type = code.any_vector()
    return code.some(lambda other: other.is_vector and other.lane.kind is Kind.INTEGER,
                     type.with_lane(integer(type.lane.width)))


def some_integers(code: Function) -> Value:
    """An integer, or a vector of them."""
    if code.prefers_vector():
        return integer_lanes(code)
    type = random_vector(code.random)
    if type.lane.kind is not Kind.INTEGER or code.chance(0.75):
        type = random_integer(code.random)
    return code.some(lambda other: other.lane.kind is Kind.INTEGER, type)


def other_width(code: Function, type: Type) -> int:
    """A new width for the lanes of a type, which keeps a vector small."""
    if code.prefers_vector():
        return code.random.choice([8, 16, 32, 64] if len(type.parts) <= 16 else [8, 16])
    width = random_integer(code.random).width
    return width if not type.is_vector else 1 + (width - 1) % (256 // len(type.parts))


def constant_below(code: Function, type: Type, limit: int) -> Value:
    """A constant whose lanes are less than the limit."""
    if type.is_vector and code.chance(0.5):
        return compound(type, [constant_below(code, lane, limit) for lane in type.parts])
    return constant(type, code.random.randrange(limit))


def arithmetic(code: Function) -> Value:
    """An operator that is defined for all operands."""
    left = some_integers(code)
    operands = [left, code.partner(left)]
    code.random.shuffle(operands)
    return code.binary(code.one_of("add sub mul and or xor"), *operands)


def shift(code: Function) -> Value:
    """A shift by less than the width, or one whose poison a select discards."""
    value = some_integers(code)
    type, width, opcode = value.type, value.type.lane.width, code.one_of("shl lshr ashr")
    if code.chance(0.45):
        return code.binary(opcode, value, constant_below(code, type, width))
    if code.chance(0.75):
        return code.binary(opcode, value, code.below(type, width))
    amount = code.below(type, 1 << width.bit_length())
    in_range = code.compare("icmp ult", amount, constant(type, width))
    return code.select(in_range, code.binary(opcode, value, amount), code.operand(type))


def divide(code: Function) -> Value:
    """A quotient or remainder that neither divides by zero nor overflows."""
    dividend = some_integers(code)
    if dividend.type.is_vector and dividend.type.lane.width > 64:
        dividend = some_integer(code)  # Each wide lane would become a loop of its own.
    type, width = dividend.type, dividend.type.lane.width
    opcode = code.one_of("udiv urem sdiv srem")
    if width > 1 and code.chance(0.5):
        number = random_number(code.random, width)
        return code.immediate(opcode, dividend, number if 0 < number < 2**width - 1 else 1)
    divisor = code.partner(dividend)
    divisor = code.select(code.compare("icmp eq", divisor, constant(type, 0)), constant(type, 1),
                          divisor)
    if opcode.startswith("s"):
        overflows = code.binary(
            "and", code.compare("icmp eq", dividend, constant(type, 1 << (width - 1))),
            code.compare("icmp eq", divisor, constant(type, -1)))
        dividend = code.select(overflows, constant(type, 0), dividend)
    return code.binary(opcode, dividend, divisor)


def resize(code: Function) -> Value:
    """A truncation or extension, and sometimes the way back."""
    value = some_integers(code)
    result = code.resize(value, other_width(code, value.type), code.one_of("zext sext"))
    if code.chance(0.3):
        return code.resize(result, value.type.lane.width, code.one_of("zext sext"))
    return result


def compare(code: Function, left: Value) -> Value:
    """Compares a value with another, which may differ from it in just one bit."""
    if code.chance(0.2):
        bit = code.resize(code.pick(left.type.with_lane(I1)), left.type.lane.width)
        place = code.random.randrange(left.type.lane.width)
        right = code.binary("xor", left, code.immediate("shl", bit, place))
    else:
        right = code.partner(left)
    return code.compare(f"icmp {code.one_of(PREDICATES)}", left, right)


def comparison(code: Function) -> Value:
    """A comparison, alone, extended or as the condition of a select."""
    left = some_integers(code)
    result = compare(code, left)
    if code.chance(0.4):
        return code.select(result, code.operand(left.type), code.operand(left.type))
    if code.chance(0.5):
        return code.resize(result, left.type.lane.width, code.one_of("zext sext"))
    return result


def flagged(code: Function) -> Value:
    """An operator with a flag such as nsw, on operands that are made to keep its promise."""
    left = some_integers(code)
    right, width = code.partner(left), left.type.lane.width
    if code.chance(0.25):
        mask = random_number(code.random, width)
        return code.binary("or disjoint", code.immediate("and", left, mask),
                           code.immediate("and", right, ~mask))
    if left.type.bits > 100 or code.chance(0.3):
        places = code.random.randrange(width)
        multiple = code.immediate("and", left, -1 << places)
        return code.immediate(code.one_of("lshr ashr") + " exact", multiple, places)
    extension, opcode = code.random.choice([
        ("sext", "add nsw"), ("sext", "sub nsw"), ("sext", "mul nsw"), ("zext", "add nuw"),
        ("zext", "sub nsw"), ("zext", "mul nuw")])
    room = 2 * width if opcode.startswith("mul") else width + code.random.randint(1, 9)
    return code.binary(opcode, code.resize(left, room, extension),
                       code.resize(right, room, extension))


def unary_intrinsic(code: Function) -> Value:
    """A bit count, a reversal or an absolute value."""
    value = some_integers(code)
    name = code.one_of("ctpop ctlz cttz abs bitreverse bswap")
    if name == "bswap":
        value = code.resize(value, -(-value.type.lane.width // 16) * 16)
    if name in ("ctpop", "bitreverse", "bswap"):
        return code.intrinsic(name, value.type, [value])
    # The second argument makes one input poison. Any set bit but the sign rules that input out.
    width = value.type.lane.width
    strict = width > 1 and code.chance(0.3)
    if strict:
        value = code.immediate("or", value, 1 << code.random.randrange(width - 1))
    return code.intrinsic(name, value.type, [value, constant(I1, strict)])


def binary_intrinsic(code: Function) -> Value:
    """A minimum, a maximum, or a saturating sum or difference."""
    left = some_integers(code)
    name = code.one_of("smin smax umin umax sadd.sat ssub.sat uadd.sat usub.sat")
    return code.intrinsic(name, left.type, [left, code.partner(left)])


def funnel_shift(code: Function) -> Value:
    """A funnel shift or a rotation. Any amount is defined."""
    high = some_integers(code)
    low = high if code.chance(0.3) else code.partner(high)
    return code.intrinsic(code.one_of("fshl fshr"), high.type, [high, low, code.partner(high)])


def overflow(code: Function) -> Value:
    """An operator that also says whether it overflowed."""
    left = some_integers(code)
    name = code.one_of("sadd uadd ssub usub smul umul") + ".with.overflow"
    pair = Type(Kind.STRUCT, parts=(left.type, left.type.with_lane(I1)))
    result = code.intrinsic(name, pair, [left, code.partner(left)])
    if code.chance(0.8):
        code.offer(code.part(result, 0))
    return code.part(result, 1)


def freeze(code: Function) -> Value:
    """Freezes a value, or adds and subtracts frozen poison, which has to be one number."""
    if code.chance(0.6):
        value = code.some(lambda type: True, code.any_type())
        return code.value(value.type, f"freeze {value}")
    value = some_integers(code)
    doubtful = Value(value.type, code.one_of("undef poison"))
    if code.chance(0.6):
        doubtful = code.binary(code.one_of("shl lshr ashr"), value, code.pick(value.type))
    frozen = code.value(value.type, f"freeze {doubtful}")
    return code.binary("sub", code.binary("add", value, frozen), frozen)


STEPS = [Step(arithmetic, 6), Step(shift, 4), Step(divide, 2), Step(resize, 4),
         Step(comparison, 3), Step(flagged, 1.5), Step(unary_intrinsic, 3),
         Step(binary_intrinsic, 3), Step(funnel_shift, 1.5), Step(overflow, 2), Step(freeze, 1)]
