"""Prints a module of random integer arithmetic that checks itself against Python's integers.

usage: arithmetic.py SEED FUNCTIONS

Widths are odd as often as not, and operands favour the edges of their ranges, so every step of the
legalizer and most combines get their turn. The program prints the name of each function that gives
a wrong result, and then how many it checked.
"""
import random
import sys

WIDTHS = [1, 3, 8, 8, 13, 16, 16, 24, 32, 32, 32, 32, 33, 48, 64, 64, 64, 65, 96, 128, 200]


def signed(x, bits):
    return x - (x >> (bits - 1) << bits)


def quotient(x, y):
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


def clamp(x, low, high):
    return max(low, min(x, high))


def reverse(x, bits, unit):
    return sum((x >> at & (1 << unit) - 1) << (bits - unit - at) for at in range(0, bits, unit))


# Each takes unsigned operands, their signed readings, and the width.
BINARY = {
    "add": lambda x, y, s, t, n: x + y, "sub": lambda x, y, s, t, n: x - y,
    "mul": lambda x, y, s, t, n: x * y, "and": lambda x, y, s, t, n: x & y,
    "or": lambda x, y, s, t, n: x | y, "xor": lambda x, y, s, t, n: x ^ y,
    "shl": lambda x, y, s, t, n: x << y, "lshr": lambda x, y, s, t, n: x >> y,
    "ashr": lambda x, y, s, t, n: s >> y, "udiv": lambda x, y, s, t, n: x // y,
    "urem": lambda x, y, s, t, n: x % y, "sdiv": lambda x, y, s, t, n: quotient(s, t),
    "srem": lambda x, y, s, t, n: s - t * quotient(s, t),
}
INTRINSICS = {
    "smin": lambda x, y, s, t, n: min(s, t), "smax": lambda x, y, s, t, n: max(s, t),
    "umin": lambda x, y, s, t, n: min(x, y), "umax": lambda x, y, s, t, n: max(x, y),
    "uadd.sat": lambda x, y, s, t, n: min(x + y, 2**n - 1),
    "usub.sat": lambda x, y, s, t, n: max(x - y, 0),
    "sadd.sat": lambda x, y, s, t, n: clamp(s + t, -2**(n - 1), 2**(n - 1) - 1),
    "ssub.sat": lambda x, y, s, t, n: clamp(s - t, -2**(n - 1), 2**(n - 1) - 1),
}
UNARY = {
    "ctpop": lambda x, n: bin(x).count("1"), "ctlz": lambda x, n: n - x.bit_length(),
    "cttz": lambda x, n: (x & -x).bit_length() - 1 if x else n,
    "abs": lambda x, n: abs(signed(x, n)),
    "bitreverse": lambda x, n: reverse(x, n, 1), "bswap": lambda x, n: reverse(x, n, 8),
}
ORDERS = {"gt": int.__gt__, "ge": int.__ge__, "lt": int.__lt__, "le": int.__le__}


class Function:
    """Writes one function, and keeps the value that each name has for its arguments."""

    def __init__(self, rng, declarations):
        self.rng, self.declarations = rng, declarations
        self.widths = [rng.choice(WIDTHS) for _ in range(rng.randint(1, 3))]
        self.arguments = [(f"%a{i}", n, self.number(n)) for i, n in enumerate(self.widths * 2)]
        self.values = list(self.arguments)
        self.lines = ["%slot = alloca [64 x i8], align 8",
                      "store [16 x i32] zeroinitializer, ptr %slot"]
        steps = [self.binary] * 8 + [self.compare, self.select] * 3 + [
            self.intrinsic, self.unary, self.funnel, self.overflow, self.memory, self.new_block]
        for _ in range(rng.randint(2, 14)):
            rng.choice(steps)(rng.choice(self.widths))
        self.result = self.digest()

    def number(self, bits):
        rng = self.rng
        power = 1 << rng.randrange(bits)
        edge = rng.choice([0, 1, -1, power, power - 1, -power, 255, 65535, 1 << bits - 1, 3, 10])
        return (edge if rng.random() < 0.6 else rng.getrandbits(bits)) % 2**bits

    def define(self, bits, text, value):
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        self.values.append((name, bits, value % 2**bits))
        return name, value % 2**bits

    def resize(self, entry, bits):
        name, width, value = entry
        if width == bits:
            return name, value
        kind = "trunc" if width > bits else self.rng.choice(["zext", "sext"])
        return self.define(bits, f"{kind} i{width} {name} to i{bits}",
                           signed(value, width) if kind == "sext" else value)

    def operand(self, bits, constant_odds=0.1):
        if self.rng.random() < constant_odds:
            value = self.number(bits)
            return str(signed(value, bits)), value
        return self.resize(self.rng.choice(self.values[-self.rng.choice([1, 3, 99]):]), bits)

    def call(self, name, result, bits, arguments):
        types = ", ".join(argument.split()[0] for argument in arguments)
        self.declarations.add(f"declare {result} @llvm.{name}.i{bits}({types})")
        return f"call {result} @llvm.{name}.i{bits}({', '.join(arguments)})"

    def binary(self, n):
        name = self.rng.choice(list(BINARY))
        (a, x), (b, y) = self.operand(n), self.operand(n, 0.5)
        if "sh" in name and y >= n:
            mask = (1 << n.bit_length() - 1) - 1
            if b[0] == "%":
                b, y = self.define(n, f"and i{n} {b}, {mask}", y & mask)
            else:
                b = y = y % n
        if name[1:] in ("div", "rem") and (y == 0 or (x, y) == (1 << n - 1, 2**n - 1)):
            name = "sub"
        self.define(n, f"{name} i{n} {a}, {b}", BINARY[name](x, y, signed(x, n), signed(y, n), n))

    def compare(self, n):
        (a, x), (b, y) = self.operand(n), self.operand(n, 0.5)
        name = self.rng.choice(["eq", "ne"] + [sign + order for sign in "us" for order in ORDERS])
        if name[0] == "s":
            x, y = signed(x, n), signed(y, n)
        holds = ORDERS[name[1:]](x, y) if len(name) == 3 else (x == y) == (name == "eq")
        return self.define(1, f"icmp {name} i{n} {a}, {b}", int(holds))

    def select(self, n):
        c, holds = self.compare(self.rng.choice(self.widths)) if self.rng.random() < 0.7 \
            else self.operand(1)
        (a, x), (b, y) = self.operand(n, 0.5), self.operand(n, 0.5)
        self.define(n, f"select i1 {c}, i{n} {a}, i{n} {b}", x if holds else y)

    def intrinsic(self, n):
        name = self.rng.choice(list(INTRINSICS))
        (a, x), (b, y) = self.operand(n), self.operand(n, 0.4)
        self.define(n, self.call(name, f"i{n}", n, [f"i{n} {a}", f"i{n} {b}"]),
                    INTRINSICS[name](x, y, signed(x, n), signed(y, n), n))

    def unary(self, n):
        name = self.rng.choice(list(UNARY)[:None if n % 16 == 0 else -1])
        a, x = self.operand(n)
        flag = ["i1 false"] if name in ("ctlz", "cttz", "abs") else []
        self.define(n, self.call(name, f"i{n}", n, [f"i{n} {a}"] + flag), UNARY[name](x, n))

    def funnel(self, n):
        name = self.rng.choice(["fshl", "fshr"])
        (a, x), (b, y), (c, z) = self.operand(n), self.operand(n), self.operand(n, 0.5)
        self.define(n, self.call(name, f"i{n}", n, [f"i{n} {each}" for each in (a, b, c)]),
                    (x << n | y) >> (n - z % n if name == "fshl" else z % n))

    def overflow(self, n):
        sign, name = self.rng.choice("us"), self.rng.choice(["add", "sub", "mul"])
        (a, x), (b, y) = self.operand(n), self.operand(n, 0.3)
        if sign == "s":
            x, y = signed(x, n), signed(y, n)
        exact = BINARY[name](x, y, x, y, n)
        wrapped = signed(exact % 2**n, n) if sign == "s" else exact % 2**n
        pair, both = f"{{i{n}, i1}}", f"%v{len(self.lines)}"
        self.lines.append(f"{both} = " + self.call(f"{sign}{name}.with.overflow", pair, n,
                                                   [f"i{n} {a}", f"i{n} {b}"]))
        self.define(n, f"extractvalue {pair} {both}, 0", exact)
        self.define(1, f"extractvalue {pair} {both}, 1", int(exact != wrapped))

    def memory(self, n):
        """A store and a load, sometimes with a barrier between so that the load really happens."""
        a, x = self.operand(n)
        self.lines.append(f"store i{n} {a}, ptr %slot, align 1")
        if self.rng.random() < 0.7:
            self.lines.append("store volatile i32 0, ptr @barrier")
        self.define(n, f"load i{n}, ptr %slot, align 1", x)

    def new_block(self, n):
        c, holds = self.compare(n)
        (a, x), (b, y) = self.operand(n, 0.3), self.operand(n, 0.3)
        at = f"b{len(self.lines)}"
        self.lines += [f"br i1 {c}, label %{at}t, label %{at}f", f"{at}t: br label %{at}",
                       f"{at}f: br label %{at}", f"{at}:"]
        self.define(n, f"phi i{n} [{a}, %{at}t], [{b}, %{at}f]", x if holds else y)

    def digest(self):
        """Returns the last value, or mixes a few, so that values have one user or several."""
        last = self.values[-1]
        others = self.rng.sample(self.values, self.rng.randint(0, 2))
        bits = max(width for _, width, _ in others + [last])
        name, value = self.resize(last, bits)
        for other in others:
            b, y = self.resize(other, bits)
            name, value = self.define(bits, f"add i{bits} {name}, {b}", value + y)
        return name, bits, value


def main():
    rng, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
    declarations, checks = set(), []
    for index in range(count):
        function = Function(rng, declarations)
        name, bits, value = function.result
        parameters = ", ".join(f"i{n} {each}" for each, n, _ in function.arguments)
        body = "\n  ".join(function.lines)
        print(f"define i{bits} @f{index}({parameters}) {{\n  {body}\n  ret i{bits} {name}\n}}")
        arguments = ", ".join(f"i{n} {signed(x, n)}" for _, n, x in function.arguments)
        checks += [f"%r{index} = call i{bits} @f{index}({arguments})",
                   f"%c{index} = icmp eq i{bits} %r{index}, {signed(value, bits)}",
                   f"call void @check(i1 %c{index}, i32 {index})"]
    print("\n".join(sorted(declarations)))
    print("define i32 @main() {\n  " + "\n  ".join(checks))
    print(f"""  call i32 (ptr, ...) @printf(ptr @total, i32 {count})
  ret i32 0
}}
define void @check(i1 %holds, i32 %index) {{
  br i1 %holds, label %done, label %report
report:
  call i32 (ptr, ...) @printf(ptr @wrong, i32 %index)
  br label %done
done:
  ret void
}}
@barrier = global i32 0
@wrong = constant [11 x i8] c"wrong f%d\\0A\\00"
@total = constant [12 x i8] c"checked %d\\0A\\00"
declare i32 @printf(ptr, ...)""")


main()
