/// \file
/// The rows of the pass table that finish a function and print it.
#include "dagwood/Driver/FinalPasses.h"

#include "dagwood/CodeGen/AsmPrinter.h"
#include "dagwood/CodeGen/MachinePrinter.h"
#include "dagwood/CodeGen/MachineVerifier.h"
#include "dagwood/Driver/Views.h"
#include "dagwood/Inspect/Graphviz.h"

namespace dagwood {
namespace {

template <void (*Print)(std::string &, const ir::Module &, const Target &)>
void forTarget(std::string &out, const ir::Module &module, const Platform &platform) {
  Print(out, module, targetFor(platform));
}

} // namespace

constexpr Form Finished{Form::Scope::Function,
                        [](PassContext &c, std::string &out) { dumpFunction(out, *c.machine); },
                        [](PassContext &c) { verifyMachineCode(*c.machine, MachineStage::Final); }};
constexpr Form Assembly{
    Form::Scope::Function, [](PassContext &c, std::string &out) { out += c.assembly; },
    [](PassContext &) {}, forTarget<printModuleStart>, forTarget<printModuleEnd>};

void printAssembly(PassContext &c) {
  if (c.options.viewMachineCFG && passesViewFilter(c))
    c.result.attachments.push_back({viewFileName(c, "cfg"), drawMachineCFG(*c.machine)});
  c.result.warnings = std::move(c.machine->warnings);
  c.assembly.clear();
  printFunction(c.assembly, *c.machine);
}

} // namespace dagwood
