/// \file
/// The rows with which a prologue makes a large frame a page at a time.
#pragma once

#include "Instructions.h"

namespace dagwood::x86 {

/// Points %eax so many bytes below the stack pointer.
inline constexpr auto PROBE_LIMIT =
    Row("leal", "-{0:#}(%esp), %eax", {Immediate}).clobbering({EAX});
/// Takes the size of a page, and how far it is to %eax. Goes there, and touches each page.
inline constexpr auto PROBE_PAGES =
    Row("1:", "\nsubl\t{0}, %esp\norl\t$0, (%esp)\ncmpl\t%eax, %esp\njne\t1b",
        {Immediate, Immediate})
        .clobbering({ESP, EFLAGS});

} // namespace dagwood::x86
