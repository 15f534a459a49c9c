AC_PREREQ([2.69])
AC_INIT([Dagwood], [0.1.0], [], [dagwood])
AC_CONFIG_SRCDIR([lib/Support/Arena.cpp])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

# Optimise by default, without the debug information that triples the time of a first build.
: "${CXXFLAGS=-O2}"
: "${AR_FLAGS=cr}"
AC_PROG_CXX
AC_LANG([C++])
AM_PROG_AR
AC_PROG_RANLIB
AC_ARG_ENABLE([shared], [AS_HELP_STRING([--enable-shared], [build libdagwood.so as well])])
AM_CONDITIONAL([SHARED], [test "$enable_shared" = yes])

# This flag of gcc's lets ccache see which precompiled header a file uses.
$CXX --version | grep -q 'Free Software' && USE_PRECOMPILED=-fpch-preprocess
AC_SUBST([USE_PRECOMPILED])

dagwood_saved_CXXFLAGS=$CXXFLAGS
CXXFLAGS="-std=c++20 $CXXFLAGS"
AC_CHECK_HEADER([span], [], [AC_MSG_ERROR([a C++20 compiler is needed (Debian package g++)])])
AC_CHECK_HEADER([tsl/robin_map.h], [],
  [AC_MSG_ERROR([tsl::robin_map is needed (Debian package robin-map-dev)])])
AC_CHECK_HEADER([nlohmann/json_fwd.hpp], [], [AC_MSG_ERROR([the Debian package nlohmann-json3-dev is needed])]) # ch17
CXXFLAGS=$dagwood_saved_CXXFLAGS
PKG_CHECK_MODULES([FMT], [fmt >= 8], [],
  [AC_MSG_ERROR([{fmt} 8 or later is needed (Debian package libfmt-dev)])])

# The compiler builds without anything below: only scripts, tests and documents use them.
PKG_CHECK_MODULES([CPPUNIT], [cppunit], [have_cppunit=yes], [have_cppunit=no])
AM_CONDITIONAL([HAVE_CPPUNIT], [test "$have_cppunit" = yes])
AM_PATH_PYTHON([3.9], [], [PYTHON=python3])
# A version manager's shim takes longer to start than the interpreter that it stands for.
PYTHON=`$PYTHON -c 'import sys; print(sys.executable)' 2>/dev/null || echo /usr/bin/python3`
AC_ARG_VAR([LLVM_PREFIX], [where FileCheck, lit and llc are @<:@/usr/lib/llvm-19@:>@])
: "${LLVM_PREFIX:=/usr/lib/llvm-19}"

AC_CONFIG_FILES([Makefile])
AC_CONFIG_FILES([lit:test/lit.in], [chmod +x lit])
AC_OUTPUT
