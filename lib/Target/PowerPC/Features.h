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
void addFrames(Target &target);
void addCalls(Target &target);
void addVariadics(Target &target);
void addNarrowIntegers(Target &target);
void addWideIntegers(Target &target);
void addFloats(Target &target);
void addConversions(Target &target);
void addBitOperations(Target &target);
void addIdioms(Target &target);
void addTailCalls(Target &target);
void addMustTail(Target &target);
void addMasks(Target &target);
void addLongDouble(Target &target);
void addAtomics(Target &target);
void addBuiltins(Target &target);
void addInlineAssembly(Target &target);
void addHardening(Target &target);
void addPositionIndependence(Target &target);
void addSystemABI(Target &target);
void addPeepholes(Target &target);

} // namespace dagwood::ppc
