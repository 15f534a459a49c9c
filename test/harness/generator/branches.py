"""Steps that branch: conditions, switches, and loops with more than one entry."""

from . import floats, integers
from .datatypes import I1, I8, Type, Value, constant, integer, random_integer, random_number
from .function import ROUNDS, Function, Step
from .writer import Phi


def condition(code: Function, depth: int = 2) -> Value:
    """A tree of and, or and not, over comparisons."""
    if depth == 0 or code.chance(0.45):
        if code.chance(0.3):
            return code.pick(I1)
        if code.chance(0.15):
            value = floats.some_floats(code)
            return floats.compare(code, code.part(value, 0) if value.type.is_vector else value)
        return integers.compare(code, integers.some_integer(code))
    left, right = condition(code, depth - 1), condition(code, depth - 1)
    if code.chance(0.2):
        left = code.immediate("xor", left, 1)
    if code.chance(0.6):
        return code.binary(code.one_of("and and or or xor"), left, right)
    if code.chance(0.5):
        return code.select(left, right, constant(I1, 0))
    return code.select(left, constant(I1, 1), right)


def merged_type(code: Function) -> Type:
    """The type for a phi. It is often one in use, so that the arms have something to offer."""
    if code.pool and code.chance(0.6):
        return code.random.choice(code.pool).type
    return code.any_type()


def arm(code: Function, label: str, join: str, type: Type, size: int) -> tuple[Value, str]:
    """Writes one side of a branch, and returns its arm of the phi at the join."""
    code.start(label)
    with code.scope():
        code.grow(size)
        result = code.operand(type)
    code.jump(join)
    return result, code.block


def if_else(code: Function) -> Value:
    """A diamond, or a triangle with a critical edge."""
    type = merged_type(code)
    then, otherwise, join = code.label("then"), code.label("else"), code.label("join")
    test = condition(code)
    if code.chance(0.4):
        arms = [(code.operand(type), code.block)]
        code.branch(test, *code.random.sample([then, join], 2))
    else:
        code.branch(test, then, otherwise)
        arms = [arm(code, otherwise, join, type, code.random.randint(0, 2))]
    arms.append(arm(code, then, join, type, code.random.randint(1, 2)))
    code.start(join)
    return code.phi(type, arms).value


def case_numbers(code: Function, width: int) -> list[int]:
    """Dense cases, sparse ones, or a few within one word. They may wrap round either end."""
    random = code.random
    first = random_number(random, width) - random.choice([0, 0, 3, 20])
    dense = [first + index for index in range(random.randint(4, 20)) if code.chance(0.85)]
    sparse = [random_number(random, width) for _ in range(random.randint(1, 9))]
    word = [first + index for index in random.sample(range(random.choice([31, 32, 33, 64])), 7)]
    numbers = random.choice([dense, sparse, word, dense + sparse, word + sparse])
    return sorted({number % (1 << width) for number in numbers or [first]})


def switch(code: Function) -> Value:
    """A switch whose selector hits its cases, their neighbours, and their low bits alone."""
    random = code.random
    type = integer(random.randint(1, 9)) if code.chance(0.25) else random_integer(random)
    numbers = case_numbers(code, type.width)
    selector = code.by_round([
        constant(type, random.choice(numbers)
                 + random.choice([0, 0, 0, 1, -1, 1 << random.randrange(type.width)]))
        for _ in range(ROUNDS)])
    if code.chance(0.4):  # A sum may leave stray bits above the width of its type.
        bias = random_number(random, type.width)
        selector = code.immediate("add", selector, bias)
        numbers = [number + bias for number in numbers]
    result = merged_type(code) if code.chance(0.3) else integer(random.randint(5, 40))
    labels = [code.label("case") for _ in range(random.randint(2, 6))]
    join = code.label("join")
    default = random.choice([labels[0], join])
    targets = [random.choice([*labels, join]) for _ in numbers]
    # A phi has an arm for each edge, even if several come from one block.
    arms = [(code.operand(result), code.block)] * [default, *targets].count(join)
    cases = "".join(f"\n    {constant(type, number)}, label %{target}"
                    for number, target in zip(numbers, targets))
    code.line(f"switch {selector}, label %{default} [{cases}\n  ]")
    for label in labels:
        if label in (default, *targets):
            arms.append(arm(code, label, join, result, code.chance(0.25)))
    code.start(join)
    return code.phi(result, arms).value


def irreducible(code: Function) -> Value:
    """A ring of blocks that is entered at two of them. Each burns fuel, so the loop ends."""
    ring = [code.label("ring") for _ in range(code.random.randint(2, 3))]
    done = code.label("done")
    type = merged_type(code)
    # Every block receives the fuel and two values, which it may exchange.
    types = [I8, type, type]
    phis = {label: [Phi(code.register(each)) for each in types] for label in [*ring, done]}

    def leave(test: Value, targets: list[str], state: list[Value]) -> None:
        for target in targets:
            for phi, value in zip(phis[target], state):
                phi.add(value, code.block)
        code.branch(test, *targets)

    def enter(label: str) -> list[Value]:
        code.start(label)
        code.lines += phis[label]
        return [phi.value for phi in phis[label]]

    state = [code.below(I8, 16), code.operand(type), code.operand(type)]
    leave(condition(code, 1), code.random.sample(ring, 2), state)
    for index, label in enumerate(ring):
        fuel, first, second = enter(label)
        with code.scope():
            code.offer(first)
            code.grow(code.random.randint(0, 2))
            state = [code.immediate("sub", fuel, 1), second, code.pick(type)]
            test = condition(code, 0)
        onward = code.label("onward")
        for phi, value in zip(phis[done], state):
            phi.add(value, code.block)
        code.branch(code.compare("icmp eq", fuel, constant(I8, 0)), done, onward)
        code.start(onward)
        following = ring[(index + 1) % len(ring)]
        leave(test, [following, code.random.choice([each for each in ring if each != following])],
              state)
    return code.random.choice(enter(done)[1:])


STEPS = [Step(if_else, 3, nests=True), Step(switch, 3, nests=True),
         Step(irreducible, 1, nests=True)]
