## A whole JavaScript engine.
SUITES += duktape
RUNNERS += duktape

check-duktape: all
	./duktape --strict -O2
