## The labs, with their solutions. No tag has them, so no tag holds graded work.
check-labs: all
	$(MAKE) --no-print-directory -j2 --output-sync check-lab-answers check-lab-tool

check-lab-answers: dagwood-lab
	./dagwood-lab check $(LABS)

check-lab-tool: dagwood-lab
	$(PYTHON) -B $(srcdir)/test/labs/test_lab.py '$(abs_builddir)/dagwood-lab'

PHONY_TARGETS += check-labs check-lab-answers check-lab-tool
