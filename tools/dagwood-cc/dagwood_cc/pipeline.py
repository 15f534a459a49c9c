"""Takes each input as far as the command line asks: C to IR to assembly to object to program."""

import os
import shutil
import signal
import sys
from typing import Optional

from .errors import Failure
from .explore import page_flags
from .options import (HEADER_LANGUAGES, LINKER_FLAG, OBJECT, SOURCE_LANGUAGES, Input, Options,
                      Stage)
from .outputs import protect_inputs, protect_sources, replacing
from .tools import call, check_flags, find_clang, find_tool, missing_tool, run_tool

ASSEMBLER_LANGUAGES = ("assembler", "assembler-with-cpp")
IR_LANGUAGES = ("ir", "bitcode")
C_LANGUAGES = (*SOURCE_LANGUAGES, "cpp-output", "c++-cpp-output")
# Flags of code generation that clang writes into the IR.
IN_THE_IR = ("-fstack-", "-fcf-protection", "-fno-omit-frame-pointer", "-ftrap", "-finstrument-",
             "-fzero-call-", "-fpatchable-", "-fno-jump-tables", "-fsplit-stack", "-pg", "-m")
PROBE_FLAGS = ("-fstack-clash-protection", "-fno-stack-clash-protection")
BACK_END_LEVELS = {"-O0": "-O0", "-O": "-O1", "-O1": "-O1", "-Og": "-O1",
                   "-O2": "-O2", "-Os": "-O2", "-Oz": "-O2"}


def stem(path: str) -> str:
    """A file's name without its folder and suffix."""
    return os.path.splitext(os.path.basename(path))[0]


class Pipeline:
    """One run of the driver. Intermediate files go in `scratch`, which the caller removes."""

    def __init__(self, options: Options, back_end: str, scratch: str) -> None:
        self.options = options
        self.back_end = back_end
        self.scratch = scratch
        self.verbose = "-v" in options.switches
        # Build systems read the folders of headers and libraries from what the tools then say.
        self.talkative = ["-v"] if self.verbose else []
        self.temporaries = 0
        self.page_flags = page_flags(options)

    @property
    def only_precompiles(self) -> bool:
        """Whether every input is a header, from which clang is to make a precompiled one."""
        languages = {item.language for item in self.options.files}
        return (bool(languages) and languages <= set(HEADER_LANGUAGES)
                and self.options.stage >= Stage.OBJECT and "--run" not in self.options.switches)

    def run(self) -> int:
        """Does the work, and returns the exit status."""
        for item in self.options.files:
            self.check_input(item)
        self.check_outputs()
        self.check_flags()
        if self.options.stage == Stage.LINK and not self.only_precompiles:
            return self.link()
        status = 0
        for item in self.options.files:
            try:
                self.compile_only(item)
            except Failure as failure:
                if failure.args:
                    raise
                status = 1  # As in cc, the other files still get their turn.
        return status

    def check_input(self, item: Input) -> None:
        """Refuses a file that is missing, or that cannot be compiled."""
        if item.text == "-":
            return
        if not os.path.exists(item.text):
            raise Failure(f"{item.text}: no such file")
        is_compiled = self.options.stage > Stage.CHECK and not self.only_precompiles
        if item.language in HEADER_LANGUAGES and is_compiled:
            raise Failure(f"{item.text}: a header is not compiled by itself; leave it out")

    def check_outputs(self) -> None:
        """Refuses, before anything is written, to write over an input that the command names."""
        options, flags = self.options, self.options.clang_flags
        named = [value for flag, value in zip(flags, flags[1:]) if flag in ("-MF", "-MJ")]
        named += [flag[3:] for flag in flags if flag.startswith("-MF")]
        named += [flag.split(",")[-1] for flag in flags if flag.startswith(("-Wp,-MD", "-Wp,-MMD"))]
        for output in [*named, options.output or ""]:
            protect_inputs(options, output)
        protect_sources(options)

    def check_flags(self) -> None:
        """Makes sure that no flag goes unread, even if clang has nothing to compile."""
        options = self.options
        languages = {item.language for item in options.files}
        clang = [find_clang(options.clang), *options.target.front_end_flags(options.level)]
        if options.doubtful_flags:
            check_flags([*clang, "-Werror=unused-command-line-argument", *options.doubtful_flags])
        if options.clang_flags and languages.isdisjoint(C_LANGUAGES):
            check_flags([*clang, "-Qunused-arguments", *options.clang_flags])
            too_late = [flag for flag in options.clang_flags if flag.startswith(IN_THE_IR)]
            if too_late and not languages.isdisjoint(IR_LANGUAGES):
                print(f"dagwood-cc: warning: {too_late[0]} acts on C, and changes nothing in IR "
                      "that has been made already", file=sys.stderr)

    def compile_only(self, item: Input) -> None:
        """Handles one file under -E, -fsyntax-only, -S or -c."""
        stage = self.options.stage
        is_c = item.language in C_LANGUAGES
        if stage == Stage.PREPROCESS and (is_c or item.language == "assembler-with-cpp"):
            with replacing(self.options.output or "-") as draft:
                self.front_end(item, ["-E", "-o", draft])
        elif stage == Stage.CHECK and is_c:
            self.front_end(item, ["-fsyntax-only"])
        elif self.only_precompiles:
            with replacing(self.options.output or item.text + ".gch") as draft:
                self.front_end(item, ["-o", draft])
        elif "-emit-llvm" in self.options.switches and is_c:
            mode, suffix = ("-S", ".ll") if stage == Stage.ASSEMBLY else ("-c", ".bc")
            with replacing(self.output_for(item, suffix)) as draft:
                self.front_end(item, [mode, "-emit-llvm", "-o", draft])
        elif stage == Stage.ASSEMBLY and (is_c or item.language in IR_LANGUAGES):
            self.write_assembly(item, self.output_for(item, ".s"))
        elif stage == Stage.OBJECT and item.language != OBJECT:
            with replacing(self.output_for(item, ".o")) as draft:
                self.assemble(item, draft)
        else:
            print(f"dagwood-cc: warning: {item.text}: not used, because compilation stops before "
                  "the step that reads it", file=sys.stderr)

    def link(self) -> int:
        """Builds a program, and runs it if asked."""
        arguments = [] if self.options.image_flag or self.options.target.makes_pie else ["-no-pie"]
        for item in self.options.inputs:
            if item.language in (OBJECT, LINKER_FLAG):
                arguments.append(item.text)
            else:
                arguments.append(self.in_scratch(item, ".o"))
                self.assemble(item, arguments[-1])
        if "--run" not in self.options.switches:
            output = self.options.output or "a.out"
            protect_inputs(self.options, output)
            with replacing(output) as draft:
                self.gcc([*arguments, "-o", draft], self.options.linker)
            return 0

        program = os.path.join(self.scratch, "a.out")
        # A static program runs without the target's dynamic loader, which few machines have.
        target = self.options.target
        is_static = not (target.is_host or self.options.image_flag
                         or self.options.names_shared_library())
        self.gcc([*(["-static"] if is_static else []), *arguments, "-o", program],
                 self.options.linker)
        if self.options.output:
            with replacing(self.options.output) as draft:
                shutil.copy(program, draft)
        command = target.ready_to_run(program) if is_static else target.with_loader(program)
        command += self.options.program_arguments
        status = call(command, self.verbose)
        if status < 0:
            print(f"dagwood-cc: the program was killed: {signal.strsignal(-status)}",
                  file=sys.stderr)
        return status if status >= 0 else 128 - status

    def assemble(self, item: Input, output: str) -> None:
        """Makes an object of one input. The assembler describes the lines of a written source."""
        flags: list[str] = []
        if item.language in ASSEMBLER_LANGUAGES:
            given = self.options.clang_flags
            levels = [flag for flag in given if flag.startswith(("-gdwarf", "-ggdb", "-gline-"))
                      or flag in ("-g", "-g0", "-g1", "-g2", "-g3")]
            if levels and not levels[-1].endswith("0"):
                flags += ["-g", *(flag for flag in levels if flag.startswith("-gdwarf-"))]
            flags += ["-I" + value for flag, value in zip(given, given[1:]) if flag == "-I"]
            flags += [flag for flag in given if flag.startswith("-I") and flag != "-I"]
        self.gcc([*flags, "-c", "-x", "assembler", self.assembly_of(item), "-o", output])

    def assembly_of(self, item: Input) -> str:
        """Returns a file that holds the input as plain assembly."""
        if item.language == "assembler":
            return item.text
        assembly = self.temporary(item, ".s")
        if item.language == "assembler-with-cpp":
            self.front_end(item, ["-E", "-o", assembly])
        else:
            self.write_assembly(item, assembly)
        return assembly

    def write_assembly(self, item: Input, output: str) -> None:
        """Compiles C, C++ or IR with dagwood-llc."""
        module = item.text if item.language == "ir" else self.temporary(item, ".ll")
        if item.language == "bitcode":
            run_tool([find_tool("llvm-dis-19", "llvm-dis"), item.text, "-o", module], self.verbose)
        elif item.language != "ir":
            self.front_end(item, ["-S", "-emit-llvm", "-o", module])
        options = self.options
        level = BACK_END_LEVELS.get(options.level, "-O3")
        flags = [f"-march={options.target.name}", level, *options.back_end_flags]
        if item.language in IR_LANGUAGES and options.moves_ir:
            flags.insert(0, "-relocation-model=pic")
        flags += self.page_flags.get(item, [])
        try:
            run_tool([self.back_end, *flags, module, "-o", output], self.verbose)
        except Failure:
            if module.startswith(self.scratch):
                print(f"dagwood-cc: note: while compiling {item.text}; -save-temps keeps its IR",
                      file=sys.stderr)
            raise

    def front_end(self, item: Input, action: list[str]) -> None:
        """Runs clang on one file."""
        options = self.options
        # Most flags are for C itself, and it is no news that other languages leave them unused.
        is_source = item.language in SOURCE_LANGUAGES
        own = options.target.flags_for_c() if is_source else ["-Qunused-arguments"]
        # The package that has g++ has the headers too, and clang would not know which to name.
        if item.language == "c++" and not shutil.which(options.target.gxx):
            raise missing_tool(options.target.gxx)
        # clang's driver asks for probes only on the machines for which its own back end has them.
        if options.last_of(*PROBE_FLAGS) == PROBE_FLAGS[0]:
            own += ["-Xclang", PROBE_FLAGS[0]]
        own += [*options.relocation_flags, *self.talkative]
        given = [flag for flag in options.clang_flags if flag not in PROBE_FLAGS]
        run_tool([find_clang(options.clang), *options.target.front_end_flags(options.level), *own,
                  *given, *self.dependency_flags(item), *action, "-x", item.language, item.text],
                 self.verbose)

    def dependency_flags(self, item: Input) -> list[str]:
        """Names the rule that -MD writes. Left alone, clang would name it after the IR file."""
        def given(*prefixes: str) -> bool:
            return any(flag.startswith(prefixes) for flag in self.options.clang_flags)

        options = self.options
        has_product = options.stage >= Stage.ASSEMBLY or options.output
        if not has_product or not given("-MD", "-MMD", "-Wp,-MD", "-Wp,-MMD"):
            return []
        product = options.output or stem(item.text) + ".o"
        flags = [] if given("-MT", "-MQ") else ["-MQ", product]
        if not given("-MF", "-Wp,-MD,", "-Wp,-MMD,"):
            flags += ["-MF", os.path.splitext(product)[0] + ".d"]
        return flags

    def gcc(self, arguments: list[str], program: Optional[str] = None) -> None:
        """Assembles or links."""
        options = self.options
        run_tool([program or options.target.gcc, *self.talkative, *options.assembler_flags,
                  *arguments], self.verbose)

    def output_for(self, item: Input, suffix: str) -> str:
        """The file that the user gets for one input."""
        output = self.options.output or stem(item.text) + suffix
        protect_inputs(self.options, output)
        return output

    def temporary(self, item: Input, suffix: str) -> str:
        """A name for an intermediate file, distinct even when two inputs share their own."""
        if "-save-temps" not in self.options.switches:
            return self.in_scratch(item, suffix)
        name = ("stdin" if item.text == "-" else stem(item.text)) + suffix
        if any(other != item and stem(other.text) == stem(item.text)
               for other in self.options.files):
            name = f"{self.options.files.index(item) + 1}-{name}"
        if "-save-temps=obj" in self.options.switches:
            name = os.path.join(os.path.dirname(self.options.output or ""), name)
        protect_inputs(self.options, name)
        return name

    def in_scratch(self, item: Input, suffix: str) -> str:
        """A new name in the folder that is removed at the end."""
        self.temporaries += 1
        name = "stdin" if item.text == "-" else stem(item.text)
        return os.path.join(self.scratch, f"{self.temporaries}-{name}{suffix}")
