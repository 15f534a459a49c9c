## The man pages, and `make docs`, which writes the source's reference to html/index.html.
dist_man1_MANS = docs/man/dagwood-llc.1
dist_man1_MANS += docs/man/dagwood-cc.1 # ch04

docs:
	cd $(srcdir) && DAGWOOD_VERSION='$(VERSION)' DAGWOOD_BUILD='$(abs_builddir)' doxygen docs/Doxyfile
	@echo 'The reference is in $(abs_builddir)/html/index.html'
CLEAN_FOLDERS += html
PHONY_TARGETS += docs
