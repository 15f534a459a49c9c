"""Random C++ programs of nested try, catch, rethrow and destructors.

Each function keeps many values of several types, changes them between calls that may throw, and
reads them all in its handlers and destructors. A program prints what it saw, and has no undefined
behaviour. Its floats hold small whole numbers, so every machine computes them exactly.
"""

import random

PRELUDE = """\
#include <stdio.h>
#define APART __attribute__((noinline))
typedef unsigned long long wide;
static unsigned sum, ticks, mood;
APART static void see(wide value) { sum = sum * 33 + unsigned(value) + unsigned(value >> 32); }
struct Base { unsigned code; };
struct Other { wide big; virtual ~Other() { see(big); } Other(wide big) : big(big) {} };
struct Derived : Other, Base { Derived(unsigned n) : Other(n * 77777777777), Base{n} {} };
namespace { struct Local { double real; }; }
struct Big { unsigned words[9]; };
struct Guard { unsigned id; ~Guard() { see(id); } };
template <class F> struct Finally { F run; ~Finally() { run(); } };
template <class F> Finally(F) -> Finally<F>;

APART static void maybe(unsigned code) {
  unsigned roll = (++ticks * 2654435761u + mood * 40503u) >> 16;
  if (ticks < 3000 && roll % (mood + 2) != 0)
    return;
  switch (roll / 64 % 7) {
  case 0: throw int(code % 1000);
  case 1: throw wide(code) << 20;
  case 2: throw Base{code};
  case 3: throw Derived(code);
  case 4: throw Local{double(code % 100)};
  case 5: throw "text";
  default: throw Other(code);
  }
}
APART static unsigned word(unsigned x) { maybe(x); return x * 3; }
APART static wide pair(wide x) { maybe(unsigned(x)); return x * 0x100000001; }
APART static double real(double x) { maybe(unsigned(x)); return x + 1; }
APART static Big big(Big x) { maybe(x.words[8]); x.words[3] += x.words[0]; return x; }
APART static unsigned many(unsigned a, wide b, double c, unsigned char d, unsigned e, wide f,
                           float g, unsigned h, unsigned i, unsigned j, unsigned k) {
  maybe(a + k);
  return a + unsigned(b ^ f) + unsigned(c + g) + d + e + h + i + j;
}
static unsigned (*volatile indirect)(unsigned) = word;
struct Fragile : Guard { Fragile(unsigned id) : Guard{id} { maybe(id); } };
"""

TYPES = ["unsigned"] * 4 + ["wide", "wide", "unsigned char", "unsigned short", "bool", "double",
                            "float"]
# A base class comes after those derived from it, or their handlers would be dead.
HANDLERS = [("int e", "e"), ("wide e", "e"), ("Derived &e", "e.code + e.big"), ("Base e", "e.code"),
            ("const Other &e", "e.big"), ("Local &e", "wide(e.real)"), ("const char *e", "e[1]"),
            ("...", "7")]
FUNCTIONS = 5


class Function:
    """Writes one function, which may call those before it."""

    def __init__(self, dice: random.Random, number: int) -> None:
        self.dice = dice
        self.number = number
        self.types = {f"v{index}": dice.choice(TYPES) for index in range(dice.randint(4, 26))}
        self.names = 0

    def name(self) -> str:
        """A new name for a counter or an object."""
        self.names += 1
        return f"n{self.names}"

    def value(self, depth: int = 2) -> str:
        """An expression of type `wide`, with no side effect."""
        dice = self.dice
        if depth == 0 or dice.random() < 0.3:
            return f"wide({dice.choice([*self.types, dice.randrange(300)])})"
        return f"({self.value(depth - 1)} {dice.choice('+-^*|')} {self.value(depth - 1)})"

    def assign(self, value: str, name: str = "") -> str:
        """Gives a variable a value, cut to fit."""
        name = name or self.dice.choice(list(self.types))
        limit = {"double": " % 4096", "float": " % 4096", "bool": " % 2"}.get(self.types[name], "")
        return f"{name} = {value}{limit};"

    def call(self) -> str:
        """An expression with one call that may throw."""
        dice, value = self.dice, self.value
        small = f"unsigned({value()}) % 1000"
        arguments = [value(0), value(0), small, value(0), value(0), value(0), small,
                     *(value(0) for _ in range(4))]
        calls = [f"word({value()})", f"pair({value()})", f"wide(real({small}))",
                 f"indirect({value()})", f"big(Big{{{{unsigned({value()})}}}}).words[3]",
                 f"many({', '.join(arguments)})"]
        calls += [f"f{dice.randrange(self.number)}({value()})" for _ in range(2) if self.number]
        return dice.choice(calls)

    def look(self, share: float) -> str:
        """Reads some of the variables."""
        return " ".join(f"see({name});" for name in self.types if self.dice.random() < share)

    def try_block(self, depth: int, ways_out: list[str]) -> str:
        """A try block and its handlers."""
        dice = self.dice
        text = f"try {self.block(depth, ways_out)}"
        for index in sorted(dice.sample(range(len(HANDLERS)), dice.randint(1, 4))):
            declaration, seen = HANDLERS[index]
            text += f" catch ({declaration}) {{ see({seen}); {self.look(dice.choice([0.3, 1]))} "
            text += self.block(depth // 2, [*ways_out, "throw;", "throw;"]) + "}"
        return text

    def statement(self, depth: int, ways_out: list[str]) -> str:
        """Any statement. `ways_out` lists the jumps that are allowed here."""
        dice, value = self.dice, self.value
        kind = dice.randrange(14 if depth > 0 else 9)
        if kind < 2:
            return self.assign(value())
        if kind < 5:
            return self.assign(self.call())
        if kind == 5:
            return f"maybe({value()});"
        if kind == 6:
            return f"{dice.choice(['Guard', 'Fragile'])} {self.name()}{{unsigned({value()})}};"
        if kind == 7:
            return f"Finally {self.name()}{{[&] {{ {self.look(0.3)} {self.assign(value())} }}}};"
        if kind == 8:
            return f"if ({value()} % 3 == 0) {dice.choice(ways_out)}"
        if kind == 9:
            return (f"if ({value()} & 2) {self.block(depth - 1, ways_out)} "
                    f"else {self.block(depth - 1, ways_out)}")
        if kind == 10:
            counter = self.name()
            return (f"for (unsigned {counter} = 0; {counter} < ticks % 2 + 3; ++{counter}) "
                    + self.block(depth - 1, [*ways_out, "break;", "continue;"]))
        return self.try_block(depth - 1, ways_out)

    def block(self, depth: int, ways_out: list[str]) -> str:
        """A few statements in braces."""
        lines = [self.statement(depth, ways_out) for _ in range(self.dice.randint(1, 4))]
        return "\n".join(["{", *lines, "}"])

    def text(self) -> str:
        """The whole definition."""
        ways_out = [f"return {self.value()};", f"throw Base{{unsigned({self.value()})}};"]
        linkage = self.dice.choice(["APART", "APART static", "static"])
        return "\n".join([
            f"{linkage} wide f{self.number}(wide x) {{",
            *(f"{kind} {self.assign(f'(x * {2 * index + 1} + sum)', name)}"
              for index, (name, kind) in enumerate(self.types.items())),
            self.try_block(3, ways_out), self.block(2, ways_out), self.look(0.7),
            f"return {self.value()};", "}"])


def program_text(seed: int) -> str:
    """The program with this seed. It runs each function with exceptions from common to rare."""
    dice = random.Random(seed)
    functions = [Function(dice, number).text() for number in range(FUNCTIONS)]
    runs = [f"ticks = 0; try {{ see(f{number}(mood)); }} catch (...) {{ see(1); }} "
            'printf("%u %u\\n", ticks, sum);' for number in range(FUNCTIONS)]
    return "\n".join([PRELUDE, *functions, "int main() {", "for (mood = 0; mood < 40; ++mood) {",
                      *runs, "}", "}\n"])
