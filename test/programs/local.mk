## C programs, compared with clang's build on every target, at -O0 and -O2, with each spiller.
SUITES += programs
RUNNERS += differential
SPILLERS = simple
SPILLERS += local # ch12

check-programs: all
	./differential $(STRICT) $(SPILLERS:%=--llc-flags=-spiller=%) $(srcdir)/test/programs/ch*
