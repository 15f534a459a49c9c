/// \file
/// The forms that one block takes on its way from IR to machine code.
#pragma once

#include "dagwood/IR/Pass.h"

namespace dagwood {

extern const Form GenericDAG; ///< Any types and operations.
extern const Form LegalDAG;   ///< Only those that the target has.
extern const Form LoweredDAG; ///< The same, with calls taken apart.
extern const Form SelectedDAG;
extern const Form Schedule; ///< The nodes in their final order.
extern const Form EmittedBlock;

} // namespace dagwood
