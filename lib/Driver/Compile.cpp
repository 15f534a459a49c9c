/// \file
/// Compiles a module: reads it, runs the passes on each function, and joins the results in order.
#include "Reports.h"
#include "Threads.h"
#include "Warnings.h"
#include "dagwood/CodeGen/Emit/Binding.h"
#include "dagwood/CodeGen/Emit/Sections.h"
#include "dagwood/Driver/Platforms.h"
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
class Compilation {
public:
  Compilation(std::string_view text, const Options &options, Result &result)
      : text(text), options(options), result(result), policy(policyFor(options)),
        pipeline(pipelineFor(options)), platform(requestedPlatform(options)) {}

  void run() {
    PassRunner::Clock::time_point start = PassRunner::Clock::now();
    read();
    PassRunner::Clock::duration readTime = PassRunner::Clock::now() - start;
    compileFunctions();
    joinReports();
    for (Inspector *inspector : runners.front().inspectors)
      inspector->afterModule(result);
    joinOutputs();
    if (options.statistics)
      reportStatistics(result.report, runners);
    if (options.timePasses) {
      runners.front().times.front() += readTime;
      reportTimes(result.report, pipeline, runners);
    }
  }

private:
  void read() {
    module = ir::readModule(text, [&](const ir::ModuleHeader &header) {
      platform = &choosePlatform(platform, header);
      return platform->dataLayout;
    });
    ir::checkGlobals(*module);
    ir::keepWalkedFrames(*module);
    ir::stripNakedFunctions(*module);
    bindSymbols(*module, options, *platform);
    assignSections(*module, options);
    report(module->warnings);
    for (const std::unique_ptr<ir::Function> &function : module->functions)
      if (!function->isDeclaration())
        functions.push_back(function.get());
  }

  void report(std::span<const Warning> warnings) {
    for (const Warning &warning : warnings)
      reportWarning(result.diagnostics, text, options, warning);
  }

  /// Each runner takes the next function that nobody has. One that comes after an error is skipped,
  /// so the first error in the module is always found.
  void compileFunctions() {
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
    runners.emplace_back(pipeline, text, *module, options, policy);
    setTarget(runners.front().context, *platform);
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
  std::unique_ptr<ir::Module> module;
  std::vector<ir::Function *> functions;
  std::vector<FunctionResult> results;
  std::deque<PassRunner> runners;
};

} // namespace

Result compile(std::string_view text, const Options &options) {
  Result result;
  try {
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
