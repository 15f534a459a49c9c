## The labs, with their solutions. No tag has them, so no tag holds graded work.
BUILD_LABS = chains selector allocator legalizer worklist spiller
LABS = $(filter-out $(BUILD_LABS),$(notdir $(patsubst %/lab.ini,%,$(wildcard $(srcdir)/book/labs/*/lab.ini))))

check-labs:
	$(MAKE) --no-print-directory -j1 check-labs-briefly check-build-labs check-exercises \
	  check-commands

check-build-labs: all dagwood-confine
	./dagwood-lab check $(BUILD_LABS)
	cd $(srcdir)/test/labs && EVERY_LAB=1 DAGWOOD_LAB='$(abs_builddir)/dagwood-lab' \
	  $(PYTHON) -B -m unittest -k test_building test_gradescope

## Each handout's commands, the preface's and the instructor's, in folders of their own.
check-commands: all dagwood-confine
	DAGWOOD_LAB='$(abs_builddir)/dagwood-lab' $(PYTHON) -B $(srcdir)/test/labs/type_commands.py

## What builds no tag, and so is quick enough for CI.
check-labs-briefly: all dagwood-confine
	$(MAKE) --no-print-directory -j2 --output-sync check-lab-answers check-lab-tool

check-lab-answers: dagwood-lab
	./dagwood-lab check $(LABS)

check-lab-tool: dagwood-lab
	DAGWOOD_LAB='$(abs_builddir)/dagwood-lab' $(PYTHON) -B -m unittest discover -s $(srcdir)/test/labs

## The first release's own starters and solutions. It builds that release, so it is not in CI.
check-lab-editions: all dagwood-confine
	cd $(srcdir)/test/labs && EVERY_LAB=1 DAGWOOD_LAB='$(abs_builddir)/dagwood-lab' \
	  $(PYTHON) -B -m unittest test_editions

PHONY_TARGETS += check-lab-editions check-labs check-lab-answers check-lab-tool
PHONY_TARGETS += check-build-labs check-commands check-labs-briefly
