## Machine code: liveness, register allocation, frames and printing.
libdagwood_la_SOURCES += lib/CodeGen/FrameLayout.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/Branches.cpp # ch04
libdagwood_la_SOURCES += lib/CodeGen/BranchRelaxation.cpp # ch04
