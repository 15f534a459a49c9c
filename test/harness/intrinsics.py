"""Calls every intrinsic of <xmmintrin.h> and <emmintrin.h>, and compares with clang's build.

The list comes from the headers that clang has, so none is forgotten. Each intrinsic runs on the
same boundary and random inputs in every rounding mode, and prints one checksum.
"""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import compare
from .process import run_step
from .runner import TEST_FOLDER, Result, Verdict, entry_point, make_parser, run_all
from .toolchain import Program, Toolchain

DRIVER = TEST_FOLDER / "vectors" / "intrinsics.h"
PROTOTYPE = re.compile(r"(\w[\w ]*?) (_mm_\w+) ?\(([^()]*)\) ?[{;]")
# The member of the driver's union that each type is read from and written to.
MEMBERS = {"__m128": "ps", "__m128d": "pd", "__m128i": "si", "float": "f[0]", "double": "d[0]"}
BYTES, SHIFTS = range(0, 256, 5), [*range(18), 255]

# A macro has no prototype, and may need a constant: each has a use, and the values of N to try.
MACROS = {
    **{f"_mm_{name}_si128": ("out->si = @(in[0].si, N)", SHIFTS)
       for name in ("slli", "srli", "bslli", "bsrli")},
    **{f"_mm_{name}": ("out->si = @(in[0].si, N)", BYTES)
       for name in ("shuffle_epi32", "shufflelo_epi16", "shufflehi_epi16")},
    **{f"_mm_cmp_{name}": (f"out->p{name[1]} = @(in[0].p{name[1]}, in[1].p{name[1]}, N)", range(8))
       for name in ("ps", "pd", "ss", "sd")},
    "_mm_shuffle_ps": ("out->ps = @(in[0].ps, in[1].ps, N)", BYTES),
    "_mm_shuffle_pd": ("out->pd = @(in[0].pd, in[1].pd, N)", range(4)),
    "_mm_extract_epi16": ("out->q[0] = @(in[0].si, N)", range(8)),
    "_mm_insert_epi16": ("out->si = @(in[0].si, in[1].q[0], N)", range(8)),
    "_mm_load_ps1": ("out->ps = @(in->f)", [0]),
    "_mm_load_pd1": ("out->pd = @(in->d)", [0]),
    "_mm_prefetch": ("@((char *)in, N)", range(4)),
    "_MM_TRANSPOSE4_PS": ("@(out[0].ps, out[1].ps, out[2].ps, out[3].ps)", [0]),
    "_MM_SHUFFLE": ("out->ps = _mm_shuffle_ps(in[0].ps, in[1].ps, @(N, 1, 3, 0))", range(4)),
    "_MM_SHUFFLE2": ("out->pd = _mm_shuffle_pd(in[0].pd, in[1].pd, @(N, 1))", range(2)),
}
# The driver's own checks call these.
CONTROL = re.compile(r"_MM_[GS]ET_\w+|_mm_([gs]etcsr|malloc|free|undefined_\w+)")
# Given two NaNs these keep the first, and a compiler may exchange the operands.
COMMUTES = re.compile(r"_mm_(add|mul)_[sp](?P<lane>[sd])")


class Intrinsic(NamedTuple):
    """One function or macro, and the statements that use it."""

    name: str
    uses: list[str]


def argument(index: int, parameter: str, is_store: bool) -> str:
    """What to pass for one parameter. An address is odd, unless it has to be aligned."""
    if "*" in parameter:
        return "(void *)out" if is_store else "(const void *)in"
    return f"in[{index}].{MEMBERS.get(parameter.split()[0], 'q[0]')}"


def use_of(result: str, name: str, parameters: list[str]) -> str:
    """A statement that calls a function of the headers."""
    arguments = [argument(index, parameter, "const" not in parameter)
                 for index, parameter in enumerate(parameters) if parameter != "void"]
    call = f"{name}({', '.join(arguments)})"
    if re.match(r"_mm_(loadu|storeu|maskmoveu)", name):
        call = re.sub(r"\*\)(in|out)\b", r"*)((char *)\1 + 3)", call)
    use = call if result == "void" else f"out->{MEMBERS.get(result, 'q[0]')} = {call}"
    commutes = COMMUTES.fullmatch(name)
    return f"{use}; forgetPayloads(out, '{commutes['lane']}')" if commutes else use


def intrinsics_of(toolchain: Toolchain) -> Iterator[Intrinsic]:
    """Everything that the headers offer for a target, but for what takes MMX registers."""
    with tempfile.NamedTemporaryFile("w", suffix=".c") as source:
        print("#define __attribute__(x)\n#include <emmintrin.h>", file=source, flush=True)
        text = run_step([toolchain.clang, *toolchain.front_end_flags("-O0"), "-w", "-E", "-P",
                         "-dD", source.name]).output
    names = set()
    for result, name, parameters in PROTOTYPE.findall(re.sub(r"\s+", " ", text)):
        result = re.sub(r"\b(static|__inline__|__inline|return)\b", "", result).strip()
        is_mmx = re.search(r"__m64(?! (const )?\*)", f"{result} {parameters}") or "empty" in name
        if result and not is_mmx and not CONTROL.fullmatch(name) and name not in names:
            names.add(name)
            yield Intrinsic(name, [use_of(result, name, parameters.split(", "))])
    for name in re.findall(r"^#define (_mm_\w+|_MM_\w+)\(", text, re.MULTILINE):
        if not CONTROL.fullmatch(name) and not name.endswith("_pi16"):
            use, values = MACROS[name]
            yield Intrinsic(name, [re.sub(r"\bN\b", str(value), use).replace("@", name)
                                   for value in values])


def program_text(intrinsics: list[Intrinsic]) -> str:
    """A function for each use, and the table of them that the driver walks."""
    uses = [(each.name, use) for each in intrinsics for use in each.uses]
    functions = [f"static void use{number}(const Bits *in, Bits *out) {{ {use}; }}"
                 for number, (_, use) in enumerate(uses)]
    rows = [f'  {{"{name}", use{number}}},' for number, (name, _) in enumerate(uses)]
    return "\n".join([DRIVER.read_text(), *functions, "const Use Uses[] = {", *rows, "  {0}};\n"])


@entry_point
def main(build: Path) -> int:
    """Runs the command line."""
    parser = make_parser(__doc__, build)
    compare.add_options(parser)
    parser.add_argument("--print", action="store_true", help="only print the program")
    options = parser.parse_args()
    comparison = compare.Comparison(options)
    toolchains = [each for each in comparison.toolchains if each.target.name.startswith("x86")]
    if not toolchains:
        parser.error("only the X86 targets have these headers")
    if options.print:
        print(program_text(list(intrinsics_of(toolchains[0]))), end="")
        return 0

    def test(toolchain: Toolchain) -> list[Result]:
        intrinsics = list(intrinsics_of(toolchain))
        if len(intrinsics) < 300:
            return [Result(Verdict.FAILED, toolchain.target.name, "the headers were misread")]
        source = toolchain.cache.text("intrinsics.c", program_text(intrinsics))
        return list(comparison.test_on(toolchain, Program(f"{len(intrinsics)} intrinsics",
                                                          (source,))))

    return run_all(test, toolchains, options)
