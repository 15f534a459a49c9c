## Passes from IR to IR.
libdagwood_la_SOURCES += lib/Transforms/UnreachableBlocks.cpp # ch02
libdagwood_la_SOURCES += lib/Transforms/BitTests.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/DeadPhiWebs.cpp # ch14
libdagwood_la_SOURCES += lib/Transforms/ExpandBlocks.cpp # ch04
libdagwood_la_SOURCES += lib/Transforms/FrameWalks.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/JumpTables.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/LowerSwitch.cpp # ch04
libdagwood_la_SOURCES += lib/Transforms/Scalarize.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/ScalarizeIntrinsics.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/ScalarizeMemory.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/Scalarizer.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/WideConversions.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/WideIntegers.cpp # ch16
libdagwood_la_SOURCES += lib/Transforms/SplitConditions.cpp # ch15
libdagwood_la_SOURCES += lib/Transforms/SinkOperands.cpp # ch15
libdagwood_la_SOURCES += lib/Transforms/Induction.cpp # ch15
libdagwood_la_SOURCES += lib/Transforms/StrengthReduce.cpp # ch15
