libdagwood_a_SOURCES += lib/Support/Arena.cpp
libdagwood_a_SOURCES += lib/Support/ChildProcess.cpp
libdagwood_a_SOURCES += lib/Support/Diagnostic.cpp
libdagwood_a_SOURCES += lib/Support/Rule.cpp
libdagwood_a_SOURCES += lib/Support/WideInt.cpp
