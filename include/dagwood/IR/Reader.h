/// \file
/// Reads the textual IR of LLVM, as docs/ir.md describes it.
#pragma once

#include "dagwood/Support/Diagnostic.h"

#include <memory>
#include <string_view>

namespace dagwood::ir {

class Module;
struct Attribute;

/// What the top of a module says about its target.
struct ModuleHeader {
  std::string_view triple;       ///< Empty if the module has none.
  SourceLocation tripleLocation; ///< Unknown if the module has none.
};

/// Lets the caller choose or refuse a target before the body of the module is read.
class TargetChooser {
public:
  virtual ~TargetChooser() = default;

  /// Returns the target's data layout string, which applies if the module has none, or fails.
  virtual std::string_view chooseLayout(const ModuleHeader &header) = 0;
  /// As Platform::knowsWord, for the target that was chosen.
  virtual bool knowsWord(const Attribute &) const { return false; }
};

/// Reads \p text, which must outlive the module. Fails on the first error. Run verify() next: the
/// reader checks only what it needs to build the records.
std::unique_ptr<Module> readModule(std::string_view text, TargetChooser &chooser);

/// The same, with any callable from a ModuleHeader to a data layout string as the chooser.
template <class Callback>
  requires std::is_invocable_r_v<std::string_view, Callback, const ModuleHeader &>
std::unique_ptr<Module> readModule(std::string_view text, Callback callback) {
  struct Adapter : TargetChooser {
    explicit Adapter(Callback &callback) : callback(callback) {}
    std::string_view chooseLayout(const ModuleHeader &header) override { return callback(header); }
    Callback &callback;
  } adapter(callback);
  return readModule(text, adapter);
}

} // namespace dagwood::ir
