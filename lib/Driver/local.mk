## The pass table.
libdagwood_a_SOURCES += lib/Driver/Blaming.cpp
libdagwood_a_SOURCES += lib/Driver/Compile.cpp
libdagwood_a_SOURCES += lib/Driver/Exploring.cpp
libdagwood_a_SOURCES += lib/Driver/PassRunner.cpp
libdagwood_a_SOURCES += lib/Driver/Passes.cpp
libdagwood_a_SOURCES += lib/Driver/Platforms.cpp
libdagwood_a_SOURCES += lib/Driver/Reports.cpp
libdagwood_a_SOURCES += lib/Driver/RuleChecking.cpp
libdagwood_a_SOURCES += lib/Driver/Targets.cpp
libdagwood_a_SOURCES += lib/Driver/Tracing.cpp
libdagwood_a_SOURCES += lib/Driver/Views.cpp
libdagwood_a_SOURCES += lib/Driver/Warnings.cpp
