## dagwood-c++: the same driver, under the name that build systems use for C++.
noinst_SCRIPTS += dagwood-c++
dagwood-c++: $(LAUNCHER)
	$(AM_V_GEN)module=dagwood_cc.cxx path='$(SOURCE_PYTHON_PATH)' file=$@; $(WRITE_LAUNCHER)

INSTALL_STEPS += install-dagwood-cxx
install-dagwood-cxx: install-dagwood-cc
	module=dagwood_cc.cxx path='$(pkgdatadir)' file='$(DESTDIR)$(bindir)/dagwood-c++'; \
	  $(WRITE_LAUNCHER)

UNINSTALL_STEPS += uninstall-dagwood-cxx
uninstall-dagwood-cxx:
	rm -f '$(DESTDIR)$(bindir)/dagwood-c++'
