## dagwood-cc: C in, program out. In the build folder it runs straight from its source.
noinst_SCRIPTS += dagwood-cc
dagwood-cc: $(LAUNCHER)
	$(AM_V_GEN)module=dagwood_cc.main path='$(SOURCE_PYTHON_PATH)' file=$@; $(WRITE_LAUNCHER)

INSTALL_STEPS += install-dagwood-cc
install-dagwood-cc:
	$(MKDIR_P) '$(DESTDIR)$(bindir)' '$(DESTDIR)$(pkgdatadir)/dagwood_cc'
	$(INSTALL_DATA) $(srcdir)/tools/dagwood-cc/dagwood_cc/*.py '$(DESTDIR)$(pkgdatadir)/dagwood_cc'
	if test -d $(srcdir)/tools/dagwood-cc/dagwood_cc/include; then \
	  $(MKDIR_P) '$(DESTDIR)$(pkgdatadir)/dagwood_cc/include' && \
	  $(INSTALL_DATA) $(srcdir)/tools/dagwood-cc/dagwood_cc/include/*.h \
	    '$(DESTDIR)$(pkgdatadir)/dagwood_cc/include'; \
	fi
	$(PYTHON) -m compileall -q -d '$(pkgdatadir)/dagwood_cc' '$(DESTDIR)$(pkgdatadir)/dagwood_cc'
	module=dagwood_cc.main path='$(pkgdatadir)' file='$(DESTDIR)$(bindir)/dagwood-cc'; \
	  $(WRITE_LAUNCHER)

UNINSTALL_STEPS += uninstall-dagwood-cc
uninstall-dagwood-cc:
	rm -rf '$(DESTDIR)$(bindir)/dagwood-cc' '$(DESTDIR)$(pkgdatadir)/dagwood_cc'
