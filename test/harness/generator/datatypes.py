"""The types of the IR, and their constants."""

import enum
import struct
from random import Random
from typing import NamedTuple


class Kind(enum.Enum):
    """The families of types."""

    INTEGER = enum.auto()
    FLOAT = enum.auto()
    POINTER = enum.auto()
    VECTOR = enum.auto()
    ARRAY = enum.auto()
    STRUCT = enum.auto()
    PACKED_STRUCT = enum.auto()


class Type(NamedTuple):
    """A scalar of `width` bits, or a row of `parts`: one for each lane, element or field."""

    kind: Kind
    width: int = 0
    parts: tuple["Type", ...] = ()

    def __str__(self) -> str:
        if self.kind is Kind.INTEGER:
            return f"i{self.width}"
        if self.kind is Kind.FLOAT:
            return "float" if self.width == 32 else "double"
        if self.kind is Kind.POINTER:
            return "ptr"
        if self.kind in (Kind.VECTOR, Kind.ARRAY):
            return self.enclose(f"{len(self.parts)} x {self.parts[0]}")
        return self.enclose(", ".join(map(str, self.parts)))

    def enclose(self, text: str) -> str:
        """Puts text in the brackets of this kind of type."""
        brackets = {Kind.VECTOR: "<%s>", Kind.ARRAY: "[%s]", Kind.STRUCT: "{ %s }",
                    Kind.PACKED_STRUCT: "<{ %s }>"}
        return brackets[self.kind] % text

    @property
    def is_vector(self) -> bool:
        """Whether the parts are lanes."""
        return self.kind is Kind.VECTOR

    @property
    def is_aggregate(self) -> bool:
        """Whether this is a struct or an array."""
        return bool(self.parts) and not self.is_vector

    @property
    def lane(self) -> "Type":
        """The element of a vector. Any other type is its own lane."""
        return self.parts[0] if self.is_vector else self

    @property
    def bits(self) -> int:
        """The size, without padding."""
        return self.width + sum(part.bits for part in self.parts)

    @property
    def has_packed_bits(self) -> bool:
        """Whether this is or holds a vector whose lanes are packed closer than an array's."""
        if self.is_vector:
            return self.lane.width not in (8, 16, 32, 64)
        return any(part.has_packed_bits for part in self.parts)

    @property
    def suffix(self) -> str:
        """The type as the name of an intrinsic spells it."""
        if self.is_vector:
            return f"v{len(self.parts)}{self.lane.suffix}"
        return f"f{self.width}" if self.kind is Kind.FLOAT else str(self)

    def with_lane(self, lane: "Type") -> "Type":
        """A type of the same shape, scalar or vector, with another lane."""
        return vector(len(self.parts), lane) if self.is_vector else lane


class Value(NamedTuple):
    """A register or a constant. It prints with its type, as most operands do."""

    type: Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


def integer(width: int) -> Type:
    """The integer type of this width."""
    return Type(Kind.INTEGER, width)


def vector(count: int, lane: Type) -> Type:
    """The type <count x lane>."""
    return Type(Kind.VECTOR, parts=(lane,) * count)


I1, I8, I16, I32, I64 = map(integer, (1, 8, 16, 32, 64))
FLOAT, DOUBLE, POINTER = Type(Kind.FLOAT, 32), Type(Kind.FLOAT, 64), Type(Kind.POINTER, 32)
# A pointer that is mere data is a distance from this global, so its checksum is the same anywhere.
ANCHOR = Value(POINTER, "@anchor")


def signed(number: int, width: int) -> int:
    """The low bits of a number, read in two's complement."""
    half = 1 << (width - 1)
    return (number + half) % (2 * half) - half


def constant(type: Type, number: float) -> Value:
    """A number, in every lane if the type is a vector."""
    if type.is_vector:
        return Value(type, f"splat ({constant(type.lane, number)})")
    if type.kind is Kind.INTEGER:
        return Value(type, str(signed(int(number), type.width)))
    if type == FLOAT:
        number, = struct.unpack("f", struct.pack("f", number))
    return Value(type, "0x" + struct.pack(">d", number).hex().upper())


def compound(type: Type, parts: list[Value]) -> Value:
    """The constant that has these parts."""
    return Value(type, type.enclose(", ".join(map(str, parts))))


def random_number(random: Random, width: int) -> int:
    """An unsigned number, often one at which carries, signs or words change."""
    power = 1 << random.randrange(width)
    edge = random.choice([0, 0, power, -power, 1 << (width - 1)]) + random.randint(-1, 1)
    bits = random.getrandbits(width)
    return random.choice([edge, edge, bits, bits, bits, bits % power, bits % 41]) % (1 << width)


def random_real(random: Random) -> float:
    """A number within the range of float, or an infinity."""
    if random.random() < 0.15:
        return random.choice([0.0, -0.0, 0.5, -1.0, 2.0**31, 2.0**32, 2.0**63, 1e-40, float("inf")])
    return random.randint(-2**53, 2**53) * 2.0 ** random.choice([-60, -50, -45, -30, -21, 0, 11])


def random_constant(random: Random, type: Type) -> Value:
    """A constant of any type."""
    if type.parts:
        return compound(type, [random_constant(random, part) for part in type.parts])
    if type == POINTER:
        return Value(type, f"getelementptr (i8, {ANCHOR}, i32 {random.randint(-99, 99)})")
    if type.kind is Kind.FLOAT:
        return constant(type, random_real(random))
    return constant(type, random_number(random, type.width))


def random_integer(random: Random) -> Type:
    """An integer type. Half of them are of a usual width, or one bit from it."""
    if random.random() < 0.01:
        return integer(random.randint(201, 520))
    usual = random.choice([1, 8, 16, 32, 32, 64, 64, 128])
    return integer(random.choice([usual, usual, max(1, usual + random.choice([-1, 1])),
                                  random.randint(1, 32), random.randint(1, 64),
                                  random.randint(33, 200)]))


def random_vector(random: Random, packed_bits: bool = True) -> Type:
    """A vector type, small enough that its scalar code stays short."""
    lanes = [I8, I16, I32, I64, random.choice([FLOAT, DOUBLE])]
    if packed_bits:
        lanes += [I1, I1, integer(random.randint(2, 7)), integer(random.randint(9, 33)),
                  integer(random.choice([4, 24, 48, random.randint(33, 100)]))]
    lane = random.choice(lanes)
    counts = [1, 2, 2, 3, 3, 4, 4, 5, 7, 8] + ([8, 9, 13, 16, 17, 33] if lane == I1 else [])
    return vector(min(random.choice(counts), 256 // lane.width), lane)


def machine_vector(random: Random) -> Type:
    """A vector of lanes that SSE2 has: most often one register, but also part of one, or a few."""
    lane = random.choice([I8, I8, I16, I16, I32, I32, I64, FLOAT, DOUBLE])
    full = 128 // lane.width
    return vector(random.choice([full, full, full, full // 2, 2 * full, min(32, 4 * full),
                                 random.randint(2, 2 * full)]), lane)


def random_aggregate(random: Random, packed_bits: bool, depth: int = 0) -> Type:
    """A struct or array type, nested at most twice."""
    def part() -> Type:
        if depth == 0 and random.random() < 0.2:
            return random_aggregate(random, packed_bits, depth + 1)
        return random_member(random, packed_bits)

    kind = random.choice([Kind.ARRAY, Kind.STRUCT, Kind.STRUCT, Kind.PACKED_STRUCT])
    count = random.randint(1, 3 - depth)
    parts = [part()] * count if kind is Kind.ARRAY else [part() for _ in range(count)]
    return Type(kind, parts=tuple(parts))


def random_member(random: Random, packed_bits: bool) -> Type:
    """A scalar or vector type."""
    return random.choice([random_integer(random), random_integer(random),
                          random_vector(random, packed_bits),
                          random.choice([FLOAT, DOUBLE, POINTER, I32])])


def random_type(random: Random, packed_bits: bool) -> Type:
    """Any type."""
    if random.random() < 0.2:
        return random_aggregate(random, packed_bits)
    return random_member(random, packed_bits)
