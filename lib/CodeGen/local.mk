## Machine code: liveness, register allocation, frames and printing.
libdagwood_la_SOURCES += lib/CodeGen/FrameLayout.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/Branches.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/BranchRelaxation.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/Printer/Text.cpp # ch03
libdagwood_la_SOURCES += lib/CodeGen/Printer/Instructions.cpp # ch03
libdagwood_la_SOURCES += lib/CodeGen/Printer/Directives.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/Printer/Functions.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/Printer/Variables.cpp # ch05
libdagwood_la_SOURCES += lib/CodeGen/Printer/ConstantPool.cpp # ch07
libdagwood_la_SOURCES += lib/CodeGen/Printer/JumpTables.cpp # ch16
libdagwood_la_SOURCES += lib/CodeGen/Printer/Sections.cpp # ch16
libdagwood_la_SOURCES += lib/CodeGen/Printer/Aliases.cpp # ch16
libdagwood_la_SOURCES += lib/CodeGen/MemoryForms.cpp # ch12
libdagwood_la_SOURCES += lib/CodeGen/LoadFolding.cpp # ch15
libdagwood_la_SOURCES += lib/CodeGen/Unwind.cpp # ch16
libdagwood_la_SOURCES += lib/CodeGen/Printer/DebugLines.cpp # ch16
