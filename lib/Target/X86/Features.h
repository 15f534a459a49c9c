/// \file
/// The features that X86 is put together from. Each has a file, and adds its share to the target.
///
/// Only the two files that make a target include this list, so a new feature rebuilds no other.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood::x86 {

/// Adds what both modes have, given the \p classes of one in order of id.
void addFeatures(Target &target, std::initializer_list<const RegisterClass *> classes);

void addSyntax(Target &target);
void addFrames(Target &target);
void addArithmetic(Target &target);
void addShifts(Target &target);
void addMemory(Target &target);
void addComparisons(Target &target);
void addCalls(Target &target);
void addFloats(Target &target);

void addTunedPatterns(Target &target);
void addTunedComparisons(Target &target);
void addTailCalls(Target &target);
void addMustTail(Target &target);
void addWideValues(Target &target);
void addPeepholes(Target &target);
void addQuadWords(Target &target);
void addVariadics64(Target &target);
void addLongDouble(Target &target);
void addAtomics(Target &target);
void addBuiltins(Target &target);
void addInlineAssembly(Target &target);
void addVectors(Target &target);
void addSse2(Target &target);
void addIntrinsics(Target &target);
void addHardening(Target &target);
void addPositionIndependence(Target &target);

} // namespace dagwood::x86
