## Views of the compiler at work.
libdagwood_la_SOURCES += lib/Inspect/Graphviz.cpp # ch02
libdagwood_la_SOURCES += lib/Inspect/MachineCFG.cpp # ch04
libdagwood_la_SOURCES += lib/Inspect/Trace.cpp # ch04
libdagwood_la_SOURCES += lib/Inspect/Provenance.cpp # ch17
include lib/Inspect/Explorer/local.mk # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Claim.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Evidence.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Floats.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Formula.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/GraphFaults.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Instructions.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/IntegerScript.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Integers.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Memory.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Prover.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/RuleChecker.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Script.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Slice.cpp # ch17
libdagwood_la_SOURCES += lib/Inspect/Check/Solver.cpp # ch17
