"""Gets round known faults of llc 19, so that it can judge the modules that meet them.

Dagwood always compiles the original. No rewrite changes what a module means.
"""

import re

FUNNEL_SHIFT = re.compile(r"^declare (.+) @llvm\.((fsh[lr])\.(?:v\d+)?i(\d+))\(.*$", re.MULTILINE)
VECTOR = r"(?P<type><(?P<count>\d+) x i(?P<width>\d+)>)"
VECTOR_LOAD = re.compile(rf"(?P<result>%\w+) = load (volatile )?{VECTOR}, (?P<from>ptr [%@]\w+).*")
VECTOR_BITCAST = re.compile(rf"(?P<result>%\w+) = bitcast (?P<from>.*) to {VECTOR}")


def funnel_function(type: str, name: str, operation: str, width: int) -> str:
    """A function that does what the intrinsic does. No shift in it is by the whole width."""
    def number(value: int) -> str:
        return f"splat (i{width} {value})" if type.startswith("<") else str(value)

    rest, one = number(width - 1), number(1)
    if operation == "fshl":
        halves = [f"%upper = shl {type} %high, %amount", f"%begun = lshr {type} %low, {one}",
                  f"%lower = lshr {type} %begun, %rest"]
    else:
        halves = [f"%lower = lshr {type} %low, %amount", f"%begun = shl {type} %high, {one}",
                  f"%upper = shl {type} %begun, %rest"]
    body = [f"%amount = urem {type} %count, {number(width)}", f"%rest = sub {type} {rest}, %amount",
            *halves, f"%result = or {type} %upper, %lower", f"ret {type} %result"]
    header = f"define internal {type} @{name}({type} %high, {type} %low, {type} %count) {{"
    return "\n  ".join([header, *body]) + "\n}"


def without_wide_funnel_shifts(module: str) -> str:
    """Replaces each funnel shift whose width is above 64 and no power of two with a function.

    The amount counts modulo the width, and llc leaves that remainder to a library function that
    32-bit targets lack. It does expand a plain `urem`.
    """
    for match in FUNNEL_SHIFT.finditer(module):
        type, name, operation, width = match[1], match[2], match[3], int(match[4])
        if width > 64 and width & (width - 1):
            module = module.replace(match[0], funnel_function(type, name, operation, width))
            module = module.replace(f"@llvm.{name}(", f"@{name}(")
    return module


def lane_by_lane(match: re.Match[str], big_endian: bool) -> str:
    """Turns a load or a bitcast into one of an integer, which shifts then take apart.

    llc misplaces the lanes of a type such as <6 x i20>, which fills whole bytes though its lanes
    do not, and whose length is no power of two.
    """
    result, type = match["result"], match["type"]
    count, width = int(match["count"]), int(match["width"])
    if count * width % 8 or width % 8 == 0 or count & (count - 1) == 0:
        return match[0]
    whole = f"i{count * width}"
    lines = [f"{result}.bits = load {whole}, {match['from']}, align 1" if match.re is VECTOR_LOAD
             else f"{result}.bits = bitcast {match['from']} to {whole}"]
    so_far = "poison"
    for index in range(count):
        name = result if index == count - 1 else f"{result}.{index}"
        place = count - 1 - index if big_endian else index
        lines += [f"{name}.low = lshr {whole} {result}.bits, {place * width}",
                  f"{name}.lane = trunc {whole} {name}.low to i{width}",
                  f"{name} = insertelement {type} {so_far}, i{width} {name}.lane, i32 {index}"]
        so_far = name
    return "\n  ".join(lines)


def respelled_module(module: str, big_endian: bool) -> str:
    """A generated module, as llc gets it."""
    for pattern in (VECTOR_LOAD, VECTOR_BITCAST):
        module = pattern.sub(lambda match: lane_by_lane(match, big_endian), module)
    return without_wide_funnel_shifts(module)


def with_unaligned_moves(assembly: str) -> str:
    """Mends llc's X86 code, which may read a misaligned stack slot with an aligned move."""
    return re.sub(r"\bmov(aps|apd|dqa)\b", "movups", assembly)
