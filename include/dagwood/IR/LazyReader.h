/// \file
/// Reads a module one function at a time.
///
/// Each body is then still in the cache when it is compiled, and all of them take turns in one
/// arena. The price is that nothing in a body may change what is known of the module.
#pragma once

#include "dagwood/IR/Reader.h"

namespace dagwood::ir {

struct Function;

/// It fails on bad input, though not always at the first fault, and also on some good input, such
/// as a `blockaddress` or a call of an undeclared intrinsic. So if it fails, ask readModule().
class LazyReader {
public:
  /// Reads all of \p text but the bodies of its functions.
  LazyReader(std::string_view text, TargetChooser &chooser);
  ~LazyReader();

  Module &module() const;
  /// Forgets the last body, and reads that of the next definition. Null after the last.
  Function *next();

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace dagwood::ir
