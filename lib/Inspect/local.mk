## Views of the compiler at work.
libdagwood_la_SOURCES += lib/Inspect/Graphviz.cpp # ch02
libdagwood_la_SOURCES += lib/Inspect/MachineCFG.cpp # ch04
libdagwood_la_SOURCES += lib/Inspect/Trace.cpp # ch04
libdagwood_la_SOURCES += lib/Inspect/Provenance.cpp # ch17
include lib/Inspect/Explorer/local.mk # ch17
