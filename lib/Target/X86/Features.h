/// \file
/// The features that X86 is put together from. Each has a file, and adds its share to the target.
///
/// Only X86.cpp includes this list, so a new feature rebuilds no other.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood::x86 {

void addSyntax(Target &target);      ///< Operands as text.
void addFrames(Target &target);      ///< Prologues and epilogues.
void addArithmetic(Target &target);  ///< Integer arithmetic, logic and carries.
void addShifts(Target &target);      ///< Shifts, rotations and bit counts.
void addMemory(Target &target);      ///< Constants, addresses, loads, stores and extensions.
void addComparisons(Target &target); ///< Comparisons, selects and branches.
void addCalls(Target &target);       ///< Calls, returns and the calling conventions.
void addFloats(Target &target);      ///< Floating point.

void addTunedPatterns(Target &target);    // ch15
void addTunedComparisons(Target &target); // ch15
void addTailCalls(Target &target);        // ch15
void addWideValues(Target &target);       // ch15
void addPeepholes(Target &target);        // ch15
void addLongDouble(Target &target);       // ch16
void addAtomics(Target &target);          // ch16
void addBuiltins(Target &target);         // ch16
void addInlineAssembly(Target &target);   // ch16
void addVectors(Target &target);          // ch16
void addHardening(Target &target);        // ch16
void addUnwinding(Target &target);        // ch16

} // namespace dagwood::x86
