"""Stress shapes with many invokes. One of them, near the end, throws."""

from .writer import Writer

KEPT = 12  # More values than X86 can keep in registers across a call.

# A pointer stands for size_t, which is as wide on every target.
THROWER = """\
@_ZTIi = external constant ptr
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(ptr)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
define i32 @step(i32 %value, i32 %left) noinline {
  %throws = icmp eq i32 %left, 2
  br i1 %throws, label %throw, label %return
throw:
  %thrown = call ptr @__cxa_allocate_exception(ptr inttoptr (i32 4 to ptr))
  store i32 %value, ptr %thrown
  call void @__cxa_throw(ptr %thrown, ptr @_ZTIi, ptr null)
  unreachable
return:
  %next = mul i32 %value, 69069
  ret i32 %next
}"""


def begin(out: Writer) -> list[str]:
    """Loads the values that every handler needs."""
    out.globals.append(THROWER)
    out.attributes += " personality ptr @__gxx_personality_v0"
    return [out.value(f"load i32, ptr {out.word(index)}") for index in range(KEPT)]


def invoke(out: Writer, value: str, left: int, pad: str) -> str:
    """Adds an invoke, and starts the block that it returns to."""
    result = out.value(f"invoke i32 @step(i32 {value}, i32 {left}) to label %after{left} "
                       f"unwind label {pad}")
    out.start(f"%after{left}")
    return result


def land(out: Writer) -> str:
    """Adds a `landingpad` that catches an int, and returns the exception."""
    return out.value(f"extractvalue {{ ptr, i32 }} "
                     f"{out.value('landingpad { ptr, i32 } catch ptr @_ZTIi')}, 0")


def finish(out: Writer, exception: str, total: str, kept: list[str]) -> str:
    """Handles the exception, and mixes it with all that was live."""
    caught = out.value(f"call ptr @__cxa_begin_catch(ptr {exception})")
    thrown = out.value(f"load i32, ptr {caught}")
    out.line("call void @__cxa_end_catch()")
    for value in [thrown, *kept]:
        total = out.value(f"add i32 {out.value(f'mul i32 {total}, 31')}, {value}")
    return total


def invokes(out: Writer, size: int) -> str:
    """Invokes that share one landing pad, whose phis say how far the program has come."""
    kept, total = begin(out), "%seed"
    totals, places = [], []
    for left in range(size, 0, -1):
        total = out.value(f"xor i32 {total}, {kept[left % KEPT]}")
        totals.append((total, out.block))
        places.append((left, out.block))
        total = invoke(out, total, left, "%pad")
    out.line(f"ret i32 {total}")
    out.start("%pad")
    kept += [out.phi(places), out.phi(totals)]
    return finish(out, land(out), "%seed", kept)


def pads(out: Writer, size: int) -> str:
    """Invokes with a landing pad each. A pad goes on to the one before, as destructors do."""
    kept, total = begin(out), "%seed"
    totals = {}
    for left in range(size, 0, -1):
        totals[left] = out.value(f"xor i32 {total}, {kept[left % KEPT]}")
        total = invoke(out, totals[left], left, f"%pad{left}")
    out.line(f"ret i32 {total}")
    exceptions: list[tuple[str, str]] = []
    sums: list[tuple[str, str]] = []
    for left in range(1, size + 1):
        out.start(f"%pad{left}")
        exceptions.append((land(out), out.block))
        sums.append((totals[left], out.block))
        out.line(f"br label %clean{left}")
        out.start(f"%clean{left}")
        exception, total = out.phi(exceptions, "ptr"), out.phi(sums)
        total = out.value(f"add i32 {out.value(f'mul i32 {total}, 5')}, {left}")
        exceptions, sums = [(exception, out.block)], [(total, out.block)]
        out.line(f"br label %clean{left + 1}")
    out.start(f"%clean{size + 1}")
    return finish(out, exception, total, kept)


EXCEPTION_SHAPES = (invokes, pads)
