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
EXTRA_DIST =
INSTALL_STEPS =
UNINSTALL_STEPS =
install-exec-local: $(INSTALL_STEPS)
uninstall-local: $(UNINSTALL_STEPS)

## A Python program starts from a small launcher: `file` runs `module`, which it finds on `path`.
LAUNCHER = $(srcdir)/tools/launcher.in
SOURCE_PYTHON_PATH = $(abs_top_srcdir)/tools/dagwood-cc:$(abs_top_srcdir)/test
WRITE_LAUNCHER = sed -e 's|[@]PYTHON@|$(PYTHON)|' -e 's|[@]VERSION@|$(VERSION)|' \
  -e "s|[@]module@|$$module|" -e "s|[@]path@|$$path|" $(LAUNCHER) >"$$file" && chmod +x "$$file"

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

## Headers, tests and pages are distributed by the directory, so that none has to be listed.
dist-hook:
	cd $(srcdir) && tar -cf - --exclude-from=.gitignore include lib tools test book \
	  | tar -xf - -C '$(abs_builddir)/$(distdir)'
