## Measurements beside llc. They are no part of `make check`.
noinst_SCRIPTS += benchmark
benchmark: $(LAUNCHER)
	$(AM_V_GEN)module=bench.main path='$(SOURCE_PYTHON_PATH)' file=$@; $(WRITE_LAUNCHER)

bench: all
	./benchmark --plot bench.svg --reference '$(LLVM_PREFIX)/bin/llc' $(BENCH_FLAGS)
CLEANFILES += bench.svg
PHONY_TARGETS += bench
