AC_PREREQ([2.69])
AC_INIT([Dagwood], [0.1.0], [], [dagwood])
AC_CONFIG_SRCDIR([lib/Support/Arena.cpp])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

# Whatever is missing is named in one message, with its Debian package.
AC_DEFUN([DAGWOOD_LACKS], [AS_VAR_APPEND([dagwood_$1], ["
  $2"])])
AC_DEFUN([DAGWOOD_WANTS_ONE_OF], [AC_CHECK_PROGS([dagwood_program], [$1])
  AS_IF([test -z "$dagwood_program"], [DAGWOOD_LACKS([to_run], [$2])])
  AS_UNSET([dagwood_program])
  AS_UNSET([ac_cv_prog_dagwood_program])])
AC_DEFUN([DAGWOOD_REPORT], [
  AS_IF([test -n "$dagwood_to_run"],
    [AC_MSG_WARN([to run the examples, Dagwood also needs:$dagwood_to_run])])
  AS_IF([test -n "$dagwood_to_build"], [AC_MSG_ERROR([to build, Dagwood needs:$dagwood_to_build])])])

DAGWOOD_WANTS_ONE_OF([python3], [Python 3.9 or later (python3)])
DAGWOOD_WANTS_ONE_OF([clang-19 clang], [clang 14 or later (clang)])
DAGWOOD_WANTS_ONE_OF([powerpc-linux-gnu-gcc], [powerpc-linux-gnu-gcc (gcc-powerpc-linux-gnu libc6-dev-powerpc-cross)])
DAGWOOD_WANTS_ONE_OF([qemu-ppc], [qemu-ppc (qemu-user)])
DAGWOOD_WANTS_ONE_OF([i686-linux-gnu-gcc], [i686-linux-gnu-gcc (gcc-i686-linux-gnu libc6-dev-i386-cross)]) # ch08
DAGWOOD_WANTS_ONE_OF([dot], [Graphviz (graphviz)])
DAGWOOD_WANTS_ONE_OF([z3], [Z3 (z3)]) # ch17
AC_CHECK_TOOLS([CXX], [g++ c++ clang++])
AS_IF([test -z "$CXX"], [
  DAGWOOD_LACKS([to_build], [a C++20 compiler (g++), without which these cannot be looked for:])
  DAGWOOD_LACKS([to_build], [{fmt} 8 or later (libfmt-dev pkg-config), tsl::robin_map (robin-map-dev)])
  DAGWOOD_LACKS([to_build], [nlohmann/json (nlohmann-json3-dev)]) # ch17
  DAGWOOD_REPORT])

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
AC_CHECK_HEADER([span], [], [DAGWOOD_LACKS([to_build], [a C++20 compiler (g++)])])
AC_CHECK_HEADER([tsl/robin_map.h], [], [DAGWOOD_LACKS([to_build], [tsl::robin_map (robin-map-dev)])])
AC_CHECK_HEADER([nlohmann/json_fwd.hpp], [], [DAGWOOD_LACKS([to_build], [nlohmann/json (nlohmann-json3-dev)])]) # ch17
CXXFLAGS=$dagwood_saved_CXXFLAGS
PKG_CHECK_MODULES([FMT], [fmt >= 8], [],
  [DAGWOOD_LACKS([to_build], [{fmt} 8 or later (libfmt-dev pkg-config)])])
DAGWOOD_REPORT

# The compiler builds without anything below: only scripts, tests and documents use them.
PKG_CHECK_MODULES([CPPUNIT], [cppunit], [have_cppunit=yes], [have_cppunit=no])
AM_CONDITIONAL([HAVE_CPPUNIT], [test "$have_cppunit" = yes])
AM_PATH_PYTHON([3.9], [], [PYTHON=python3])
# A version manager's shim takes longer to start than the interpreter that it stands for.
PYTHON=`$PYTHON -c 'import sys; print(sys.executable)' 2>/dev/null || echo /usr/bin/python3`
AC_ARG_VAR([LLVM_PREFIX], [where FileCheck, lit and llc are @<:@where clang is@:>@])
AC_PATH_PROGS([dagwood_clang], [clang-19 clang], [/usr/lib/llvm-19/bin/clang], [/usr/bin:$PATH])
: "${LLVM_PREFIX:=$(dirname "$(dirname "$(realpath -m "$dagwood_clang")")")}"

AC_CONFIG_FILES([Makefile])
AC_CONFIG_FILES([lit:test/lit.in], [chmod +x lit])
AC_OUTPUT
