## -check-rules over the generator. `./campaign` runs longer rounds, and `./mutations` wrong rules.
SUITES += rules
noinst_SCRIPTS += campaign mutations
campaign mutations: $(LAUNCHER)
	$(AM_V_GEN)module=checking.$@ file=$@ \
	  path='$(SOURCE_PYTHON_PATH):$(abs_top_srcdir)/tools/dagwood-replay'; $(WRITE_LAUNCHER)

check-rules: all
	./campaign --seeds 1 --every-rule $(srcdir)/test/checking/vectors.ll

check-mutations: all
	./mutations

PHONY_TARGETS += check-rules check-mutations
