## The 32-bit PowerPC target.
libdagwood_la_SOURCES += lib/Target/PowerPC/PowerPC.cpp # ch02
