## Views of the compiler at work.
libdagwood_a_SOURCES += lib/Inspect/Graphviz.cpp
libdagwood_a_SOURCES += lib/Inspect/MachineCFG.cpp
libdagwood_a_SOURCES += lib/Inspect/Provenance.cpp
libdagwood_a_SOURCES += lib/Inspect/Trace.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Claim.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Evidence.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Floats.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Formula.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/GraphFaults.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Instructions.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/IntegerScript.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Integers.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Memory.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Prover.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/RuleChecker.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Script.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Slice.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Solver.cpp
libdagwood_a_SOURCES += lib/Inspect/Check/Vectors.cpp
include lib/Inspect/Explorer/local.mk
