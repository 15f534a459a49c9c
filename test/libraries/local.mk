## Duktape as a shared library. clang's share of it is too slow for `make check`.
RUNNERS += libraries

check-libraries: all
	./libraries -O2
PHONY_TARGETS += check-libraries
