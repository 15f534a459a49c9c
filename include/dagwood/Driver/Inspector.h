/// \file
/// Features that follow a compilation, such as pictures and `-check-rules`.
///
/// An inspector tells what a pass has done by the form that it leaves, and never by its name.
#pragma once

#include "dagwood/Driver/Passes.h"

namespace dagwood {

/// Hears of each step that one thread takes, in order.
class Inspector {
public:
  virtual ~Inspector() = default;
  virtual void beforeFunction(PassContext &) {}
  virtual void beforeBlock(PassContext &) {}
  /// Whether it has any use for the next two calls, which come ten times for each block.
  virtual bool followsPasses() const { return true; }
  virtual void beforePass(PassContext &, const Pass &) {}
  /// Called after each pass that succeeds, before `-verify-each` looks at its work.
  virtual void afterPass(PassContext &, const Pass &) {}
  /// May add to the message of an error.
  virtual void explain(CompileError &) {}
  /// If the function has failed, the context is as the error left it.
  virtual void afterFunction(PassContext &) {}
  /// Called last, even if a function failed. May add to the result, or throw a CompileError.
  virtual void afterModule(Result &) {}
};

/// Makes an inspector of type \p T, and has it follow \p context.
template <class T>
void attach(PassContext &context) {
  context.attach<Inspector>(context.get<T>());
}

// Each of these attaches its feature, if the options ask for it.
void attachDAGViews(PassContext &context);
void attachCFGView(PassContext &context);
void attachTracer(PassContext &context);
void attachProvenance(PassContext &context);
void attachExplorer(PassContext &context);
void attachRuleChecker(PassContext &context);

/// Whether `-filter-view-dags` lets through the function at hand, and the block if there is one.
bool passesViewFilter(const PassContext &context);

/// The name of the file for the picture called \p kind of the function and block at hand.
std::string viewFileName(const PassContext &context, std::string_view kind);

} // namespace dagwood
