"""Steps that move data between the lanes of vectors."""

from collections.abc import Sequence

from .checksum import without_nan
from .datatypes import DOUBLE, FLOAT, I1, I32, Kind, Type, Value, integer, vector
from .function import Function, Step


def some_vector(code: Function) -> Value:
    """A vector of any type."""
    return code.some(lambda type: type.is_vector, code.any_vector())


def shuffled(code: Function, first: Value, second: Value, mask: Sequence[object]) -> Value:
    """Adds a shufflevector."""
    indices = ", ".join(f"i32 {index}" for index in mask)
    return code.value(vector(len(mask), first.type.lane),
                      f"shufflevector {first}, {second}, {vector(len(mask), I32)} <{indices}>")


def low_lane_first(code: Function, value: Value) -> Value:
    """Reverses a vector for a big-endian target, where lane 0 is the high end of a bitcast."""
    if not (value.type.is_vector and code.module.big_endian):
        return value
    return shuffled(code, value, Value(value.type, "poison"), range(len(value.type.parts))[::-1])


def ready_to_reinterpret(code: Function, value: Value) -> Value:
    """A value whose bits, read as one integer, are the same on both targets."""
    if value.type.lane.kind is Kind.FLOAT:
        value = without_nan(code, value)
    return low_lane_first(code, value)


def type_of_size(code: Function, bits: int) -> Type:
    """A scalar or vector type with exactly this many bits."""
    lanes = [integer(width) for width in range(1, bits + 1)] + [FLOAT, DOUBLE]
    vectors = [vector(bits // lane.width, lane) for lane in lanes
               if bits % lane.width == 0 and bits // lane.width <= (33 if lane == I1 else 12)]
    usual = [vector(bits // lane.width, lane) for lane in lanes
             if bits % lane.width == 0 and lane.width in (8, 16, 32, 64)]
    if usual and code.prefers_vector():
        return code.random.choice(usual)
    if vectors and code.chance(0.65):
        return code.random.choice(vectors)
    return code.random.choice([lane for lane in lanes if lane.width == bits])


def some_bits(code: Function) -> Value:
    """A value that a bitcast accepts, and most often a vector."""
    if code.chance(0.6):
        return some_vector(code)
    return code.some(lambda type: type.kind in (Kind.INTEGER, Kind.FLOAT),
                     integer(code.random.randint(2, 12) * code.random.randint(1, 8)))


def bitcast(code: Function) -> Value:
    """A bitcast between any two of vectors, integers and floats."""
    value = ready_to_reinterpret(code, some_bits(code))
    return low_lane_first(code, code.cast("bitcast", value, type_of_size(code, value.type.bits)))


def shuffle(code: Function) -> Value:
    """A shuffle, which may change the length, or leave a lane poison to be filled afterwards."""
    first = some_vector(code)
    count = len(first.type.parts)
    length = count if code.chance(0.5) else code.random.randint(1, min(9, count + 3))
    mask: list[object] = [code.random.randrange(2 * count) for _ in range(length)]
    if code.chance(0.15):
        mask = [mask[0]] * length
    if code.chance(0.8):
        return shuffled(code, first, code.partner(first), mask)
    hole = code.random.randrange(length)
    mask[hole] = "poison"
    return code.with_part(shuffled(code, first, code.partner(first), mask), hole,
                          code.operand(first.type.lane))


def lane_index(code: Function, type: Type) -> Value:
    """The number of a lane. It is unsigned, and may have any width."""
    if code.chance(0.3):
        return Value(I32, str(code.random.randrange(len(type.parts))))
    return code.below(integer(code.random.choice([1, 2, 3, 8, 19, 32, 32, 64])), len(type.parts))


def extract(code: Function) -> Value:
    """Reads one lane."""
    value = some_vector(code)
    return code.value(value.type.lane, f"extractelement {value}, {lane_index(code, value.type)}")


def insert(code: Function) -> Value:
    """Replaces one lane."""
    value = some_vector(code)
    lane, index = code.operand(value.type.lane), lane_index(code, value.type)
    return code.value(value.type, f"insertelement {value}, {lane}, {index}")


def blend(code: Function) -> Value:
    """A select with a condition for each lane."""
    value = some_vector(code)
    return code.select(code.operand(value.type.with_lane(I1)), value, code.partner(value))


def reduce(code: Function) -> Value:
    """Combines all lanes. Without fast-math flags, floats are combined in order."""
    value = some_vector(code)
    lane = value.type.lane
    if lane.kind is Kind.FLOAT:
        return code.intrinsic("vector.reduce." + code.one_of("fadd fmul"), lane,
                              [code.operand(lane), value], [value.type])
    name = code.one_of("add mul and or xor smin smax umin umax")
    return code.intrinsic(f"vector.reduce.{name}", lane, [value])


STEPS = [Step(bitcast, 4), Step(shuffle, 3), Step(extract, 2), Step(insert, 2), Step(blend, 1.5),
         Step(reduce, 2)]
