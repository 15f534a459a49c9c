## The explorer's page, in a browser. Debian installs Selenium for its own Python alone.
SUITES += explorer
PYTHON_WITH_SELENIUM = /usr/bin/python3

check-explorer: all
	$(PYTHON_WITH_SELENIUM) -B $(srcdir)/test/explorer/test_page.py '$(abs_builddir)/dagwood-llc'
