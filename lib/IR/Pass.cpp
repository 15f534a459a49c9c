/// \file
/// The store of what passes share, and the first form and the first pass.
#include "dagwood/IR/Pass.h"

#include "dagwood/IR/Printer.h"
#include "dagwood/IR/Verifier.h"

namespace dagwood {

PassContext::PassContext(std::string_view text, ir::Module &module, const Options &options,
                         const RulePolicy &policy)
    : text(text), module(module), options(options),
      gate(policy, options.traceRules ? &result.report : nullptr) {}

PassContext::~PassContext() {
  for (; !filled.empty(); filled.pop_back())
    filled.back()->destroy(filled.back()->object);
}

void PassContext::keep(Slot slot) {
  Slot &place = slotFor(slot.key);
  if (place.key)
    return place.destroy(std::exchange(place.object, slot.object));
  if (filled.size() + 1 == slots.size())
    fail({}, "the passes share too many objects; make PassContext::slots larger");
  filled.push_back(&(place = slot));
}

const ir::Block &PassContext::blockAtHand() const {
  if (!block)
    failAsMisplaced();
  return *block;
}

void PassContext::failAsMisplaced() {
  fail({}, "a pass has a parameter that nothing before it supplies; check its form, and its place "
           "in lib/Driver/Passes.def");
}

const Form IRForm{
    .scope = Form::Scope::Module,
    .print = [](PassContext &context, std::string &out) { ir::print(*context.function, out); },
    .verify = [](PassContext &context) { ir::verify(*context.function); },
    .printEnd = [](PassContext &context, std::string &out) { ir::print(context.module, out); }};

// The driver has read the whole module, and checked its globals, before any pass runs.
extern const Pass ReadPass{"read", IRForm, [](PassContext &context) { IRForm.verify(context); }};

} // namespace dagwood
