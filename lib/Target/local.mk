## The interface that every target implements.
libdagwood_a_SOURCES += lib/Target/CallingConvention.cpp
libdagwood_a_SOURCES += lib/Target/Target.cpp
libdagwood_a_SOURCES += lib/Target/Shared/Validation.cpp
