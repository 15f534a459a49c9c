"""Puts a module together: a few test functions, and a main that prints a checksum for each."""

from . import branches, calls, floats, integers, loops, memory, vectors
from .idioms import IDIOMS
from .function import ROUNDS, Function, Module, Step

# Each test function leans towards one theme, and is named for it.
THEMES = {"integers": integers.STEPS, "floats": floats.STEPS, "vectors": vectors.STEPS,
          "memory": memory.STEPS, "branches": branches.STEPS, "loops": loops.STEPS,
          "calls": calls.STEPS}
FUNCTIONS = 4
# A function stops growing once it has taken this many steps, counting nested ones.
STEPS_PER_FUNCTION = 8


def for_each_array(text: str) -> str:
    """Repeats some lines for each array that loops walk, with its element type in place of `T`."""
    return "\n".join(text.replace("T", str(element)) for element in loops.ELEMENTS)


# @run starts every test from the same state, so one wrong function spoils only its own line.
SUPPORT = f"""@anchor = global i8 0
@sum = global i32 0
@round = global i32 0
@format = constant [9 x i8] c"%s %08x\\0A\\00"
{for_each_array(f"@array.T = global [{loops.ARRAY_LENGTH} x T] zeroinitializer")}

declare i32 @printf(ptr, ...)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_copy.p0(ptr, ptr)
declare void @llvm.va_end.p0(ptr)

define void @mix(i32 %word) noinline {{
  %old = load i32, ptr @sum
  %both = xor i32 %old, %word
  %product = mul i32 %both, 16777619
  %high = lshr i32 %product, 15
  %new = xor i32 %product, %high
  store i32 %new, ptr @sum
  ret void
}}

; Mixes the arrays into the sum, and fills them anew.
define void @sweep() noinline {{
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %index, 1
  %narrow = mul i32 %next, 1664525
  %new = zext i32 %narrow to i64
{for_each_array('''  %place.T = getelementptr T, ptr @array.T, i32 %index
  %old.T = load T, ptr %place.T
  %wide.T = zext T %old.T to i64
  %word.T = trunc i64 %wide.T to i32
  call void @mix(i32 %word.T)
  %new.T = trunc i64 %new to T
  store T %new.T, ptr %place.T''')}
  %more = icmp ult i32 %next, {loops.ARRAY_LENGTH}
  br i1 %more, label %loop, label %done
done:
  ret void
}}

define void @run(ptr %test, ptr %name) noinline {{
entry:
  call void @sweep()
  store i32 1, ptr @sum
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %round, ptr @round
  call void %test()
  %next = add i32 %round, 1
  %more = icmp ult i32 %next, {ROUNDS}
  br i1 %more, label %loop, label %done
done:
  call void @sweep()
  %sum = load i32, ptr @sum
  %printed = call i32 (ptr, ...) @printf(ptr @format, ptr %name, i32 %sum)
  ret void
}}
"""


def steps_for(theme: str) -> list[Step]:
    """Every step, weighted so that the theme's make up about half of those taken."""
    own = sum(step.weight for step in THEMES[theme])
    others = [step for name in THEMES if name != theme for step in THEMES[name]]
    factor = sum(step.weight for step in others) / own
    return [step._replace(weight=step.weight * factor) for step in THEMES[theme]] + others


def write_test(module: Module, name: str, theme: str) -> None:
    """Adds one test function, and whatever it calls."""
    code = Function(module, name, steps_for(theme) + (IDIOMS if module.is_rich else []))
    enough = module.steps_taken + STEPS_PER_FUNCTION
    with code.scope():
        while module.steps_taken < enough:
            code.grow(1)
    code.line("ret void")
    module.functions.append(code.text(f"void @{name}()"))


def module_text(seed: int, triple: str, big_endian: bool, word_bits: int,
                is_rich: bool = False) -> str:
    """The module with this seed, for one target. It may be rich in vectors."""
    module = Module(seed, big_endian, word_bits, is_rich)
    runs = []
    for theme in module.random.sample(list(THEMES), FUNCTIONS):
        name = f"test.{theme}"
        write_test(module, name, theme)
        text = module.variable(f'constant [{len(name) + 1} x i8] c"{name}\\00"')
        runs.append(f"  call void @run(ptr @{name}, {text})")
    return "\n".join([f'; Seed {seed}\ntarget triple = "{triple}"\n', *module.globals, "",
                      *module.functions, "define i32 @main() {", *runs, "  ret i32 0\n}\n",
                      SUPPORT, *sorted(module.declarations), ""])
