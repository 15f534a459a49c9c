"""Programs of any size, in shapes on which a back end tends to go quadratic or to recurse.

Each shape writes the body of `i32 @work(ptr %memory, i32 %seed)`, where `%memory` has WORDS words.
The program prints the result, so running it checks the code. The IR suits either target.
"""

import random
from collections.abc import Callable

from .exception_shapes import EXCEPTION_SHAPES
from .wide_shapes import WIDE_SHAPES
from .writer import WORDS, Writer


def selects(out: Writer, size: int) -> str:
    """Selects between pairs of loads in one block; each condition depends on all earlier ones."""
    total = "%seed"
    for step in range(size):
        index = out.value(f"and i32 {total}, {WORDS // 2 - 1}")
        other = out.value(f"add i32 {index}, {1 + step % (WORDS // 2)}")
        first, second = (out.value(f"load i32, ptr {out.word(at)}") for at in (index, other))
        below = out.value(f"icmp ult i32 {total}, {2**31 - 1 - step}")
        chosen = out.value(f"select i1 {below}, i32 {first}, i32 {second}")
        total = out.value(f"sub i32 {total}, {chosen}")
    return total


def phis(out: Writer, size: int) -> str:
    """A web of phis around one hub, of which a single strand is live."""
    out.line("br label %web")
    out.start("%web")
    out.line("%left = phi i32 [4, %entry], [%fewer, %web]")
    out.line(f"%hub = phi i32 [%seed, %entry], [%strand{size // 2}, %web]")
    for strand in range(size):
        out.line(f"%strand{strand} = phi i32 [{3 * strand + 1}, %entry], [%hub, %web]")
    out.line("%fewer = sub i32 %left, 1")
    out.line(f"br i1 {out.value('icmp eq i32 %fewer, 0')}, label %after, label %web")
    out.start("%after")
    return f"%strand{size - 1}"


def chain(out: Writer, size: int) -> str:
    """A single 64-bit expression, as deep as it is long."""
    wide = out.value(f"mul i64 {out.value('sext i32 %seed to i64')}, {0x5851F42D4C957F2D}")
    for step in range(size):
        shifted = out.value(f"{'shl' if step % 2 else 'lshr'} i64 {wide}, {5 + step % 37}")
        wide = out.value(f"{('xor', 'add', 'sub')[step % 3]} i64 {wide}, {shifted}")
    return out.value(f"trunc i64 {wide} to i32")


def stores(out: Writer, size: int) -> str:
    """Word stores and narrower loads that overlap them, all in one block."""
    total = "%seed"
    for step in range(size):
        out.line(f"store i32 {total}, ptr {out.word(step * 29 % WORDS)}")
        narrow, count = ("i16", 2 * WORDS) if step % 3 else ("i8", 4 * WORDS)
        address = out.value(f"getelementptr {narrow}, ptr %memory, i32 {step * 71 % count}")
        loaded = out.value(f"load {narrow}, ptr {address}")
        total = out.value(f"add i32 {total}, {out.value(f'sext {narrow} {loaded} to i32')}")
    return total


def pressure(out: Writer, size: int) -> str:
    """Values that are all loaded before the first is used."""
    held = [out.value(f"load volatile i32, ptr {out.word(step % WORDS)}") for step in range(size)]
    total = held.pop()
    while held:
        total = out.value(f"add i32 {out.value(f'mul i32 {total}, 37')}, {held.pop()}")
    return total


def blocks(out: Writer, size: int) -> str:
    """A row of if-thens, each of which may leave for one shared exit."""
    total, exits = "%seed", []
    for step in range(size):
        before, then, join = out.block, f"%then{step}", f"%join{step}"
        negative = out.value(f"icmp slt i32 {total}, 0")
        out.line(f"br i1 {negative}, label {then}, label {join}")
        out.start(then)
        stirred = out.value(f"xor i32 {total}, {0x1021 + step}")
        out.line(f"br i1 {out.value(f'icmp eq i32 {stirred}, -1')}, label %exit, label {join}")
        exits.append((total, then))
        out.start(join)
        total = out.value(f"mul i32 {out.phi([(total, before), (stirred, then)])}, 40503")
    exits.append((total, out.block))
    out.line("br label %exit")
    out.start("%exit")
    return out.phi(exits)


def cases(out: Writer, size: int) -> str:
    """One switch whose cases come in dense runs with wide gaps between them."""
    arms = "".join(f"\n    i32 {case // 64 * 4096 + case % 64}, label %case{case}"
                   for case in range(size))
    out.line(f"switch i32 {out.value('add i32 %seed, 4096')}, label %exit [{arms}\n  ]")
    results = [("-1", out.block)]
    for case in range(size):
        out.start(f"%case{case}")
        results.append((out.value(f"mul i32 %seed, {4 * case + 7}"), out.block))
        out.line("br label %exit")
    out.start("%exit")
    return out.phi(results)


def calls(out: Writer, size: int) -> str:
    """Calls and library calls in one block, with ever more values live across them."""
    out.globals.append("define i32 @mix(i32 %a, i32 %b) noinline {\n"
                       "  %twice = shl i32 %a, 1\n  %sum = add i32 %twice, %b\n  ret i32 %sum\n}")
    history = ["%seed"]
    for step in range(size // 2):
        mixed = out.value(f"call i32 @mix(i32 {history[-1]}, i32 {history[step // 2]})")
        divisor = out.value(f"zext i32 {out.value(f'or i32 {mixed}, 256')} to i64")
        quotient = out.value(f"udiv i64 {10**18 + step}, {divisor}")
        history.append(out.value(f"trunc i64 {quotient} to i32"))
    return history[-1]


def loops(out: Writer, size: int) -> str:
    """A row of short array loops, with the results of the last sixteen live across each."""
    history = ["%seed"]
    for step in range(size):
        before, loop, after = out.block, f"%loop{step}", f"%after{step}"
        out.line(f"br label {loop}")
        out.start(loop)
        index = out.phi([(0, before), (f"%next{step}", loop)])
        total = out.phi([(history[-1], before), (f"%sum{step}", loop)])
        address = out.value(f"getelementptr [5 x i32], ptr %memory, i32 {index}, i32 {step % 5}")
        out.line(f"%sum{step} = add i32 {total}, {out.value(f'load i32, ptr {address}')}")
        out.line(f"%next{step} = add i32 {index}, 1")
        out.line(f"br i1 {out.value(f'icmp slt i32 %next{step}, %seed')}, "
                 f"label {loop}, label {after}")
        out.start(after)
        history.append(out.value(f"xor i32 %sum{step}, {history[max(step - 16, 0)]}"))
    return history[-1]


def constants(out: Writer, size: int) -> str:
    """A table of structs that point to globals which are defined only after it."""
    row = "{ ptr, i16 }"
    table = f"[{size} x {row}]"
    rows = ", ".join(f"{row} {{ ptr @cell{at}, i16 {at % 999} }}" for at in range(size))
    out.globals.append(f"@rows = constant {table} [{rows}]")
    out.globals += [f"@cell{at} = global i32 {at * at % 65521}" for at in range(size)]
    index = out.value(f"urem i32 {out.value('mul i32 %seed, 1000003')}, {size}")
    address = out.value(f"getelementptr {table}, ptr @rows, i32 0, i32 {index}, i32 0")
    return out.value(f"load i32, ptr {out.value(f'load ptr, ptr {address}')}")


def kept_values(out: Writer) -> list[str]:
    """More values than there are registers, each to be live throughout."""
    return [out.value(f"load volatile i32, ptr {out.word(at + 2)}") for at in range(32)]


def tangle(out: Writer, size: int) -> str:
    """Blocks with random edges, across which many values live. A countdown ends the walk."""
    chance, kept = random.Random(size), kept_values(out)
    left, total = out.word(0), out.word(1)
    out.line(f"store i32 {4 * size}, ptr {left}")
    out.line("br label %knot0")
    for knot in range(size):
        out.start(f"%knot{knot}")
        fewer = out.value(f"sub i32 {out.value(f'load i32, ptr {left}')}, 1")
        out.line(f"store i32 {fewer}, ptr {left}")
        mixed = out.value(f"add i32 {out.value(f'load i32, ptr {total}')}, {chance.choice(kept)}")
        out.line(f"store i32 {mixed}, ptr {total}")
        jumps = out.value(f"icmp sgt i32 {fewer}, 0")
        target = (knot + 1 + chance.randrange(size)) % size
        out.line(f"br i1 {jumps}, label %knot{target}, label %knot{knot + 1}")
    out.start(f"%knot{size}")
    return out.value(f"load i32, ptr {total}")


def nest(out: Writer, size: int) -> str:
    """Loops within loops, each with a counter of its own, and each run once."""
    kept, total = kept_values(out), out.word(1)
    for depth in range(size):
        outer = out.block
        out.line(f"br label %head{depth}")
        out.start(f"%head{depth}")
        out.line(f"%count{depth} = phi i32 [%seed, {outer}], [%next{depth}, %tail{depth}]")
    for depth in reversed(range(size)):
        mixed = out.value(f"add i32 {out.value(f'load i32, ptr {total}')}, {kept[depth % 32]}")
        out.line(f"store i32 {mixed}, ptr {total}")
        out.line(f"br label %tail{depth}")
        out.start(f"%tail{depth}")
        out.line(f"%next{depth} = add i32 %count{depth}, 1")
        again = out.value(f"icmp slt i32 %next{depth}, 20")
        out.line(f"br i1 {again}, label %head{depth}, label %after{depth}")
        out.start(f"%after{depth}")
    return out.value(f"load i32, ptr {total}")


def inserts(out: Writer, size: int) -> str:
    """A chain of `insertvalue` that fills one array."""
    array, whole = f"[{size} x i32]", "poison"
    for at in range(size):
        member = out.value(f"xor i32 %seed, {at}")
        whole = out.value(f"insertvalue {array} {whole}, i32 {member}, {at}")
    out.globals.append(f"@filled = global {array} zeroinitializer")
    out.line(f"store {array} {whole}, ptr @filled")
    address = out.value(f"getelementptr i32, ptr @filled, i32 {size // 3}")
    return out.value(f"load i32, ptr {address}")


SHAPES: dict[str, Callable[[Writer, int], str]] = {
    shape.__name__: shape
    for shape in (selects, phis, chain, stores, pressure, blocks, cases, calls, loops, constants,
                  tangle, nest, inserts)}
SHAPES.update((shape.__name__, shape) for shape in WIDE_SHAPES)
SHAPES.update((shape.__name__, shape) for shape in EXCEPTION_SHAPES)  # ch20


def module_text(shape: str, size: int) -> str:
    """The whole program."""
    out = Writer()
    out.line(f"ret i32 {SHAPES[shape](out, size)}")
    words = ", ".join(f"i32 {pow(7, 50 + at, 2**31 - 1) * (-1)**at}" for at in range(WORDS))
    return "\n".join([
        f"@words = global [{WORDS} x i32] [{words}]",
        '@pattern = constant [6 x i8] c"%08x\\0A\\00"',
        *out.globals,
        f"define i32 @work(ptr %memory, i32 %seed) {out.attributes} {{", *out.body, "}",
        "declare i32 @printf(ptr, ...)",
        "define i32 @main() {",
        "  %result = call i32 @work(ptr @words, i32 23)",
        "  %count = call i32 (ptr, ...) @printf(ptr @pattern, i32 %result)",
        "  ret i32 0",
        "}\n"])
