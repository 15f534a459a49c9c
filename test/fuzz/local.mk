## `make fuzz` runs libFuzzer on the reader, starting from the regression tests.
FUZZ_CXX = $(LLVM_PREFIX)/bin/clang++
FUZZ_SECONDS = 60
FUZZED_FILES = $(filter lib/Support/% lib/IR/% lib/Transforms/%,$(libdagwood_a_SOURCES))

reader-fuzzer: test/fuzz/ReaderFuzzer.cpp $(FUZZED_FILES)
	$(FUZZ_CXX) -std=c++20 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	  -I$(srcdir)/include $(filter %.cpp,$^) -lfmt -o $@

fuzz: reader-fuzzer
	$(MKDIR_P) fuzz-corpus
	./reader-fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=10 fuzz-corpus \
	  $(srcdir)/test/regression/ir $(srcdir)/test/regression/transforms

PHONY_TARGETS += fuzz
CLEANFILES += reader-fuzzer
CLEAN_FOLDERS += fuzz-corpus
