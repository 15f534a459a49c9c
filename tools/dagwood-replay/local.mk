## dagwood-replay: the episodes in book/replay. In the build folder it runs straight from its source.
noinst_SCRIPTS += dagwood-replay
dagwood-replay: $(LAUNCHER)
	$(AM_V_GEN)module=dagwood_replay.main file=$@ \
	  path='$(SOURCE_PYTHON_PATH):$(abs_top_srcdir)/tools/dagwood-replay'; $(WRITE_LAUNCHER)

dist_man1_MANS += docs/man/dagwood-replay.1
EXTRA_DIST += book/replay

check-replay: all
	./dagwood-replay check

## A compiler with a bug put back. SCRATCH is a patched copy of the source, and PATCHED lists the
## files that differ. Their objects come before the library, so the linker takes them instead.
SCRATCH = replay.d/none
$(SCRATCH)/%.o: $(SCRATCH)/%.cpp libdagwood.a
	$(AM_V_CXX)$(CXXCOMPILE) -w $(PATCHED_CXXFLAGS) -c -o $@ $<
$(SCRATCH)/dagwood-llc: $(PATCHED:%.cpp=$(SCRATCH)/%.o) $(dagwood_llc_OBJECTS) libdagwood.a
	$(AM_V_CXXLD)$(CXXLINK) $^ $(FMT_LIBS)

CLEAN_FOLDERS += replay.d
PHONY_TARGETS += check-replay

INSTALL_STEPS += install-dagwood-replay
install-dagwood-replay:
	$(MKDIR_P) '$(DESTDIR)$(bindir)' '$(DESTDIR)$(pkgdatadir)/dagwood_replay'
	$(INSTALL_DATA) $(srcdir)/tools/dagwood-replay/dagwood_replay/*.py \
	  '$(DESTDIR)$(pkgdatadir)/dagwood_replay'
	$(PYTHON) -m compileall -q -d '$(pkgdatadir)/dagwood_replay' \
	  '$(DESTDIR)$(pkgdatadir)/dagwood_replay'
	cp -R $(srcdir)/book/replay '$(DESTDIR)$(pkgdatadir)'
	chmod -R u+w,go+rX '$(DESTDIR)$(pkgdatadir)/replay'
	module=dagwood_replay.main path='$(pkgdatadir)' file='$(DESTDIR)$(bindir)/dagwood-replay'; \
	  $(WRITE_LAUNCHER)

UNINSTALL_STEPS += uninstall-dagwood-replay
uninstall-dagwood-replay:
	rm -rf '$(DESTDIR)$(bindir)/dagwood-replay' '$(DESTDIR)$(pkgdatadir)/dagwood_replay' \
	  '$(DESTDIR)$(pkgdatadir)/replay'
