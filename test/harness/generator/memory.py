"""Steps with aggregates and memory. None reads padding, or memory that nothing has written."""

from .datatypes import (I1, I32, Kind, Type, Value, integer, random_aggregate, random_constant)
from .function import Function, Step
from .integers import some_integer
from .vectors import (low_lane_first, ready_to_reinterpret, some_bits, some_vector, type_of_size)

UNALIGNED = ", align 1"


def some_aggregate(code: Function) -> Value:
    """A struct or an array."""
    return code.some(lambda type: type.is_aggregate,
                     random_aggregate(code.random, code.module.packed_bits))


def place_for(code: Function, type: Type) -> Value:
    """A new stack slot or global."""
    if code.chance(0.6):
        return code.alloca(type)
    return code.module.variable(f"internal global {type} zeroinitializer")


def random_path(code: Function, type: Type) -> tuple[list[int], Type]:
    """The indices of some member of an aggregate, and its type."""
    path: list[int] = []
    while type.is_aggregate and (not path or code.chance(0.7)):
        path.append(code.random.randrange(len(type.parts)))
        type = type.parts[path[-1]]
    return path, type


def member_address(code: Function, type: Type, base: Value) -> tuple[Value, Type]:
    """The address and type of some member. An index into the outermost array may vary."""
    path, member = random_path(code, type)
    indices = [Value(I32, str(index)) for index in path]
    if type.kind is Kind.ARRAY and code.chance(0.6):
        indices[0] = code.below(integer(code.random.choice([8, 13, 32, 64])), len(type.parts))
    return code.address(f"inbounds {type}", base, "i32 0", *indices), member


def extract_or_insert(code: Function) -> Value:
    """Reads or replaces a member of an aggregate that is in registers."""
    whole = some_aggregate(code)
    path, member = random_path(code, whole.type)
    indices = ", ".join(map(str, path))
    if code.chance(0.5):
        return code.value(member, f"extractvalue {whole}, {indices}")
    return code.value(whole.type, f"insertvalue {whole}, {code.operand(member)}, {indices}")


def select_whole(code: Function) -> Value:
    """Chooses between two aggregates or vectors by one condition."""
    value = some_aggregate(code) if code.chance(0.6) else some_vector(code)
    return code.select(code.pick(I1), value, code.partner(value))


def round_trip(code: Function) -> Value:
    """Stores any value, and loads it again."""
    value = code.some(lambda type: True, code.any_type())
    place = place_for(code, value.type)
    volatile, alignment = code.random.choice(["", "volatile "]), code.random.choice(["", UNALIGNED])
    code.line(f"store {volatile}{value}, {place}{alignment}")
    return code.value(value.type, f"load {volatile}{value.type}, {place}{alignment}")


def update_member(code: Function) -> Value:
    """Stores an aggregate, overwrites a member, and loads another member or the whole."""
    whole = some_aggregate(code)
    place = place_for(code, whole.type)
    code.store(whole, place)
    address, member = member_address(code, whole.type, place)
    code.store(code.operand(member), address, UNALIGNED)  # The struct may be packed.
    if code.chance(0.5):
        return code.load(whole.type, place)
    address, member = member_address(code, whole.type, place)
    return code.load(member, address, UNALIGNED)


def read_initializer(code: Function) -> Value:
    """Loads a member of a global, which shows whether data and code agree on the layout."""
    type = random_aggregate(code.random, code.module.packed_bits)
    place = code.module.variable(
        f"{code.one_of('global constant')} {random_constant(code.random, type)}")
    address, member = member_address(code, type, place)
    return code.load(member, address, UNALIGNED)


def pun(code: Function) -> Value:
    """Stores one type and loads another of the same size, which is a bitcast by definition."""
    value = some_bits(code)
    if value.type.bits % 8:  # The spare bits of the last byte would be unspecified.
        value = code.pick(type_of_size(code, 8 * code.random.randint(1, 16)))
    place = place_for(code, value.type)
    code.store(ready_to_reinterpret(code, value), place)
    return low_lane_first(code, code.load(type_of_size(code, value.type.bits), place, UNALIGNED))


def touch_bytes(code: Function) -> Value:
    """Stores an integer, then reads or overwrites some of its bytes."""
    value = some_integer(code)
    size = -(-value.type.width // 8)
    value = code.resize(value, 8 * size, "sext")
    length = code.random.randint(1, size)
    below = code.random.randint(0, size - length)
    place = place_for(code, value.type)
    code.store(value, place)
    offset = size - length - below if code.module.big_endian else below
    address = code.address("inbounds i8", place, f"i32 {offset}")
    if code.chance(0.5):
        return code.load(integer(8 * length), address, UNALIGNED)
    code.store(code.operand(integer(8 * length)), address, UNALIGNED)
    return code.load(value.type, place)


STEPS = [Step(extract_or_insert, 2), Step(select_whole, 1), Step(round_trip, 2),
         Step(update_member, 2), Step(read_initializer, 1), Step(pun, 1.5), Step(touch_bytes, 1.5)]
