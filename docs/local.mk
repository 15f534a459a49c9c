## The man pages, and `make docs`, which writes the reference.
dist_man1_MANS = docs/man/dagwood-llc.1
dist_man1_MANS += docs/man/dagwood-cc.1
dist_man1_MANS += docs/man/dagwood-c++.1

## Where there is a book to link to, its makefile names a module that adds the links.
noinst_SCRIPTS += reference
reference: $(LAUNCHER)
	$(AM_V_GEN)module=$(or $(BOOK_REFERENCE),reference.main) path='$(DOCS_PYTHON_PATH)' file=$@; \
	  $(WRITE_LAUNCHER)
DOCS_PYTHON_PATH = $(abs_top_srcdir)/docs:$(abs_top_srcdir)/book

docs: reference dagwood-llc$(EXEEXT)
	./reference
	@echo 'The reference is in $(abs_builddir)/html/reference/index.html'

CLEAN_FOLDERS += html
PHONY_TARGETS += docs
