/// \file
/// Compiles a module: reads it, runs the passes on each function, and joins the results in order.
#include "Reports.h"
#include "Threads.h"
#include "Warnings.h"
#include "dagwood/CodeGen/Emit/Binding.h"
#include "dagwood/CodeGen/Emit/Sections.h"
#include "dagwood/Driver/Platforms.h"
#include "dagwood/IR/LazyReader.h"
#include "dagwood/IR/Verifier.h"
#include "dagwood/Transforms/FrameWalks.h"
#include "dagwood/Transforms/Naked.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace dagwood {
namespace {

/// Options that make no sense, whatever the input.
struct BadOptions : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The passes up to the one called \p name.
Pipeline passesThrough(std::string_view name) {
  std::string names;
  for (std::size_t count = 1; const Pass *pass : passes()) {
    if (pass->name == name)
      return passes().first(count);
    names += fmt::format(" {}", pass->name);
    ++count;
  }
  throw BadOptions(fmt::format("there is no pass '{}'; the passes are:{}", name, names));
}

void checkCanDisable(std::string_view name) {
  for (auto [rule, pass] : listRules()) {
    if (rule->name != name)
      continue;
    if (rule->isRequired)
      throw BadOptions(fmt::format(
          "the rule '{}' cannot be disabled: '{}' needs it to make legal code", name, pass->name));
    return;
  }
  throw BadOptions(fmt::format("there is no rule '{}'; -list-rules prints them all", name));
}

RulePolicy policyFor(const Options &options) {
  std::ranges::for_each(options.disabledRules, checkCanDisable);
  return {.optimize = options.optimizationLevel > 0,
          .disabled = {options.disabledRules.begin(), options.disabledRules.end()},
          .asOfRevision = options.asOfRevision,
          .limit = options.ruleLimit,
          .countEach = options.statistics};
}

Pipeline pipelineFor(const Options &options) {
  std::ranges::for_each(options.printAfter, passesThrough);
  std::ranges::for_each(options.viewBefore, passesThrough);
  return options.stopAfter.empty() ? passes() : passesThrough(options.stopAfter);
}

const Platform *requestedPlatform(const Options &options) {
  const Platform *platform = findPlatform(options.target);
  if (!platform && !options.target.empty())
    throw BadOptions(
        fmt::format("there is no target '{}'; choose {}", options.target, platformNames()));
  return platform;
}

/// One call of compile().
class Compilation : public ir::TargetChooser {
public:
  Compilation(std::string_view text, const Options &options, Result &result)
      : text(text), options(options), result(result), policy(policyFor(options)),
        pipeline(pipelineFor(options)), platform(requestedPlatform(options)) {}

  void run() {
    PassRunner::Clock::time_point start = PassRunner::Clock::now();
    std::unique_ptr<ir::Module> whole = ir::readModule(text, *this);
    prepare(*whole, start);
    compileFunctions();
    finish();
  }

  /// The same, reading each function just before it is compiled. Returns false if that cannot be
  /// done or anything goes wrong, and then run() has to start afresh.
  bool runLazily() try {
    if (options.threads > 1 || !options.stopAfter.empty() || options.explore || options.checkRules)
      return false;
    PassRunner::Clock::time_point start = PassRunner::Clock::now();
    ir::LazyReader reader(text, *this);
    prepare(reader.module(), start);
    PassRunner &runner = runners.front();
    for (start = PassRunner::Clock::now(); ir::Function *function = reader.next();
         start = PassRunner::Clock::now()) {
      runner.times.front() += PassRunner::Clock::now() - start;
      if (results.emplace_back(runner.run(*function)).error)
        return false;
    }
    finish();
    return true;
  } catch (const CompileError &) {
    return false;
  }

private:
  std::string_view chooseLayout(const ir::ModuleHeader &header) override {
    platform = &choosePlatform(platform, header);
    return platform->dataLayout;
  }

  bool knowsWord(const ir::Attribute &word) const override {
    return platform->knowsWord && platform->knowsWord(word);
  }

  /// Does all that concerns \p module as a whole. Reading it began at \p start.
  void prepare(ir::Module &module, PassRunner::Clock::time_point start) {
    ir::checkGlobals(module);
    ir::keepWalkedFrames(module);
    ir::stripNakedFunctions(module);
    bindSymbols(module, options, *platform);
    assignSections(module, options);
    report(module.warnings);
    runners.emplace_back(pipeline, text, module, options, policy);
    runners.front().times.front() = PassRunner::Clock::now() - start;
    setTarget(runners.front().context, *platform);
  }

  void finish() {
    joinReports();
    for (Inspector *inspector : runners.front().inspectors)
      inspector->afterModule(result);
    joinOutputs();
    if (options.statistics)
      reportStatistics(result.report, runners);
    if (options.timePasses)
      reportTimes(result.report, pipeline, runners);
  }

  void report(std::span<const Warning> warnings) {
    for (const Warning &warning : warnings)
      reportWarning(result.diagnostics, text, options, warning);
  }

  /// Each runner takes the next function that nobody has. One that comes after an error is skipped,
  /// so the first error in the module is always found.
  void compileFunctions() {
    std::vector<ir::Function *> functions;
    for (const std::unique_ptr<ir::Function> &function : runners.front().context.module.functions)
      if (!function->isDeclaration())
        functions.push_back(function.get());
    results.resize(functions.size());
    std::vector<std::size_t> queue(functions.size());
    std::iota(queue.begin(), queue.end(), 0);
    std::atomic<std::size_t> next = 0, failed = SIZE_MAX;
    auto work = [&](PassRunner &runner) {
      for (std::size_t turn = next++; turn < queue.size(); turn = next++) {
        std::size_t index = queue[turn];
        if (index < failed)
          results[index] = runner.run(*functions[index]);
        if (results[index].error)
          failed = index;
      }
    };
    auto helpers = startThreads(runners, pipeline, policy, functions, queue, work);
    work(runners.front());
    for (std::future<void> &helper : helpers)
      helper.get();
  }

  void joinReports() {
    for (FunctionResult &function : results) {
      result.report += function.report;
      std::ranges::move(function.attachments, std::back_inserter(result.attachments));
      if (function.error)
        return;
    }
  }

  void joinOutputs() {
    const Form &form = pipeline.back()->form;
    PassContext &context = runners.front().context;
    std::string output;
    std::size_t size = 0;
    for (const FunctionResult &function : results)
      size += function.output.size();
    output.reserve(2 * size); // The variables are seldom longer than the code.
    preferHugePages(output.data(), size);
    if (form.printStart)
      form.printStart(context, output);
    for (FunctionResult &function : results) {
      report(function.warnings);
      if (function.error)
        throw CompileError(*function.error);
      output += std::exchange(function.output, {});
    }
    if (form.printEnd)
      form.printEnd(context, output);
    result.output = std::move(output);
  }

  std::string_view text;
  const Options &options;
  Result &result;
  RulePolicy policy;
  Pipeline pipeline;
  const Platform *platform;
  std::vector<FunctionResult> results;
  std::deque<PassRunner> runners;
};

} // namespace

Result compile(std::string_view text, const Options &options) {
  Result result;
  try {
    if (Result lazy; Compilation(text, options, lazy).runLazily())
      return lazy;
    Compilation(text, options, result).run();
  } catch (const BadOptions &error) {
    result.status = Result::Status::BadOptions;
    result.diagnostics = fmt::format("error: {}\n", error.what());
  } catch (const CompileError &error) {
    result.status = Result::Status::BadInput;
    result.diagnostics += renderError(options.fileName, text, error);
  } catch (const std::bad_alloc &) {
    result.status = Result::Status::BadInput;
    result.diagnostics += renderError(options.fileName, text, {{}, "out of memory"});
  }
  return result;
}

std::string_view version() { return PACKAGE_VERSION; }

} // namespace dagwood
