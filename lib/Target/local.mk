## The interface that every target implements.
libdagwood_la_SOURCES += lib/Target/CallingConvention.cpp # ch02
