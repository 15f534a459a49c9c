## The book. It runs every chapter's compiler, so it is made on main and not at a tag.
noinst_SCRIPTS += press
press: $(LAUNCHER)
	$(AM_V_GEN)module=press.main path='$(abs_top_srcdir)/book' file=$@; $(WRITE_LAUNCHER)

book: press chapter-compilers docs
	./press render
	@echo 'The book is in $(abs_builddir)/html/index.html and Dagwood.epub'

book-update: press chapter-compilers
	./press update $(PAGES)

SUITES += press
check-press: press
	$(PYTHON) -B $(srcdir)/test/book/test_press.py '$(abs_builddir)/press'

CLEAN_FOLDERS += book.d
PHONY_TARGETS += book book-update
