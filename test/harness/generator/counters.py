"""Plans the counter of a loop by running it, so that its every value is known beforehand."""

import operator
from random import Random
from typing import NamedTuple

from .datatypes import random_number, signed

MAX_TRIPS = 24
RELATIONS = {"eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "le": operator.le,
             "gt": operator.gt, "ge": operator.ge}
OPPOSITES = {"ne": "eq", "ult": "uge", "ule": "ugt", "ugt": "ule", "uge": "ult",
             "slt": "sge", "sle": "sgt", "sgt": "sle", "sge": "slt"}


class Counter(NamedTuple):
    """A loop goes round again while `icmp predicate counter, bound` holds."""

    width: int
    step: int
    predicate: str
    bound: int
    tests_next: bool  # Whether the test sees the counter after its step.
    values: list[int]  # What the phi holds on each trip, as unsigned numbers.

    def flags(self) -> list[str]:
        """The promises that the step keeps on every trip."""
        sums = [signed(value, self.width) + signed(self.step, self.width) for value in self.values]
        kept = {"nuw": max(self.values) + self.step < 1 << self.width,
                "nsw": all(total == signed(total, self.width) for total in sums)}
        return [flag for flag in kept if kept[flag]]


def holds(predicate: str, left: int, right: int, width: int) -> bool:
    """The result of an icmp of two unsigned numbers."""
    if predicate.startswith("s"):
        left, right = signed(left, width), signed(right, width)
    return bool(RELATIONS[predicate[-2:]](left, right))


def random_step(random: Random, width: int) -> int:
    """A small step, any step, or one whose high bits vanish when an address scales it."""
    small = random.choice([1, 1, 1, -1, -1, 2, -2, 3, 4, 7, -5])
    high = random.randint(1, 7) << max(0, min(width, 32) - random.randint(1, 4))
    return random.choice([small, small, small, high, high + small, random_number(random, width)])


def plan_counter(random: Random) -> Counter:
    """Tries counters at random until one leaves its loop soon, but seldom at once."""
    width = random.choice([32, 32, 32, 32, 32, 8, 8, 16, 64, random.randint(2, 40)])
    modulus = 1 << width
    while True:
        step = random_step(random, width) % modulus
        near_edge = random.choice([0, modulus // 2]) - step * random.randint(0, 9)
        start = random.choice([0, near_edge, random_number(random, width)]) % modulus
        predicate = "ne" if random.random() < 0.4 else random.choice(list(OPPOSITES))
        bound = (start + step * random.randint(1, MAX_TRIPS)) % modulus
        tests_next = random.random() < 0.7
        values = [start]
        while len(values) <= MAX_TRIPS and holds(
                predicate, (values[-1] + step * tests_next) % modulus, bound, width):
            values.append((values[-1] + step) % modulus)
        if len(values) <= MAX_TRIPS and (len(values) > 2 or random.random() < 0.05):
            return Counter(width, step, predicate, bound, tests_next, values)
