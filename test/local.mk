## The test suites.
check-local: $(check_PROGRAMS)
	./unit-tests
	./lit $(srcdir)/test/regression
