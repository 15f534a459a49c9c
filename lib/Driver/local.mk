## The pass table.
libdagwood_la_SOURCES += lib/Driver/Compile.cpp
libdagwood_la_SOURCES += lib/Driver/Passes.cpp
libdagwood_la_SOURCES += lib/Driver/PassRunner.cpp
libdagwood_la_SOURCES += lib/Driver/Reports.cpp
libdagwood_la_SOURCES += lib/Driver/Platforms.cpp
libdagwood_la_SOURCES += lib/Driver/Targets.cpp # ch02
libdagwood_la_SOURCES += lib/Driver/BuildPasses.cpp # ch02
libdagwood_la_SOURCES += lib/Driver/SelectPasses.cpp # ch03
libdagwood_la_SOURCES += lib/Driver/LegalizePasses.cpp # ch04
libdagwood_la_SOURCES += lib/Driver/CallPasses.cpp # ch05
libdagwood_la_SOURCES += lib/Driver/AllocationPasses.cpp # ch04
libdagwood_la_SOURCES += lib/Driver/CombinePasses.cpp # ch09
libdagwood_la_SOURCES += lib/Driver/Views.cpp # ch02
libdagwood_la_SOURCES += lib/Driver/FinalPasses.cpp # ch04
libdagwood_la_SOURCES += lib/Driver/Inspectors.cpp # ch17
libdagwood_la_SOURCES += lib/Driver/Exploring.cpp # ch17
libdagwood_la_SOURCES += lib/Driver/RuleChecking.cpp # ch17
