/// \file
/// What the playground's scripts call in the library. Requests and replies are JSON, and a reply
/// lasts until the next call.
#include "../dagwood-llc/CommandLine.h"
#include "dagwood/Driver/Passes.h"
#include "dagwood/Driver/Platforms.h"

#include <getopt.h>
#include <nlohmann/json.hpp>

namespace dagwood {
namespace {

using Json = nlohmann::json;
using Task = CommandLine::Task;

/// Takes a graph, and gives its layout, which lasts until the next call.
using LayoutEngine = const char *(*)(const char *graph);

const char *reply(const Json &answer) {
  static std::string text;
  text = answer.dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.c_str();
}

CommandLine parse(std::vector<std::string> words) {
  std::vector<char *> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  optind = 0; // getopt starts afresh.
  return parseCommandLine(static_cast<int>(words.size()), pointers.data());
}

void refuseWhatAPageLacks(const CommandLine &line) {
  const Options &options = line.options;
  auto refuse = [](bool isAsked, const char *reason) {
    if (isAsked)
      throw UsageError(reason);
  };
  refuse(!line.output.empty() && line.output != "-", "-o: a page has no files; leave the flag out");
  refuse(options.threads > 1, "-j: a page has one thread; leave the flag out");
  refuse(options.explore || options.viewMachineCFG || !options.viewBefore.empty(),
         "a page has no files to draw in; the Explore button shows every DAG");
  refuse(options.checkRules, "-check-rules needs Z3, which only an installed Dagwood can run");
  refuse(line.task == Task::ListRules, "-list-rules: the reference has the catalogue of rules");
}

Result run(const Json &request, LayoutEngine layOut) try {
  CommandLine line = parse(request["command"]);
  refuseWhatAPageLacks(line);
  if (line.task != Task::Compile) {
    Result result;
    result.output =
        line.task == Task::Help ? helpText() : fmt::format("dagwood-llc {}\n", version());
    return result;
  }
  if (line.input != "-")
    line.options.fileName = line.input;
  line.options.explore = layOut != nullptr;
  line.options.layoutEngine = [=](const std::string &graph) { return layOut(graph.c_str()); };
  return compile(request["source"].get<std::string_view>(), line.options);
} catch (const UsageError &error) {
  Result result;
  result.status = Result::Status::BadOptions;
  result.diagnostics = fmt::format("error: {}\n", error.what());
  return result;
}

} // namespace

/// Runs the `command` of \p request on its `source`. Given \p layOut, it explores as well.
extern "C" const char *dagwoodRun(const char *request, LayoutEngine layOut) {
  Result result = run(Json::parse(request), layOut);
  return reply({{"status", result.status},
                {"output", result.output},
                {"diagnostics", result.diagnostics},
                {"report", result.report},
                {"page", result.page}});
}

/// The target that \p name means, as a `-march` name or a triple, or null.
extern "C" const char *dagwoodFindTarget(const char *name) {
  const Platform *platform = findPlatform(name);
  return reply(platform ? Json(platform->name) : Json());
}

/// The targets, the passes and the rules.
extern "C" const char *dagwoodDescribe() {
  Json facts;
  for (const Platform *platform : platforms())
    facts["targets"].push_back(platform->name);
  for (const Pass *pass : passes())
    facts["passes"].push_back(pass->name);
  for (auto [rule, pass] : listRules())
    facts["rules"][std::string(rule->name)] = {
        {"identity", rule->identity},
        {"isRequired", rule->isRequired},
        {"revision", rule->revision == Rule::Later ? 0 : rule->revision}};
  return reply(facts);
}

} // namespace dagwood
