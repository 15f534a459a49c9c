## Generated IR of kinds that C seldom gives, judged by llc.
SUITES += modules
RUNNERS += modules

check-modules: all
	./modules 1-8
