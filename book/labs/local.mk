## The labs, with their solutions. No tag has them, so no tag holds graded work.
check-labs: all dagwood-confine
	$(MAKE) --no-print-directory -j2 --output-sync check-lab-answers check-lab-tool

check-lab-answers: dagwood-lab
	./dagwood-lab check $(LABS)

check-lab-tool: dagwood-lab
	DAGWOOD_LAB='$(abs_builddir)/dagwood-lab' $(PYTHON) -B -m unittest discover -s $(srcdir)/test/labs

PHONY_TARGETS += check-labs check-lab-answers check-lab-tool
