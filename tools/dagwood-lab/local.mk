## dagwood-lab: hands out and grades the labs. In the build folder it runs straight from its source.
noinst_SCRIPTS += dagwood-lab
LAB_PYTHON_PATH = $(SOURCE_PYTHON_PATH):$(abs_top_srcdir)/tools/dagwood-replay
dagwood-lab: $(LAUNCHER)
	$(AM_V_GEN)module=dagwood_lab.main file=$@ \
	  path='$(abs_top_srcdir)/tools/dagwood-lab:$(LAB_PYTHON_PATH)'; $(WRITE_LAUNCHER)

## Only a grader that is root and has no namespaces needs this program, and makes it then.
EXTRA_PROGRAMS = dagwood-confine
dagwood_confine_SOURCES = tools/dagwood-lab/Confine.cpp
dagwood_confine_LDADD =
CLEANFILES += dagwood-confine


dist_man1_MANS += docs/man/dagwood-lab.1
EXTRA_DIST += .devcontainer

CLEAN_FOLDERS += labs.d

## An installed copy works on the build folder that --build names.
INSTALL_STEPS += install-dagwood-lab
install-dagwood-lab:
	$(MKDIR_P) '$(DESTDIR)$(bindir)' '$(DESTDIR)$(pkgdatadir)/dagwood_lab'
	$(INSTALL_DATA) $(srcdir)/tools/dagwood-lab/dagwood_lab/*.[pc]* \
	  '$(DESTDIR)$(pkgdatadir)/dagwood_lab'
	module=dagwood_lab.main path='$(pkgdatadir)' file='$(DESTDIR)$(bindir)/dagwood-lab'; \
	  $(WRITE_LAUNCHER)

UNINSTALL_STEPS += uninstall-dagwood-lab
uninstall-dagwood-lab:
	rm -rf '$(DESTDIR)$(bindir)/dagwood-lab' '$(DESTDIR)$(pkgdatadir)/dagwood_lab'
