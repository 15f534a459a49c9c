/// \file
/// Each form of machine code is a stage of the one verifier.
#include "dagwood/CodeGen/Machine/Forms.h"

#include "dagwood/CodeGen/Machine/MachinePrinter.h"
#include "dagwood/CodeGen/Machine/MachineVerifier.h"

namespace dagwood {

template <MachineStage Stage>
constexpr Form FormAt{Form::Scope::Function, prints<dumpFunction>, runs<verifyStage<Stage>>};

const Form MachineSSA = FormAt<MachineStage::SSA>;
const Form WithCopies = FormAt<MachineStage::Copies>;
const Form TwoAddress = FormAt<MachineStage::Tied>;
const Form Finished = FormAt<MachineStage::Final>;
const Form Annotated{Form::Scope::Function, prints<dumpFunction>};

} // namespace dagwood
