/// \file
/// The checks that the parts of the verifier share. Each fails at the first fault that it finds.
#pragma once

#include "../TypeRules.h"
#include "dagwood/IR/Module.h"
#include "dagwood/IR/Verifier.h"

namespace dagwood::ir {

/// Checks the operands and types of \p instruction, without looking at any other instruction.
void checkInstruction(const Function &function, const Instruction &instruction);

/// Checks that values of \p type can be passed around in registers.
void checkValueType(const Type *type, SourceLocation where);

/// Checks the attributes of a parameter or result of type \p type.
void checkParameter(const Type *type, const ParameterAttributes &attributes, SourceLocation where);

/// Checks a call of an intrinsic against the intrinsic's signature, if that is known.
void checkIntrinsicCall(const Instruction &call, const Function &intrinsic);

/// Checks a call of inline assembly against its constraints.
void checkInlineAsmCall(const Instruction &call, const InlineAsm &assembly);

void checkAtomic(const Instruction &instruction, const Operation &operation);

void checkVectorInstruction(const Operation &operation);

/// Checks the `invoke`, `landingpad` and `resume` instructions of \p function, and their edges.
void checkExceptions(const Function &function);

} // namespace dagwood::ir
