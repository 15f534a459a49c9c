"""A function as it grows: which values a step may use, and how they all reach the checksum."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple, Optional

from .checksum import mix_by_calls, mix_in_line
from .datatypes import (I32, POINTER, Kind, Type, Value, constant, integer, machine_vector,
                        random_constant, random_type, random_vector)
from .writer import Writer

# Each function runs this many times, with other inputs. Running costs far less than compiling.
ROUNDS = 12
ROUND = Value(POINTER, "@round")
# Branches, loops and calls nest no deeper than this, which bounds both size and running time.
MAX_DEPTH = 2


class Step(NamedTuple):
    """One way to add to a function. A step that nests holds further steps."""

    write: Callable[["Function"], Optional[Value]]
    weight: float
    nests: bool = False


class Module:
    """What the functions of one module share."""

    def __init__(self, seed: int, big_endian: bool, word_bits: int, is_rich: bool) -> None:
        self.random = Random(seed)
        self.big_endian = big_endian
        self.word_bits = word_bits
        self.is_rich = is_rich  # In vectors: most values are one.
        # Whether vectors of packed bits appear in signatures, aggregates and initializers. Most
        # modules keep them out, so that one fault there does not hide all others.
        self.packed_bits = self.random.random() < 0.3
        self.steps_taken = 0
        self.globals: list[str] = []
        self.functions: list[str] = []
        self.declarations: set[str] = set()

    def variable(self, definition: str) -> Value:
        """Adds a global, and returns its address."""
        name = f"@g{len(self.globals)}"
        self.globals.append(f"{name} = {definition}")
        return Value(POINTER, name)


class Function(Writer):
    """A writer that knows which values dominate the next instruction."""

    def __init__(self, module: Module, name: str, steps: Sequence[Step], depth: int = 0) -> None:
        super().__init__(module.declarations)
        self.module = module
        self.random = module.random
        self.name = name
        self.steps = steps
        self.depth = depth
        self.pool: list[Value] = []
        self.used: set[str] = set()
        self.mix = self.random.choice([mix_by_calls, mix_in_line])

    def chance(self, probability: float) -> bool:
        """True, this often."""
        return self.random.random() < probability

    def one_of(self, words: str) -> str:
        """One word of several."""
        return self.random.choice(words.split())

    def any_type(self) -> Type:
        """A type that this module may pass, return or put in an aggregate."""
        if self.prefers_vector():
            return machine_vector(self.random)
        return random_type(self.random, self.module.packed_bits)

    def prefers_vector(self) -> bool:
        """Usually true in a module that is rich in vectors, and never in another."""
        return self.module.is_rich and self.chance(0.85)

    def any_vector(self) -> Type:
        """A vector type."""
        return machine_vector(self.random) if self.prefers_vector() else random_vector(self.random)

    def grow(self, count: int) -> None:
        """Takes this many steps."""
        steps = [step for step in self.steps if self.depth < MAX_DEPTH or not step.nests]
        for step in self.random.choices(steps, [step.weight for step in steps], k=count):
            self.module.steps_taken += 3 if step.nests else 1  # A step that nests is larger.
            self.depth += step.nests
            result = step.write(self)
            self.depth -= step.nests
            if result:
                self.offer(result)

    def offer(self, value: Value) -> Value:
        """Lets later steps use a value."""
        self.pool.append(value)
        return value

    def observe(self, value: Value) -> None:
        """Makes the checksum depend on every bit of a value."""
        self.mix(self, value)

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Encloses code that does not dominate what follows it.

        Its unused values are observed at the end, and a few of the others. Observing all would
        give each two uses, and many rules fire only on a value with one.
        """
        outer = len(self.pool)
        yield
        for value in self.pool[outer:]:
            if self.chance(0.2) or value.name not in self.used:
                self.observe(value)
        del self.pool[outer:]

    def hidden(self, value: Value) -> Value:
        """A constant that the compiler cannot see."""
        home = self.module.variable(f"global {value}")
        return self.value(value.type, f"load volatile {value.type}, {home}")

    def by_round(self, choices: Sequence[Value]) -> Value:
        """Loads another of ROUNDS constants in each round."""
        type = choices[0].type
        table = self.module.variable(f"global [{ROUNDS} x {type}] [{', '.join(map(str, choices))}]")
        return self.load(type, self.address(f"inbounds {type}", table, self.load(I32, ROUND)))

    def fresh(self, type: Type) -> Value:
        """A new input."""
        if not type.is_aggregate and not type.has_packed_bits:
            return self.by_round([random_constant(self.random, type) for _ in range(ROUNDS)])
        if type.is_vector and self.module.packed_bits and self.chance(0.3):
            return self.hidden(random_constant(self.random, type))
        if type.is_vector and type.lane.width < 64 and self.chance(0.7):
            wider = integer(max(8, 1 << type.lane.width.bit_length()))
            return self.resize(self.fresh(type.with_lane(wider)), type.lane.width)
        whole = random_constant(self.random, type)
        for index in self.random.sample(range(len(type.parts)), min(2, len(type.parts))):
            whole = self.with_part(whole, index, self.pick(type.parts[index]))
        return whole

    def find(self, suits: Callable[[Type], bool]) -> Optional[Value]:
        """Usually an earlier value, if one suits. Recent ones are likelier, so chains form."""
        candidates = [value for value in self.pool if suits(value.type)]
        if not candidates or self.chance(0.15):
            return None
        value = candidates[-1] if self.chance(0.4) else self.random.choice(candidates)
        self.used.add(value.name)
        return value

    def some(self, suits: Callable[[Type], bool], otherwise: Type) -> Value:
        """An earlier value whose type suits, or else a new one of the given type."""
        return self.find(suits) or self.pick(otherwise)

    def pick(self, type: Type) -> Value:
        """A value of exactly this type."""
        value = self.find(lambda other: other == type)
        if not value and type.lane.kind is Kind.INTEGER and self.chance(0.4):
            value = self.find(lambda other: other == type.with_lane(integer(other.lane.width)))
            value = value and self.resize(value, type.lane.width, self.one_of("zext sext"))
        if not value:
            value = self.offer(self.fresh(type))
            self.used.add(value.name)
        return value

    def operand(self, type: Type) -> Value:
        """A value of this type, or a constant."""
        return random_constant(self.random, type) if self.chance(0.3) else self.pick(type)

    def partner(self, value: Value) -> Value:
        """A second operand for a value. It is seldom the same one, as x - x tests little."""
        other = self.operand(value.type)
        return self.fresh(value.type) if other == value and self.chance(0.9) else other

    def below(self, type: Type, limit: int) -> Value:
        """An integer, or a vector of them, that is less than the limit."""
        value = self.pick(type)
        if limit >= 1 << type.lane.width:
            return value
        if type.lane.width <= 32 and self.chance(0.4):
            return self.immediate("urem", value, limit)
        value = self.immediate("and", value, (1 << (limit - 1).bit_length()) - 1)
        if limit & (limit - 1):
            value = self.intrinsic("umin", type, [value, constant(type, limit - 1)])
        return value
