## Generated C++ that throws, and the bootstrap, which is too slow for make check.
SUITES += exceptions
RUNNERS += exceptions self-compile

check-exceptions: all
	./exceptions --strict 1-4

PHONY_TARGETS += bootstrap
bootstrap: all
	./self-compile $(addprefix --target=,$(TARGET))

CLEAN_FOLDERS += bootstrap.d
