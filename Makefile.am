## One Makefile builds everything. Each directory lists its own sources in a local.mk.
ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/include $(FMT_CFLAGS)
AM_CXXFLAGS = -std=c++20 -Wall -Wextra -pedantic -pthread
AM_LDFLAGS = -pthread
LDADD = libdagwood.la

lib_LTLIBRARIES = libdagwood.la
libdagwood_la_SOURCES =
libdagwood_la_LIBADD = $(FMT_LIBS)
bin_PROGRAMS =
noinst_SCRIPTS =
check_PROGRAMS =
CLEANFILES = $(noinst_SCRIPTS)
CLEAN_FOLDERS = lint.d
EXTRA_DIST =
PHONY_TARGETS = lint
INSTALL_STEPS =
UNINSTALL_STEPS =
clean-local:
	rm -rf $(CLEAN_FOLDERS)
install-exec-local: $(INSTALL_STEPS)
uninstall-local: $(UNINSTALL_STEPS)

## A Python program starts from a small launcher: `file` runs `module`, which it finds on `path`.
LAUNCHER = $(srcdir)/tools/launcher.in
SOURCE_PYTHON_PATH = $(abs_top_srcdir)/tools/dagwood-cc:$(abs_top_srcdir)/test
WRITE_LAUNCHER = sed -e 's|[@]PYTHON@|$(PYTHON)|' -e 's|[@]VERSION@|$(VERSION)|' \
  -e "s|[@]module@|$$module|" -e "s|[@]path@|$$path|" $(LAUNCHER) >"$$file" && chmod +x "$$file"
$(noinst_SCRIPTS): Makefile

include lib/Support/local.mk
include lib/IR/local.mk
include lib/Transforms/local.mk
include lib/SelectionDAG/local.mk
include lib/CodeGen/local.mk
include lib/Target/local.mk
include lib/Target/PowerPC/local.mk
include lib/Target/X86/local.mk # ch08
include lib/Inspect/local.mk
include lib/Driver/local.mk
include tools/dagwood-llc/local.mk
include tools/dagwood-cc/local.mk # ch04
include test/unit/local.mk
include test/local.mk
include docs/local.mk
include tools/dagwood-replay/local.mk # ch05
include tools/dagwood-lab/local.mk # ch17
include book/labs/local.mk # ch99
include book/series/local.mk # ch99
include book/press/local.mk # ch99

## The library's one public header, and the flags that a program needs to use it.
pkgconfigdir = $(libdir)/pkgconfig
INSTALL_STEPS += install-interface
install-interface:
	$(MKDIR_P) '$(DESTDIR)$(pkgincludedir)' '$(DESTDIR)$(pkgconfigdir)'
	$(INSTALL_DATA) $(srcdir)/include/dagwood/Dagwood.h '$(DESTDIR)$(pkgincludedir)'
	sed -e 's|[@]libdir@|$(libdir)|' -e 's|[@]includedir@|$(includedir)|' \
	  -e 's|[@]VERSION@|$(VERSION)|' $(srcdir)/dagwood.pc.in >'$(DESTDIR)$(pkgconfigdir)/dagwood.pc'

UNINSTALL_STEPS += uninstall-interface
uninstall-interface:
	rm -f '$(DESTDIR)$(pkgincludedir)/Dagwood.h' '$(DESTDIR)$(pkgconfigdir)/dagwood.pc'

lint:
	MAKE='$(MAKE)' CXX='$(CXX)' $(srcdir)/.ci/lint $(CHECKS)

## Headers, tests and pages are distributed by the directory, so that none has to be listed.
DIST_FOLDERS = .ci docs include lib test tools
DIST_FOLDERS += book # ch99
EXTRA_DIST += .clang-format .clang-tidy .gitattributes .gitignore dagwood.pc.in quickstart setup.cfg
dist-hook:
	cd $(srcdir) && tar -cf - --exclude-from=.gitignore $(DIST_FOLDERS) \
	  | tar -xf - -C '$(abs_builddir)/$(distdir)'

.PHONY: $(PHONY_TARGETS) $(INSTALL_STEPS) $(UNINSTALL_STEPS)
