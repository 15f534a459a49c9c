## The test suites. `make check-NAME` runs one, and `make check` runs all that SUITES lists,
## except those named in SKIP.
SUITES = layers unit regression
RUNNERS =

## The references are LLVM 19's. What another version cannot judge is skipped.
HAS_LLVM_19 := $(shell command -v clang-19)
STRICT = $(if $(HAS_LLVM_19),--strict)

check-local:
	@test -n '$(HAS_LLVM_19)' || echo 'There is no clang-19, so the tests that need LLVM 19 are skipped.'
	@MAKE='$(MAKE)' $(srcdir)/test/run-suites $(filter-out $(SKIP),$(SUITES))

if HAVE_CPPUNIT
check-unit: unit-tests
	./unit-tests
else
check-unit:
	@echo 'The unit tests need CppUnit: install libcppunit-dev, then run configure again.'; exit 1
endif

check-layers:
	$(PYTHON) $(srcdir)/test/layers.py

check-regression: all
	./lit $(srcdir)/test/regression

include test/programs/local.mk
include test/stress/local.mk
include test/bench/local.mk
include test/abi/local.mk
include test/modules/local.mk
include test/fuzz/local.mk
include test/flags/local.mk
include test/programs/duktape/local.mk
include test/libraries/local.mk
include test/explorer/local.mk
include test/checking/local.mk
include test/exceptions/local.mk
include test/vectors/local.mk

## Each runner is a module of test/harness.
noinst_SCRIPTS += $(RUNNERS)
$(RUNNERS): $(LAUNCHER)
	$(AM_V_GEN)module=harness.$(subst -,_,$@) path='$(SOURCE_PYTHON_PATH)' file=$@; $(WRITE_LAUNCHER)

CLEAN_FOLDERS += cache
CLEAN_FOLDERS += $(shell find test/regression -name Output -prune 2>/dev/null)
CLEANFILES += test/regression/.lit_test_times.txt
