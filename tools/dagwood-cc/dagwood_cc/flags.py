"""Which tool acts on each of cc's flags.

A flag that is not named here is clang's. If it matters to code generation, the IR says so, and
dagwood-llc honours or refuses it. So the tables hold only what the IR does not carry.
"""

CLANG_WITH_VALUE = {
    "-D", "-U", "-I", "-include", "-imacros", "-isystem", "-iquote", "-idirafter", "-isysroot",
    "-iprefix", "-iwithprefix", "-iwithprefixbefore", "-MF", "-MT", "-MQ", "-MJ", "-Xclang",
    "-Xpreprocessor", "--param", "--include", "--std", "--sysroot", "-ftrapv-handler",
    "-mthread-model", "-include-pch"}
# clang is asked about any other flag, which may turn out to be meant for a linker.
CLANG_PREFIXES = ("-f", "-m", "-W", "-g", "-D", "-U", "-I", "-i", "-M", "-std", "--std", "--param",
                  "-pedantic", "-ansi", "-w", "-nostdinc", "-pthread", "-pg", "-Xclang",
                  "--sysroot")

LINKER_WITH_VALUE = {"-l", "-L", "-T", "-u", "-z", "-e", "-B", "-Xlinker", "--entry"}
LINKER_PREFIXES = ("-l", "-L", "-T", "-B", "-z", "-u", "-e", "-Wl,", "-fuse-ld=", "--entry=",
                   "-static", "--static", "-specs=", "--specs=")
LINKER = {"-shared-libgcc", "-s", "-r", "-n", "-N", "-t", "-rdynamic", "-no-pie", "-nostdlib",
          "-nostartfiles", "-nodefaultlibs", "-nolibc", "-shared", "--shared", "-pie"}
# These only look as if they were the linker's.
NOT_LINKER_PREFIXES = ("-undef", "-unwindlib", "-emit-", "-extract-")
# These are clang's, and choose start-up files or libraries too.
ALSO_LINKER = {"-pthread", "--sysroot", "-pg", "-ffast-math", "-fno-fast-math",
               "-funsafe-math-optimizations", "-fno-unsafe-math-optimizations"}
# These are clang's, and the assembler needs them too.
ALSO_ASSEMBLER = {"-gz", "-fdebug-prefix-map", "-ffile-prefix-map", "-mregnames"}

# Pairs of flags of which the last wins. The first of each gives dagwood-llc a flag.
BACK_END = {
    ("-ffunction-sections", "-fno-function-sections"): "-function-sections",
    ("-fdata-sections", "-fno-data-sections"): "-data-sections",
    ("-fno-zero-initialized-in-bss", "-fzero-initialized-in-bss"): "-nozero-initialized-in-bss",
}
# The warnings that dagwood-llc gives.
BACK_END_WARNINGS = ("attribute-warning", "frame-larger-than", "inline-asm", "unknown-attributes")

QUERY_PREFIXES = ("-print-", "--print-", "-dumpmachine", "-dumpversion", "-dumpfullversion")

# These choose how a compiler goes about its work, or tune its output. They leave the program's
# meaning alone, and nothing here acts on them.
HINTS = {"-pipe", "-flto", "-fno-lto", "-flto-jobs", "-ffat-lto-objects", "-falign-loops",
         "-faddrsig", "-fno-addrsig", "-fintegrated-as", "-fno-integrated-as", "-fglobal-isel",
         "-fexperimental-isel", "-fsplit-machine-functions", "-fno-unique-section-names",
         "-fverbose-asm", "-fbinutils-version", "-fuse-linker-plugin", "-malign-branch",
         "-malign-branch-boundary", "-mbranches-within-32B-boundaries", "-mrelax-all",
         "-mtls-dialect"}

# Of these, the last wins.
RELOCATION = ("-fpic", "-fPIC", "-fpie", "-fPIE", "-fno-pic", "-fno-PIC", "-fno-pie", "-fno-PIE")
# What the linker may be asked for, and how that needs its C to be compiled.
MOVABLE_IMAGES = {"-shared": "-fPIC", "--shared": "-fPIC", "-pie": "-fPIE", "-static-pie": "-fPIE",
                  "--static-pie": "-fPIE"}

# By its cause, each flag that is refused, with or without a value.
_REFUSED = {
    "Dagwood does not link clang's instrumentation libraries; leave the flag out":
        "-fsanitize -fsanitize-coverage --coverage -coverage -fprofile-arcs -fprofile-generate "
        "-fprofile-instr-generate -fcs-profile-generate -fcreate-profile -fmemory-profile "
        "-forder-file-instrumentation -fxray-instrument",
    "Dagwood's targets have Linux's usual ABIs; leave the flag out":
        "-mx32 -m16 -miamcu -mlittle-endian",
    "Dagwood does not write that record of the code; leave the flag out":
        "-fstack-usage -fstack-size-section -fbasic-block-address-map -fforce-dwarf-frame "
        "-gsplit-dwarf",
    "Dagwood gives sections to functions and variables only, as -ffunction-sections and "
    "-fdata-sections ask": "-fbasic-block-sections -fseparate-named-sections",
    "Dagwood uses Linux's own constructors, thread-local storage and unwinding; leave the flag out":
        "-fno-use-init-array -femulated-tls -fsjlj-exceptions -fseh-exceptions -fwasm-exceptions",
    "Dagwood reads and writes AT&T syntax only": "-masm=intel",
}
REFUSALS = {flag: cause for cause, flags in _REFUSED.items() for flag in flags.split()}
# An object that was compiled with one of these may be linked by another tool.
LINK_REFUSALS = {
    "-fopenmp": "clang's OpenMP needs its library libomp, which Dagwood does not link",
    "-stdlib=libc++": "Dagwood links with g++, whose library is libstdc++; leave the flag out",
    "-mdaz-ftz": "link with -ffast-math, which brings the same start-up file",
}
