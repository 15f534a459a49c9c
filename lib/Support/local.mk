libdagwood_la_SOURCES += lib/Support/Arena.cpp
libdagwood_la_SOURCES += lib/Support/ChildProcess.cpp # ch17
libdagwood_la_SOURCES += lib/Support/Diagnostic.cpp
libdagwood_la_SOURCES += lib/Support/Rule.cpp
libdagwood_la_SOURCES += lib/Support/WideInt.cpp
