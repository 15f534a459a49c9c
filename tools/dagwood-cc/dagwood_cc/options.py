"""Reads cc's command line and sorts each flag by the tool that it is meant for.

A flag that is not named here goes to clang, which knows cc's flags and reports a wrong one.
"""

import enum
import os
import shlex
from collections.abc import Iterator
from typing import NamedTuple, Optional

from .errors import Failure, UsageError
from .targets import DEFAULT_TARGET, find_target


class Stage(enum.IntEnum):
    """The last step to run. When several are asked for, the earliest wins."""

    PREPROCESS = enum.auto()
    CHECK = enum.auto()
    ASSEMBLY = enum.auto()
    OBJECT = enum.auto()
    LINK = enum.auto()


class Input(NamedTuple):
    """A file or a linker flag. They share a list, because the linker cares about their order."""

    text: str
    language: str  # As -x spells it, or one of the two constants below.


OBJECT = "object"
LINKER_FLAG = "linker flag"

LANGUAGES = {".c": "c", ".h": "c-header", ".i": "cpp-output", ".ll": "ir", ".bc": "bitcode",
             ".s": "assembler", ".S": "assembler-with-cpp", ".sx": "assembler-with-cpp"}
CXX_SUFFIXES = {".cc", ".cpp", ".cxx", ".c++", ".C", ".ii"}
STAGES = {"-E": Stage.PREPROCESS, "-M": Stage.PREPROCESS, "-MM": Stage.PREPROCESS,
          "-fsyntax-only": Stage.CHECK, "-S": Stage.ASSEMBLY, "-c": Stage.OBJECT}

CLANG_FLAGS_WITH_VALUE = {
    "-D", "-U", "-I", "-include", "-imacros", "-isystem", "-iquote", "-idirafter", "-isysroot",
    "-iprefix", "-iwithprefix", "-iwithprefixbefore", "-MF", "-MT", "-MQ", "-MJ", "-Xclang",
    "-Xpreprocessor", "--param"}
LINKER_FLAGS_WITH_VALUE = {"-l", "-L", "-T", "-u", "-z", "-e", "-B", "-Xlinker"}
LINKER_PREFIXES = ("-l", "-L", "-T", "-B", "-Wl,", "-fuse-ld=")
LINKER_FLAGS = {"-static", "-static-libgcc", "-shared-libgcc", "-s", "-r", "-rdynamic", "-no-pie",
                "-nostdlib", "-nostartfiles", "-nodefaultlibs", "-nolibc"}
QUERY_PREFIXES = ("-print-", "--print-", "-dumpmachine", "-dumpversion", "-dumpfullversion")
# These choose how a compiler goes about its work, and leave the program's meaning alone.
IGNORED_PREFIXES = ("-pipe", "-flto", "-m32")

POSITION_INDEPENDENT = {"-fpic", "-fPIC", "-fpie", "-fPIE"}
POSITION_DEPENDENT = {"-fno-pic", "-fno-PIC", "-fno-pie", "-fno-PIE"}
NO_PIC = ("Dagwood writes position-dependent code only; leave the flag out and build a program "
          "or a static library (configure --disable-shared)")
NO_RUNTIME = "Dagwood does not link clang's instrumentation libraries; leave the flag out"
REFUSALS = {"-shared": NO_PIC, "-pie": NO_PIC, "-static-pie": NO_PIC,
            "-fsanitize": NO_RUNTIME, "--coverage": NO_RUNTIME, "-fprofile-arcs": NO_RUNTIME,
            "-m64": "both of Dagwood's targets have 32 bits; leave the flag out"}


class Options:
    """Everything that the command line asks for."""

    def __init__(self, arguments: list[str]) -> None:
        self.target = DEFAULT_TARGET
        self.stage = Stage.LINK
        self.inputs: list[Input] = []
        self.output: Optional[str] = None
        self.page: Optional[str] = None  # ch17
        self.clang = os.environ.get("DAGWOOD_CLANG")
        self.clang_flags: list[str] = []
        self.level = "-O0"
        self.back_end_flags: list[str] = []
        self.assembler_flags: list[str] = []
        self.queries: list[str] = []
        self.switches: set[str] = set()
        self.program_arguments: list[str] = []
        self._language: Optional[str] = None
        self._pic_flag: Optional[str] = None

        if "--" in arguments:
            split = arguments.index("--")
            arguments, self.program_arguments = arguments[:split], arguments[split + 1:]
        rest = expand_response_files(arguments)
        for argument in rest:
            if argument == "-" or not argument.startswith("-"):
                self.inputs.append(Input(argument, self._language_of(argument)))
            elif not self._read_own_flag(argument, rest):
                self._read_tool_flag(argument, rest)
        self._check()

    @property
    def files(self) -> list[Input]:
        """The inputs that are files."""
        return [item for item in self.inputs if item.language != LINKER_FLAG]

    def _language_of(self, path: str) -> str:
        suffix = os.path.splitext(path)[1]
        if self._language == "ir" and suffix == ".bc":
            return "bitcode"
        if self._language:
            return self._language
        if suffix in CXX_SUFFIXES:
            raise Failure(f"{path}: dagwood-cc compiles C. For C++ without exceptions, give it the "
                          "output of clang++ -fno-exceptions -S -emit-llvm")
        return "c" if path == "-" else LANGUAGES.get(suffix, OBJECT)

    def _read_own_flag(self, flag: str, rest: Iterator[str]) -> bool:
        """Reads a flag that directs the driver, and says whether it was one."""
        name, equals, attached = flag.partition("=")
        if name in ("--target", "-target"):
            self.target = find_target(attached if equals else value_of(flag, rest))
        elif name == "--clang":
            self.clang = attached if equals else value_of(flag, rest)
        elif name == "--explore":  # ch17
            self.page = attached if equals else value_of(flag, rest)  # ch17
            self.clang_flags.append("-fno-discard-value-names")  # ch17
        elif name == "-mllvm":
            self.back_end_flags.append(attached if equals else value_of(flag, rest))
        elif flag in ("--run", "--help", "--version", "-v", "-save-temps", "-emit-llvm"):
            self.switches.add(flag)
        elif flag in STAGES:
            self.stage = min(self.stage, STAGES[flag])
            if flag.startswith("-M"):
                self.clang_flags.append(flag)
        elif flag.startswith("-o"):
            self.output = flag[2:] or value_of(flag, rest)
        elif flag.startswith("-O"):
            self.level = flag
        elif flag.startswith("-x"):
            self._set_language(flag[2:] or value_of(flag, rest))
        elif flag in POSITION_INDEPENDENT or flag in POSITION_DEPENDENT:
            self._pic_flag = flag if flag in POSITION_INDEPENDENT else None
        elif name in REFUSALS:
            raise Failure(f"{flag}: {REFUSALS[name]}")
        else:
            return flag.startswith(IGNORED_PREFIXES)
        return True

    def _read_tool_flag(self, flag: str, rest: Iterator[str]) -> None:
        if flag in CLANG_FLAGS_WITH_VALUE:
            self.clang_flags += [flag, value_of(flag, rest)]
        elif flag in LINKER_FLAGS_WITH_VALUE:
            self.inputs += [Input(flag, LINKER_FLAG), Input(value_of(flag, rest), LINKER_FLAG)]
        elif flag in LINKER_FLAGS or flag.startswith(LINKER_PREFIXES):
            self.inputs.append(Input(flag, LINKER_FLAG))
        elif flag == "-Xassembler":
            self.assembler_flags += [flag, value_of(flag, rest)]
        elif flag.startswith("-Wa,"):
            self.assembler_flags.append(flag)
        elif flag.startswith(QUERY_PREFIXES):
            self.queries.append(flag)
        else:
            self.clang_flags.append(flag)
            if flag == "-pthread" or flag.startswith("--sysroot="):
                self.inputs.append(Input(flag, LINKER_FLAG))

    def _set_language(self, language: str) -> None:
        if language != "none" and language not in LANGUAGES.values():
            raise UsageError(f"-x {language}: dagwood-cc compiles c, ir and assembler")
        self._language = None if language == "none" else language

    def _check(self) -> None:
        if self._pic_flag and self.stage >= Stage.ASSEMBLY:
            raise Failure(f"{self._pic_flag}: {NO_PIC}")
        if "--run" in self.switches and self.stage != Stage.LINK:
            raise UsageError("--run needs a whole program, so it cannot go with -c, -S or -E")
        if self.program_arguments and "--run" not in self.switches:
            raise UsageError("arguments after '--' are for the program, and need --run")
        if "-emit-llvm" in self.switches and self.stage == Stage.LINK:
            raise UsageError("-emit-llvm needs -S or -c")
        if self.output and self.stage != Stage.LINK and len(self.files) > 1:
            raise UsageError("with -c, -S or -E, -o can name the output of only one file")


def value_of(flag: str, rest: Iterator[str]) -> str:
    """Takes the argument that follows a flag."""
    value = next(rest, None)
    if value is None:
        raise UsageError(f"{flag} needs a value")
    return value


def expand_response_files(arguments: list[str]) -> Iterator[str]:
    """Replaces each @FILE by the words in it. As in cc, a name that is no file stays."""
    for argument in arguments:
        if argument.startswith("@") and os.path.isfile(argument[1:]):
            with open(argument[1:], encoding="utf-8-sig", errors="surrogateescape") as file:
                try:
                    yield from shlex.split(file.read())
                except ValueError as error:
                    raise UsageError(f"{argument[1:]}: {error}") from None
        else:
            yield argument
