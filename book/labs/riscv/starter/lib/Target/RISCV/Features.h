/// \file
/// The features of the RISC-V target. Each is a file, and adds its share to the description.
#pragma once

#include "dagwood/Target/Target.h"

namespace dagwood::riscv {

void addSyntax(Target &target);
void addIntegers(Target &target);
void addControl(Target &target);
void addMemory(Target &target);
void addFrames(Target &target);
void addCalls(Target &target);
void addFloats(Target &target);
void addVariadics(Target &target);

} // namespace dagwood::riscv
