/// \file
/// The attributes and module flags that are honoured in machine code.
#pragma once

#include "dagwood/CodeGen/MachineFunction.h"
#include "dagwood/IR/Attributes.h"

namespace dagwood {

/// The alignment of the stack that \p name gives in \p attributes, or else StackAlignment.
std::uint32_t stackAlignmentIn(const ir::AttributeList &attributes, std::string_view name);

/// How far apart \p function may touch the stack as it grows it; 0 if it need not probe.
std::uint32_t probeDistanceOf(const MachineFunction &function);

/// Tells a function that has no code yet what it may assume of its stack, and what it may use.
void applyAssumptions(MachineFunction &function);

/// Decides whether \p function has a frame pointer, and reports its calls of functions that have
/// the attribute `error` or `warning`. Its dead blocks must be gone, and its registers still
/// virtual.
void honourAttributes(MachineFunction &function);

/// Adds the stack probes, landing marks and profiler calls that a finished function asks for.
void harden(MachineFunction &function);

} // namespace dagwood
