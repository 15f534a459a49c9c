## One Makefile builds everything. Each directory lists its own sources in a local.mk.
## From version 12.2, <fmt/core.h> has fmt::format only on request.
AM_CPPFLAGS = -I$(srcdir)/include $(FMT_CFLAGS) -DFMT_DEPRECATED_HEAVY_CORE
AM_CXXFLAGS = -std=c++20 -Wall -Wextra -pedantic -pthread
## Costs are floats. Fusing their arithmetic would make the code depend on the host.
AM_CXXFLAGS += -ffp-contract=off
ARFLAGS = cr
AM_LDFLAGS = -pthread
LDADD = libdagwood.a $(FMT_LIBS)

lib_LIBRARIES = libdagwood.a
libdagwood_a_SOURCES =
bin_PROGRAMS =
noinst_SCRIPTS =
check_PROGRAMS =
CLEANFILES = $(noinst_SCRIPTS)
CLEAN_FOLDERS = lint.d
EXTRA_DIST =
DIST_FOLDERS = .ci docs include lib test tools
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
include lib/CodeGen/Machine/local.mk
include lib/CodeGen/Optimize/local.mk
include lib/CodeGen/RegAlloc/local.mk
include lib/CodeGen/Frame/local.mk
include lib/CodeGen/Emit/local.mk
include lib/Target/local.mk
include lib/Target/PowerPC/local.mk
include lib/Target/X86/local.mk
include lib/Inspect/local.mk
include lib/Driver/local.mk
include lib/Precompiled/local.mk
include tools/dagwood-llc/local.mk
include tools/dagwood-cc/local.mk
include tools/dagwood-cc/cxx.mk
include test/unit/local.mk
include test/local.mk
include docs/local.mk
include tools/dagwood-replay/local.mk
include tools/dagwood-lab/local.mk
include book/labs/local.mk
include book/series/local.mk
include tools/playground/local.mk
include book/press/local.mk

if SHARED
AM_CXXFLAGS += -fPIC
sharedlibdir = $(libdir)
sharedlib_DATA = libdagwood.so
CLEANFILES += libdagwood.so
libdagwood.so: $(libdagwood_a_OBJECTS)
	$(AM_V_CXXLD)$(CXXLINK) -shared $^ $(FMT_LIBS)
endif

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
EXTRA_DIST += .clang-format .clang-tidy .gitattributes .gitignore dagwood.pc.in quickstart setup.cfg
dist-hook:
	cd $(srcdir) && tar -cf - --exclude-from=.gitignore $(DIST_FOLDERS) \
	  | tar -xf - -C '$(abs_builddir)/$(distdir)'

.PHONY: $(PHONY_TARGETS) $(INSTALL_STEPS) $(UNINSTALL_STEPS)
