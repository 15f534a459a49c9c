"""Runs a test that is a whole C program, linked with the C library.

Such a file may have a second half, under `#ifdef PARTNER`, which gcc compiles. Calls between the
halves then show whether the compiler keeps to the ABI.
"""

import functools
import itertools

from dagwood_cc.target import Target

from .sandbox import SLOW, Sandbox, ending

ENDED = "the program ended"


@functools.cache
def partner_of(source: str, target: Target, sandbox: Sandbox) -> bytes:
    """The object for the half of `source` that is gcc's."""
    half = source if "#ifdef PARTNER" in source else ""
    with sandbox.scratch() as folder:
        sandbox.expect(target.gcc, [target.gcc, "-O1", "-DPARTNER", "-c", "-x", "c", "-", "-o",
                                    "partner.o"], SLOW, half.encode(), scratch=folder)
        return (folder / "partner.o").read_bytes()


def run_program(assembly: str, partner: bytes, target: Target, command: list[str],
                sandbox: Sandbox) -> list[str]:
    """The lines that the program prints, and then how it ends."""
    with sandbox.scratch({"partner.o": partner}) as folder:
        sandbox.expect("assembling and linking",
                       [target.gcc, "-static", "-fno-use-linker-plugin", "partner.o", "-x",
                        "assembler", "-", "-lm", "-o", "program"],
                       SLOW, assembly.encode("latin-1"), scratch=folder)
        outcome = sandbox.run(command, SLOW, scratch=folder)
    end = f"the program {ending(outcome, SLOW)}" if outcome.status else ENDED
    return [*map(repr, outcome.output.splitlines()), end]


def first_difference(got: list[str], expected: list[str]) -> str:
    """Where two runs part, if they do."""
    for number, (line, wanted) in enumerate(itertools.zip_longest(got, expected), 1):
        if line != wanted:
            return (f"wrong output on line {number}\n  expected  {wanted:.200}\n"
                    f"  got       {line:.200}")
    return ""
