"""Counted loops, with addresses that follow the counter however it or they wrap."""

from typing import NamedTuple, Optional

from .branches import condition, merged_type
from .counters import OPPOSITES, Counter, plan_counter
from .datatypes import ANCHOR, I8, I16, I32, POINTER, Type, Value, constant, integer, signed
from .function import Function, Step

# Each of @array.i8, @array.i16 and @array.i32 is this long. An array is only ever accessed by
# whole elements, so byte order does not show.
ARRAY_LENGTH = 1024
ELEMENTS = [I8, I16, I32]


class Walk(NamedTuple):
    """The address `base + extend(counter) * stride * size of element`, which may wrap."""

    element: Type
    extension: str
    stride: int
    base: Value
    # Where the address is within its array: "always", on the "last" trip, or "never".
    valid: str
    inbounds: bool = False


def perhaps_hidden(code: Function, type: Type, number: int) -> Value:
    """A number, which the compiler may or may not see."""
    value = constant(type, number)
    return code.hidden(value) if code.chance(0.35) else value


def plan_walk(code: Function, counter: Counter) -> Walk:
    """Chooses a stride, then a base that brings the addresses into an array if any can."""
    random = code.random
    element, extension = random.choice(ELEMENTS), code.one_of("sext zext")
    size = element.width // 8
    stride = random.choice([1, 1, 1, 1, 2, 3, 4, 8, 12, 1 << random.randint(4, 28),
                            (1 << 30) // size + random.randint(0, 1)])
    offsets = [(signed(value, counter.width) if extension == "sext" else value) * stride * size
               for value in counter.values]
    distances = [signed(offset - offsets[0], code.module.word_bits) for offset in offsets]
    room = ARRAY_LENGTH * size
    if max(distances) - min(distances) < room and code.chance(0.8):
        valid, bias = "always", -offsets[0] - min(distances)
    elif code.chance(0.5):
        valid, bias = "last", -offsets[-1] + size * random.randrange(ARRAY_LENGTH)
    else:
        return Walk(element, extension, stride, ANCHOR, "never")
    array = Value(POINTER, f"@array.{element}")
    if valid == "always" and all(0 <= offset < room for offset in offsets):
        return Walk(element, extension, stride, array, valid, inbounds=code.chance(0.6))
    base = code.address("i8", array, perhaps_hidden(code, integer(code.module.word_bits), bias))
    return Walk(element, extension, stride, base, valid)


def address_of(code: Function, walk: Walk, count: Value) -> Value:
    """Computes a walk's address, in one of the ways in which front ends spell it."""
    # A getelementptr extends the sign of a narrow index, and truncates a wide one.
    index, word = count, code.module.word_bits
    if walk.extension == "zext" or code.chance(0.5):
        index = code.resize(count, code.random.choice([word, word, 64]), walk.extension)
    flag = "inbounds " if walk.inbounds else ""
    if walk.stride == 1:
        return code.address(f"{flag}{walk.element}", walk.base, index)
    if code.chance(0.5):
        return code.address(f"{flag}[{walk.stride} x {walk.element}]", walk.base, index)
    index = code.resize(index, word, "sext")
    if walk.stride & (walk.stride - 1):
        index = code.immediate("mul", index, walk.stride)
    else:
        index = code.immediate("shl", index, walk.stride.bit_length() - 1)
    return code.address(f"{flag}{walk.element}", walk.base, index)


def use_in_loop(code: Function, walk: Walk, address: Value) -> None:
    """Reads or writes through an address, or observes it, if it is not kept for afterwards."""
    if walk.valid == "always":
        old = code.offer(code.load(walk.element, address))
        if code.chance(0.5):
            code.store(code.binary("add", old, code.operand(walk.element)), address)
    elif walk.valid == "never" and code.chance(0.5):
        code.observe(address)


def use_after_loop(code: Function, walk: Walk, address: Value) -> None:
    """Offers the last address, or what it points to."""
    if walk.valid == "never":
        code.offer(address)
    elif walk.valid == "last" or code.chance(0.3):
        code.offer(code.load(walk.element, address))


def exit_test(code: Function, counter: Counter, tested: Value, bound: Value, again: str,
              done: str) -> None:
    """Ends a block with the counter's test, or with the opposite test and the targets swapped."""
    if code.chance(0.5):
        code.branch(code.compare(f"icmp {counter.predicate}", tested, bound), again, done)
    else:
        opposite = OPPOSITES[counter.predicate]
        code.branch(code.compare(f"icmp {opposite}", tested, bound), done, again)


def counted_loop(code: Function) -> Optional[Value]:
    """A loop that is tested at its top or bottom, carries a value, and may have a second exit."""
    counter = plan_counter(code.random)
    type = integer(counter.width)
    start, step, bound = (perhaps_hidden(code, type, number)
                          for number in (counter.values[0], counter.step, counter.bound))
    walks = [plan_walk(code, counter) for _ in range(code.random.choice([0, 1, 1, 1, 2, 3]))]
    first = code.operand(merged_type(code))
    before, header, done = code.block, code.label("loop"), code.label("done")
    code.jump(header)
    code.start(header)
    count, carried = code.phi(type, [(start, before)]), code.phi(first.type, [(first, before)])
    addresses = [address_of(code, walk, count.value) for walk in walks]

    tests_at_top = not counter.tests_next and code.chance(0.6)
    if tests_at_top:
        body = code.label("body")
        exit_test(code, counter, count.value, bound, body, done)
        code.start(body)
    with code.scope():
        if code.chance(0.4):  # Only a counter with no other use can be replaced by a pointer.
            code.offer(count.value)
        code.offer(carried.value)
        for walk, address in zip(walks, addresses):
            use_in_loop(code, walk, address)
        if code.chance(0.2) and all(walk.valid != "last" for walk in walks):
            rest = code.label("rest")
            code.branch(condition(code, 1), done, rest)
            code.start(rest)
        code.grow(code.random.randint(0, 2))
        last = code.pick(first.type)
    flags = [flag for flag in counter.flags() if code.chance(0.5)]
    following = code.binary(" ".join(["add", *flags]), count.value, step)
    count.add(following, code.block)
    carried.add(last, code.block)
    if tests_at_top:
        code.jump(header)
    else:
        exit_test(code, counter, following if counter.tests_next else count.value, bound, header,
                  done)

    code.start(done)
    for walk, address in zip(walks, addresses):
        use_after_loop(code, walk, address)
    if code.chance(0.25):
        code.offer(count.value)
    return carried.value


STEPS = [Step(counted_loop, 5, nests=True)]
