## Passes from IR to IR.
libdagwood_la_SOURCES += lib/Transforms/UnreachableBlocks.cpp # ch02
