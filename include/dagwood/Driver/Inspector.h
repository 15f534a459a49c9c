/// \file
/// Features that follow a whole compilation, such as `-check-rules`.
#pragma once

#include "dagwood/Dagwood.h"

#include <memory>
#include <vector>

namespace dagwood {

struct Pass;
struct PassContext;

/// Hears of each step of one compilation, in order: while there is an inspector there is one
/// thread.
class Inspector {
public:
  virtual ~Inspector() = default;

  /// Called before each pass. To hear of a pass's firings, join the context's observers.
  virtual void beforePass(PassContext &, const Pass &) {}
  /// Called after each pass that succeeds, before `-verify-each` looks at its work.
  virtual void afterPass(PassContext &, const Pass &) {}
  /// Called after each function. If it failed, the context is as the error left it.
  virtual void afterFunction(PassContext &) {}
  /// Called last, even if a function failed. May add to the result, or throw a CompileError.
  virtual void afterModule(Result &) {}
};

/// The inspectors of one compilation.
using Inspectors = std::vector<std::unique_ptr<Inspector>>;

/// The inspectors that \p options ask for, to follow the module read from \p text.
Inspectors makeInspectors(std::string_view text, const Options &options);

} // namespace dagwood
