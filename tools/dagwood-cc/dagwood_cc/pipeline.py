"""Takes each input as far as the command line asks: C to IR to assembly to object to program."""

import os
import shutil
import signal
import sys

from .errors import Failure
from .explore import page_flags  # ch17
from .options import LINKER_FLAG, OBJECT, Input, Options, Stage
from .tools import call, find_clang, find_tool, run_tool

ASSEMBLER_LANGUAGES = ("assembler", "assembler-with-cpp")
IR_LANGUAGES = ("ir", "bitcode")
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
        self.temporaries = 0
        self.page_flags = page_flags(options)  # ch17

    def run(self) -> int:
        """Does the work, and returns the exit status."""
        for item in self.options.files:
            self.check_input(item)
        if self.options.stage == Stage.LINK:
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
        """Refuses a file that is missing, or that the output would destroy."""
        if item.text == "-":
            return
        if not os.path.exists(item.text):
            raise Failure(f"{item.text}: no such file")
        if item.language == "c-header" and self.options.stage > Stage.CHECK:
            raise Failure(f"{item.text}: a header is not compiled by itself; leave it out")
        output = self.options.output
        if output and os.path.isfile(output) and os.path.samefile(output, item.text):
            raise Failure(f"{item.text}: the output would overwrite this input")

    def compile_only(self, item: Input) -> None:
        """Handles one file under -E, -fsyntax-only, -S or -c."""
        stage = self.options.stage
        is_c = item.language not in (OBJECT, *ASSEMBLER_LANGUAGES, *IR_LANGUAGES)
        if stage == Stage.PREPROCESS and (is_c or item.language == "assembler-with-cpp"):
            self.front_end(item, ["-E", "-o", self.options.output or "-"])
        elif stage == Stage.CHECK and is_c:
            self.front_end(item, ["-fsyntax-only"])
        elif "-emit-llvm" in self.options.switches and is_c:
            mode, suffix = ("-S", ".ll") if stage == Stage.ASSEMBLY else ("-c", ".bc")
            self.front_end(item, [mode, "-emit-llvm", "-o", self.output_for(item, suffix)])
        elif stage == Stage.ASSEMBLY and (is_c or item.language in IR_LANGUAGES):
            self.write_assembly(item, self.output_for(item, ".s"))
        elif stage == Stage.OBJECT and item.language != OBJECT:
            self.gcc(["-c", "-x", "assembler", self.assembly_of(item),
                      "-o", self.output_for(item, ".o")])
        else:
            print(f"dagwood-cc: warning: {item.text}: not used, because compilation stops before "
                  "the step that reads it", file=sys.stderr)

    def link(self) -> int:
        """Builds a program, and runs it if asked."""
        arguments = ["-no-pie"]
        for item in self.options.inputs:
            if item.language in (OBJECT, LINKER_FLAG):
                arguments.append(item.text)
            else:
                arguments += ["-x", "assembler", self.assembly_of(item), "-x", "none"]
        if arguments[-2:] == ["-x", "none"]:
            del arguments[-2:]  # gcc warns about a language that no file follows.
        if "--run" not in self.options.switches:
            self.gcc([*arguments, "-o", self.options.output or "a.out"])
            return 0

        # A static program runs without the target's dynamic loader, which few machines have.
        program = os.path.join(self.scratch, "a.out")
        self.gcc(["-static", *arguments, "-o", program])
        if self.options.output:
            shutil.copy(program, self.options.output)
        command = self.options.target.ready_to_run(program) + self.options.program_arguments
        status = call(command, self.verbose)
        if status < 0:
            print(f"dagwood-cc: the program was killed: {signal.strsignal(-status)}",
                  file=sys.stderr)
        return status if status >= 0 else 128 - status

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
        """Compiles C or IR with dagwood-llc."""
        module = item.text if item.language == "ir" else self.temporary(item, ".ll")
        if item.language == "bitcode":
            run_tool([find_tool("llvm-dis-19", "llvm-dis"), item.text, "-o", module], self.verbose)
        elif item.language != "ir":
            self.front_end(item, ["-S", "-emit-llvm", "-o", module])
        options = self.options
        level = BACK_END_LEVELS.get(options.level, "-O3")
        flags = [f"-march={options.target.name}", level, *options.back_end_flags]
        flags += self.page_flags.get(item, [])  # ch17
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
        run_tool([find_clang(options.clang), "-Qunused-arguments",
                  *options.target.front_end_flags(options.level), *options.clang_flags,
                  *self.dependency_flags(item), *action, "-x", item.language, item.text],
                 self.verbose)

    def dependency_flags(self, item: Input) -> list[str]:
        """Names the rule that -MD writes. Left alone, clang would name it after the IR file."""
        def given(*prefixes: str) -> bool:
            return any(flag.startswith(prefixes) for flag in self.options.clang_flags)

        if self.options.stage < Stage.ASSEMBLY or not given("-MD", "-MMD", "-Wp,-MD", "-Wp,-MMD"):
            return []
        product = self.output_for(item, ".o")
        flags = [] if given("-MT", "-MQ") else ["-MQ", product]
        if not given("-MF", "-Wp,-MD,", "-Wp,-MMD,"):
            flags += ["-MF", os.path.splitext(product)[0] + ".d"]
        return flags

    def gcc(self, arguments: list[str]) -> None:
        """Assembles or links."""
        options = self.options
        run_tool([options.target.gcc, *options.assembler_flags, *arguments], self.verbose)

    def output_for(self, item: Input, suffix: str) -> str:
        """The file that the user gets for one input."""
        return self.options.output or stem(item.text) + suffix

    def temporary(self, item: Input, suffix: str) -> str:
        """A name for an intermediate file, distinct even when two inputs share their own."""
        name = ("stdin" if item.text == "-" else stem(item.text)) + suffix
        if "-save-temps" in self.options.switches:
            others = [other for other in self.options.files
                      if other != item and stem(other.text) == stem(item.text)]
            return f"{self.options.files.index(item) + 1}-{name}" if others else name
        self.temporaries += 1
        return os.path.join(self.scratch, f"{self.temporaries}-{name}")
