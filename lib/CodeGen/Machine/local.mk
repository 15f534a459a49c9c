## Machine code, its verifier and its dump, loops and frequencies.
libdagwood_a_SOURCES += lib/CodeGen/Machine/BlockFrequency.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/EdgeSplitting.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/Exceptions.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/Forms.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/MachineFunction.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/MachineLoops.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/MachinePrinter.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/MachineVerifier.cpp
libdagwood_a_SOURCES += lib/CodeGen/Machine/MemoryForms.cpp
