"""Steps that write what a vectoriser writes, for which a back end has patterns of its own.

A random shuffle of sixteen lanes is almost never one that the machine has an instruction for.
"""

from collections.abc import Callable

from .datatypes import I1, I16, I32, Value, constant, integer, vector
from .floats import some_floats
from .function import Function, Step
from .integers import compare, integer_lanes
from .vectors import low_lane_first, shuffled, some_vector


def regular_picks(code: Function, count: int) -> Callable[[int], int]:
    """What each lane picks from two vectors of this many lanes."""
    start, group = code.random.randrange(count), code.random.choice([1, 2, 4, 8])
    half, stride = code.random.choice([0, count // 2]), code.random.choice([2, 2, 3, 4, 8])
    sides = [code.random.randrange(2) for _ in range(8 * count)]
    groups = [code.random.randrange(max(1, 2 * count // group)) for _ in range(8 * count)]
    return code.random.choice([
        lambda lane: start,
        lambda lane: lane + start,
        lambda lane: lane - start,
        lambda lane: count - 1 - lane,
        lambda lane: lane ^ (start | 1),
        lambda lane: lane * stride + start % stride,
        lambda lane: half + lane // group,
        lambda lane: lane + count * sides[lane // group],
        lambda lane: lane + count * (lane < group),
        lambda lane: groups[lane // group] * group + lane % group,
        lambda lane: half + lane // (2 * group) * group + lane % group + lane // group % 2 * count])


def regular_shuffle(code: Function) -> Value:
    """An interleaving, a stride, a rotation, a blend or the like, of one vector or two."""
    first = some_vector(code)
    count = len(first.type.parts)
    second = constant(first.type, 0) if code.chance(0.25) else code.partner(first)
    length = code.random.choice([count, count, count, max(1, count // 2), min(32, 2 * count)])
    pick, reach = regular_picks(code, count), code.random.choice([count, 2 * count, 2 * count])
    return shuffled(code, first, second, [pick(lane) % reach for lane in range(length)])


def uniform_shift(code: Function) -> Value:
    """A shift of every lane by one variable amount."""
    value = integer_lanes(code)
    amounts = code.below(value.type, value.type.lane.width)
    splat = shuffled(code, amounts, amounts, [0] * len(value.type.parts))
    return code.binary(code.one_of("shl lshr ashr"), value, splat)


def wide_product(code: Function) -> Value:
    """A product of extended lanes, or its high half."""
    left = integer_lanes(code)
    width, extension = left.type.lane.width, code.one_of("zext sext")
    wide = code.random.choice([2 * width, max(32, 2 * width)])
    right = code.resize(code.partner(left), wide, code.one_of(f"{extension} {extension} zext"))
    product = code.binary("mul", code.resize(left, wide, extension), right)
    if code.chance(0.5):
        return code.resize(code.immediate(code.one_of("lshr ashr"), product, width), width)
    return product if wide <= 64 else code.resize(product, width)


def saturating_pack(code: Function) -> Value:
    """A truncation of clamped lanes."""
    value = code.pick(vector(code.random.choice([4, 8, 16]), code.random.choice([I16, I16, I32])))
    half = value.type.lane.width // 2
    least = code.random.choice([0, -1 << (half - 1)])
    bounds = [("smax", least), ("smin", least + (1 << half) - 1 + code.chance(0.1))]
    code.random.shuffle(bounds)
    for name, bound in bounds:
        value = code.intrinsic(name, value.type, [value, constant(value.type, bound)])
    return code.resize(value, half)


def combined_masks(code: Function) -> Value:
    """Two comparisons, joined, and then counted, selected by, or read as a number."""
    value = integer_lanes(code)
    mask = code.binary(code.one_of("and or xor"), compare(code, value), compare(code, value))
    if code.chance(0.3):
        return code.cast("bitcast", low_lane_first(code, mask), integer(len(mask.type.parts)))
    if code.chance(0.4) and value.type.lane != I1:
        return code.binary("add", value, code.resize(mask, value.type.lane.width))
    return code.select(mask, value, constant(value.type, 0))


def extreme(code: Function) -> Value:
    """A minimum or a maximum of floats, as C writes it."""
    left = some_floats(code)
    operands = [left, code.partner(left)]
    test = code.compare(f"fcmp {code.one_of('olt ogt ole ult')}", *operands)
    code.random.shuffle(operands)
    return code.select(test, *operands)


def partial_vector(code: Function) -> Value:
    """Some lanes inserted into a constant."""
    type = code.any_vector()
    value = constant(type, code.random.choice([0, 0, 5]))
    lanes = range(len(type.parts))
    for index in code.random.sample(lanes, code.random.randint(1, min(8, len(lanes)))):
        value = code.with_part(value, index, code.pick(type.lane))
    return value


IDIOMS = [Step(regular_shuffle, 30), Step(uniform_shift, 4), Step(wide_product, 6),
          Step(saturating_pack, 3), Step(combined_masks, 5), Step(extreme, 2),
          Step(partial_vector, 4)]
