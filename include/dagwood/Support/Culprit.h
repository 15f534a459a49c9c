/// \file
/// An error that remembers what it is about, so that whoever catches it can say more.
#pragma once

#include "dagwood/Support/Diagnostic.h"

namespace dagwood {

/// A failure of one node or one machine instruction.
template <class Culprit>
class ErrorAbout : public CompileError {
public:
  ErrorAbout(const Culprit &culprit, SourceLocation where, const std::string &message)
      : CompileError(where, message), culprit(&culprit) {}

  const Culprit *culprit; ///< Good for as long as its DAG or its function is.
};

/// What \p error is about, if that is a \p Culprit, and otherwise null.
template <class Culprit>
const Culprit *culpritOf(const CompileError &error) {
  const auto *about = dynamic_cast<const ErrorAbout<Culprit> *>(&error);
  return about ? about->culprit : nullptr;
}

} // namespace dagwood
