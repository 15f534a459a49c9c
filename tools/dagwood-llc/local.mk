## dagwood-llc: IR in, assembly out.
bin_PROGRAMS += dagwood-llc
dagwood_llc_SOURCES = tools/dagwood-llc/Main.cpp tools/dagwood-llc/CommandLine.cpp
dagwood_llc_SOURCES += tools/dagwood-llc/Files.cpp
