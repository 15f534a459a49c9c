## The book. It runs every chapter's compiler, so it is made on main and not at a tag.
noinst_SCRIPTS += press
press: $(LAUNCHER)
	$(AM_V_GEN)module=press.main path='$(DOCS_PYTHON_PATH)' file=$@; $(WRITE_LAUNCHER)

BOOK_REFERENCE = press.chapter_notes

book: PLAYGROUND_FLAGS = --book
book: press chapter-compilers docs playground
	./press render
	@echo 'The book is in $(abs_builddir)/html/index.html and Dagwood.epub'

## What `make book` wrote, in a browser.
check-site:
	@test -f html/sections.js || { echo 'There is no site to test: make book writes it' >&2; exit 1; }
	DAGWOOD_SITE='$(abs_builddir)/html' PYTHONPATH='$(abs_top_srcdir)/test/explorer' \
	  $(PYTHON_WITH_SELENIUM) -B $(srcdir)/test/book/site/pages.py

book-update: press chapter-compilers
	./press update $(PAGES)

SUITES += press rendering
check-press: press
	$(PYTHON) -B $(srcdir)/test/book/test_press.py '$(abs_builddir)/press'

check-rendering:
	PYTHONPATH='$(DOCS_PYTHON_PATH)' $(PYTHON) -B $(srcdir)/test/book/test_rendering.py

CLEAN_FOLDERS += book.d
PHONY_TARGETS += book book-update check-site
