## Inputs that are hard on a back end for their size and shape.
SUITES += stress
RUNNERS += stress

check-stress: all
	./stress $(STRICT) -O2 --size 1000 --huge 10000
