## Optional passes on machine code.
libdagwood_a_SOURCES += lib/CodeGen/Optimize/BlockLayout.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Branches.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Computations.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/DeadInstructions.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Hoisting.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/LoadFolding.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Peepholes.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Preheaders.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Reuse.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/Sinking.cpp
libdagwood_a_SOURCES += lib/CodeGen/Optimize/TailMerging.cpp
