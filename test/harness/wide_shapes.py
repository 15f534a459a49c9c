"""The stress shapes that grow in the width of a value, and not in the number of instructions."""

from .writer import Writer


def loaded(out: Writer, kind: str, at: int) -> str:
    """A value of a wide type, from a table of bytes that is long enough for any."""
    if not out.globals:
        text = "".join(f"\\{pow(3, 20 + index, 251):02X}" for index in range(2100))
        out.globals.append(f'@bytes = global [2100 x i8] c"{text}"')
    return out.value(f"load {kind}, ptr {out.value(f'getelementptr i8, ptr @bytes, i32 {at}')}, "
                     "align 1")


def folded(out: Writer, width: int, number: str) -> str:
    """A word that depends on every bit of a wide number."""
    ones = out.value(f"call i{width} @llvm.ctpop.i{width}(i{width} {number})")
    out.globals.append(f"declare i{width} @llvm.ctpop.i{width}(i{width})")
    return out.value(f"trunc i{width} {out.value(f'add i{width} {ones}, {number}')} to i32")


def lanes_for(size: int) -> int:
    """Vectors and integers have limits, so their shapes have a lane for each 30 of the size."""
    return min(max(size // 30, 8), 1000)


def bitcasts(out: Writer, size: int) -> str:
    """A vector that is cast to one wide integer and back."""
    lanes = lanes_for(size)
    vector, wide = f"<{lanes} x i16>", f"i{16 * lanes}"
    number = out.value(f"bitcast {vector} {loaded(out, vector, 0)} to {wide}")
    back = out.value(f"bitcast {wide} {out.value(f'add {wide} {number}, -1')} to {vector}")
    mixed = out.value(f"xor {vector} {back}, {loaded(out, vector, 7)}")
    return folded(out, 16 * lanes, out.value(f"bitcast {vector} {mixed} to {wide}"))


def truths(out: Writer, size: int) -> str:
    """Loads and a store of vectors of i1."""
    lanes = lanes_for(size) // 8 * 8
    vector = f"<{lanes} x i1>"
    mixed = out.value(f"xor {vector} {loaded(out, vector, 0)}, {loaded(out, vector, 200)}")
    out.line(f"store {vector} {mixed}, ptr %memory, align 4")
    return out.value(f"load i32, ptr {out.word((lanes - 1) // 32)}")


def funnels(out: Writer, size: int) -> str:
    """A funnel shift of wide integers. llc compiles only those whose width is a power of two."""
    width = 1 << (16 * lanes_for(size)).bit_length()
    wide = f"i{width}"
    operands = ", ".join(f"{wide} {loaded(out, wide, at)}" for at in (0, 5, 9))
    out.globals.append(f"declare {wide} @llvm.fshl.{wide}({wide}, {wide}, {wide})")
    return folded(out, width, out.value(f"call {wide} @llvm.fshl.{wide}({operands})"))


def products(out: Writer, size: int) -> str:
    """A product of wide integers."""
    width = 16 * lanes_for(size)
    left, right = (loaded(out, f"i{width}", at) for at in (0, 5))
    return folded(out, width, out.value(f"mul i{width} {left}, {right}"))


WIDE_SHAPES = (bitcasts, truths, funnels, products)
