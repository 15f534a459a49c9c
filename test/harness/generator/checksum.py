"""Mixes values into @sum, in a way that neither addresses, byte order nor a NaN's bits affect."""

from .datatypes import ANCHOR, I32, POINTER, Kind, Value, constant, integer
from .writer import Writer

SUM = Value(POINTER, "@sum")


def without_nan(code: Writer, value: Value) -> Value:
    """Replaces a NaN, whose sign and payload are the machine's choice, with a number."""
    return code.select(code.compare("fcmp uno", value, value), constant(value.type, 42), value)


def words_of(code: Writer, value: Value) -> list[Value]:
    """Takes any value apart into i32s."""
    type = value.type
    if type.parts:
        return [word for index in range(len(type.parts))
                for word in words_of(code, code.part(value, index))]
    if type.kind is Kind.POINTER:
        return [code.binary("sub", code.cast("ptrtoint", value, I32),
                            code.cast("ptrtoint", ANCHOR, I32))]
    if type.kind is Kind.FLOAT:
        value = code.cast("bitcast", without_nan(code, value), integer(type.width))
    return [code.resize(code.immediate("lshr", value, low) if low else value, 32)
            for low in range(0, type.width, 32)]


def mix_by_calls(code: Writer, value: Value) -> None:
    """Calls @mix for each word, so that whatever is live has to survive calls."""
    for word in words_of(code, value):
        code.line(f"call void @mix({word})")


def mix_in_line(code: Writer, value: Value) -> None:
    """Does the work of @mix in place, so that a function may be a leaf."""
    total, *rest = words_of(code, value)
    for word in rest:
        total = code.binary("add", code.immediate("mul", total, 1000003), word)
    total = code.immediate("mul", code.binary("xor", code.load(I32, SUM), total), 16777619)
    # Without this shift, two wrong sign bits would cancel.
    code.store(code.binary("xor", total, code.immediate("lshr", total, 15)), SUM)
