## The explorer's page, in a browser. Debian installs Selenium for its own Python alone.
SUITES += explorer
PYTHON_WITH_SELENIUM = /usr/bin/python3
EXPLORER_TESTS = DAGWOOD_LLC='$(abs_builddir)/dagwood-llc' \
  $(PYTHON_WITH_SELENIUM) -B $(srcdir)/test/explorer/explorer.py

check-explorer: all
	$(EXPLORER_TESTS)

## Debian has Firefox, but not its driver.
GECKODRIVER = conda/geckodriver/bin/geckodriver
IN_FIREFOX = DAGWOOD_BROWSER=firefox PATH="$(abs_builddir)/$(dir $(GECKODRIVER)):$$PATH"
CONDA_CREATE = @command -v micromamba >/dev/null || \
  { echo '$(@F) comes from conda-forge: install micromamba first' >&2; exit 1; }; \
  micromamba create -q -y -c conda-forge -p
$(GECKODRIVER):
	$(CONDA_CREATE) '$(abs_builddir)/conda/geckodriver' geckodriver=0.37

check-firefox: all $(GECKODRIVER)
	$(IN_FIREFOX) $(EXPLORER_TESTS)

CLEAN_FOLDERS += conda
PHONY_TARGETS += check-firefox
