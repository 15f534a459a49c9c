/// \file
/// The features of the PowerPC target. Each is a file that fills in its share of the tables.
///
/// Only PowerPC.cpp includes this list, so a new feature rebuilds no other.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood::ppc {

void addSyntax(Target &target);
void addIntegers(Target &target);
void addRotateAndMask(Target &target);
void addMemory(Target &target);
void addComparisons(Target &target);
void addBranches(Target &target);
void addFrames(Target &target);         // ch04
void addCalls(Target &target);          // ch05
void addVariadics(Target &target);      // ch05
void addNarrowIntegers(Target &target); // ch06
void addWideIntegers(Target &target);   // ch07
void addFloats(Target &target);         // ch07
void addConversions(Target &target);    // ch07
void addBitOperations(Target &target);  // ch07
void addIdioms(Target &target);         // ch15
void addTailCalls(Target &target);      // ch15
void addMasks(Target &target);          // ch15
void addLongDouble(Target &target);     // ch16
void addAtomics(Target &target);        // ch16
void addBuiltins(Target &target);       // ch16
void addInlineAssembly(Target &target); // ch16
void addHardening(Target &target);      // ch16
void addSystemABI(Target &target);      // ch16
void addUnwinding(Target &target);      // ch16
void addPeepholes(Target &target);      // ch15

} // namespace dagwood::ppc
