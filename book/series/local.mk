## The chapter tags. All of this stays out of them, since a tag could make only part of the series.
noinst_SCRIPTS += series
series: $(LAUNCHER)
	$(AM_V_GEN)module=series.main path='$(abs_top_srcdir)/book' file=$@; $(WRITE_LAUNCHER)

chapters: series
	./series --root '$(srcdir)' tag $(if $(EDITION),--edition="$$EDITION")

check-chapters: chapters
	./series --root '$(srcdir)' check chapters.d $(CHAPTERS)

try-chapters: chapters
	./series --root '$(srcdir)' try chapters.d $(CHAPTERS)

check-exercises: chapters
	./series --root '$(srcdir)' exercises exercises.d $(EXERCISES)

## Each tag's programs, in chapters.d/chNN/build.
chapter-compilers: chapters
	./series --root '$(srcdir)' build chapters.d $(CHAPTERS)

SUITES += manifest series
check-manifest: series
	./series --root '$(srcdir)' manifest

check-series: series
	$(PYTHON) -B $(srcdir)/test/book/test_series.py '$(abs_builddir)/series'

DIST_FOLDERS += book .github
CLEAN_FOLDERS += chapters.d exercises.d
PHONY_TARGETS += chapters chapter-compilers check-chapters check-exercises try-chapters
