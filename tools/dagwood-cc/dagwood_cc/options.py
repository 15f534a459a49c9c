"""Reads cc's command line and sorts each flag by the tool that it is meant for."""

import enum
import os
import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple, Optional

from . import flags
from .errors import Failure, UsageError
from .targets import DEFAULT_TARGET, find_target, with_width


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
LANGUAGES.update(dict.fromkeys([".cc", ".cp", ".cpp", ".CPP", ".cxx", ".c++", ".C"], "c++"))
LANGUAGES.update(dict.fromkeys([".hh", ".hpp", ".hxx", ".h++", ".H"], "c++-header"))
LANGUAGES[".ii"] = "c++-cpp-output"
# What dagwood-c++ makes of the files that dagwood-cc takes for C.
AS_CXX = {"c": "c++", "c-header": "c++-header", "cpp-output": "c++-cpp-output"}
HEADER_LANGUAGES = ("c-header", "c++-header")
SOURCE_LANGUAGES = ("c", "c++", *HEADER_LANGUAGES)  # Those that are yet to be preprocessed.
STAGES = {"-E": Stage.PREPROCESS, "-M": Stage.PREPROCESS, "-MM": Stage.PREPROCESS,
          "-fsyntax-only": Stage.CHECK, "-S": Stage.ASSEMBLY, "-c": Stage.OBJECT}


class Options:
    """Everything that the command line asks for."""

    def __init__(self, arguments: list[str], is_cxx: bool = False) -> None:
        self.is_cxx = is_cxx
        self.target = DEFAULT_TARGET
        self.stage = Stage.LINK
        self.inputs: list[Input] = []
        self.output: Optional[str] = None
        self.page: Optional[str] = None
        self.clang = os.environ.get("DAGWOOD_CLANG")
        self.clang_flags: list[str] = []
        self.level = "-O0"
        self.doubtful_flags: list[str] = []  # Those of clang's that it may have no use for.
        self.back_end_flags: list[str] = []
        self.assembler_flags: list[str] = []
        self.response_files: list[str] = []
        self.queries: list[str] = []
        self.switches: set[str] = set()
        self.program_arguments: list[str] = []
        self._language: Optional[str] = None
        self._width_flag: Optional[str] = None

        if "--" in arguments:
            split = arguments.index("--")
            arguments, self.program_arguments = arguments[:split], arguments[split + 1:]
        rest = self._expand_response_files(arguments, ())
        for argument in rest:
            if argument == "-" or not argument.startswith("-"):
                self.inputs.append(Input(argument, self._language_of(argument)))
            elif not self._read_own_flag(argument, rest):
                self._read_tool_flag(argument, rest)
        if self._width_flag:
            self.target = with_width(self.target, self._width_flag)
        self._check()
        self.back_end_flags += self._flags_for_back_end()

    @property
    def image_flag(self) -> Optional[str]:
        """The flag that asks the linker for something that can be loaded anywhere, if one does."""
        asked = [item.text for item in self.inputs if item.language == LINKER_FLAG]
        movable = [flag for flag in asked if flag in flags.MOVABLE_IMAGES or flag == "-no-pie"]
        return movable[-1] if movable and movable[-1] != "-no-pie" else None

    @property
    def relocation_flags(self) -> list[str]:
        """What clang needs besides, to compile for the image that this command links."""
        if self.image_flag and not self.last_of(*flags.RELOCATION):
            return [flags.MOVABLE_IMAGES[self.image_flag]]
        return []

    @property
    def files(self) -> list[Input]:
        """The inputs that are files."""
        return [item for item in self.inputs if item.language != LINKER_FLAG]

    @property
    def moves_ir(self) -> bool:
        """Whether IR that clang has made already is to become position-independent code."""
        chosen = self.last_of(*flags.RELOCATION)
        return not chosen.startswith("-fno-") if chosen else bool(self.image_flag)

    @property
    def linker(self) -> str:
        """The program that links. It is g++ if the C++ library is needed."""
        has_cxx = self.is_cxx or any(item.language in AS_CXX.values() for item in self.inputs)
        wants_library = has_cxx and "-nostdlib++" not in self.switches
        return self.target.gxx if wants_library else self.target.gcc

    def names_shared_library(self) -> bool:
        """Whether an input is a shared library, or the program is told where to find some."""
        return any(re.search(r"\.so(\.\d+)*$|-rpath", item.text) for item in self.inputs)

    def last_of(self, *choices: str) -> Optional[str]:
        """Which of some flags of clang's comes last, if any is given."""
        return next((flag for flag in reversed(self.clang_flags) if flag in choices), None)

    def _expand_response_files(self, arguments: list[str],
                               open_files: tuple[str, ...]) -> Iterator[str]:
        """Replaces each @FILE by the words in it. As in cc, a name that is no file stays."""
        for argument in arguments:
            path = argument[1:]
            if not argument.startswith("@") or not os.path.isfile(path):
                yield argument
                continue
            if os.path.realpath(path) in open_files:
                raise UsageError(f"{path}: this file of arguments includes itself")
            self.response_files.append(path)
            with open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
                try:
                    words = shlex.split(file.read())
                except ValueError as error:
                    raise UsageError(f"{path}: {error}") from None
            yield from self._expand_response_files(words, (*open_files, os.path.realpath(path)))

    def _language_of(self, path: str) -> str:
        suffix = os.path.splitext(path)[1]
        if self._language == "ir" and suffix == ".bc":
            return "bitcode"
        if self._language:
            return self._language
        language = "c" if path == "-" else LANGUAGES.get(suffix, OBJECT)
        return AS_CXX.get(language, language) if self.is_cxx else language

    def _read_own_flag(self, flag: str, rest: Iterator[str]) -> bool:
        """Reads a flag that directs the driver, and says whether it was one."""
        name, equals, attached = flag.partition("=")
        if name in ("--target", "-target"):
            self.target = find_target(attached if equals else value_of(flag, rest))
        elif name == "--clang":
            self.clang = attached if equals else value_of(flag, rest)
        elif name == "--explore":
            self.page = attached if equals else value_of(flag, rest)
            self.clang_flags.append("-fno-discard-value-names")
        elif name == "-mllvm":
            self.back_end_flags.append(attached if equals else value_of(flag, rest))
        elif flag in ("--run", "--help", "--version", "-v", "-save-temps", "-emit-llvm"):
            self.switches.add(flag)
        elif flag == "-nostdlib++":
            self.switches.add(flag)
        elif flag in ("-save-temps=cwd", "-save-temps=obj"):
            self.switches |= {"-save-temps", flag}
        elif flag in ("-m32", "-m64"):
            self._width_flag = flag
        elif flag in STAGES:
            self.stage = min(self.stage, STAGES[flag])
            if flag.startswith("-M"):
                self.clang_flags.append(flag)
        elif flag.startswith("-o"):
            self.output = flag[2:] or value_of(flag, rest)
        elif flag.startswith("-O"):
            self.level = flag
            if flag == "-Ofast":
                self.inputs.append(Input(flag, LINKER_FLAG))
        elif flag.startswith("-x"):
            self._set_language(flag[2:] or value_of(flag, rest))
        else:
            return name in flags.HINTS
        return True

    def _read_tool_flag(self, flag: str, rest: Iterator[str]) -> None:
        takes_value = flag in flags.CLANG_WITH_VALUE or flag in flags.LINKER_WITH_VALUE
        words = [flag, value_of(flag, rest)] if takes_value or flag == "-Xassembler" else [flag]
        refuse_if_listed(words[-1] if flag == "-Xclang" else flag, flags.REFUSALS)
        name = flag.partition("=")[0]
        is_linkers = flag in flags.LINKER or flag in flags.LINKER_WITH_VALUE or (
            flag.startswith(flags.LINKER_PREFIXES)
            and not flag.startswith(flags.NOT_LINKER_PREFIXES))
        is_assemblers = flag == "-Xassembler" or flag.startswith("-Wa,")

        if is_linkers or name in flags.ALSO_LINKER:
            self.inputs += [Input(word, LINKER_FLAG) for word in words]
        if is_assemblers or name in flags.ALSO_ASSEMBLER or flag.startswith("-B"):
            self.assembler_flags += words
        if flag.startswith(flags.QUERY_PREFIXES):
            self.queries.append(flag)
        elif not is_linkers and not is_assemblers:
            self.clang_flags += words
            if not takes_value and not flag.startswith(flags.CLANG_PREFIXES):
                self.doubtful_flags.append(flag)

    def _flags_for_back_end(self) -> list[str]:
        """What clang would have told its own back end, and not by way of the IR."""
        found = [flag for pair, flag in flags.BACK_END.items() if self.last_of(*pair) == pair[0]]
        found += [flag for flag in self.clang_flags if flag in ("-Werror", "-Wno-error") or (
            flag.startswith("-W") and flag.endswith(flags.BACK_END_WARNINGS))]
        return [*found, "-Wno-everything"] if "-w" in self.clang_flags else found

    def _set_language(self, language: str) -> None:
        if language != "none" and language not in LANGUAGES.values():
            raise UsageError(f"-x {language}: dagwood-cc compiles c, c++, ir and assembler")
        self._language = None if language == "none" else language

    def _check(self) -> None:
        for flag in self.clang_flags if self.stage == Stage.LINK else []:
            refuse_if_listed(flag, flags.LINK_REFUSALS)
        if "--run" in self.switches and self.stage != Stage.LINK:
            raise UsageError("--run needs a whole program, so it cannot go with -c, -S or -E")
        if "--run" in self.switches and self.image_flag in ("-shared", "--shared"):
            raise UsageError("--run needs a program, and -shared makes a library")
        if self.program_arguments and "--run" not in self.switches:
            raise UsageError("arguments after '--' are for the program, and need --run")
        if "-emit-llvm" in self.switches and self.stage == Stage.LINK:
            raise UsageError("-emit-llvm needs -S or -c")
        if self.output and self.stage != Stage.LINK and len(self.files) > 1:
            raise UsageError("with -c, -S or -E, -o can name the output of only one file")


def refuse_if_listed(flag: str, refusals: dict[str, str]) -> None:
    """Stops at a flag that Dagwood cannot honour."""
    cause = refusals.get(flag) or refusals.get(flag.partition("=")[0])
    if cause and not flag.endswith("=none"):
        raise Failure(f"{flag}: {cause}")


def value_of(flag: str, rest: Iterator[str]) -> str:
    """Takes the argument that follows a flag."""
    value = next(rest, None)
    if value is None:
        raise UsageError(f"{flag} needs a value")
    return value
