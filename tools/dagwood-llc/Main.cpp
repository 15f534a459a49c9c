/// \file
/// dagwood-llc: reads a file of IR, compiles it, and writes a file of assembly.
///
/// Nothing is written until the whole module has compiled, so an error leaves no partial output.
#include "CommandLine.h"
#include "Files.h"
#include "Page.h"
#include "Progress.h"
#include "dagwood/Driver/Passes.h"

#include <fmt/core.h>

#include <cstdio>
#include <filesystem>

namespace dagwood {
namespace {

namespace fs = std::filesystem;

void protectInput(const CommandLine &line, const std::string &path) {
  protect(line.input == "-" ? "/dev/stdin" : line.input, "input", path);
}

std::string outputPath(const CommandLine &line) {
  std::string path = line.output;
  if (path.empty() && (line.input == "-" || !line.options.stopAfter.empty()))
    return "-";
  if (path.empty())
    path = fs::path(line.input).replace_extension(".s");
  protectInput(line, path);
  return path;
}

int compileFile(CommandLine &line) {
  std::string output = outputPath(line);
  if (line.options.explore) {
    protectInput(line, line.page);
    protectUnlessPage(line.page);
    protect(output, "assembly", line.page);
    line.options.exploreProgress = ProgressLine();
  }
  if (line.input != "-")
    line.options.fileName = line.input;
  Result result = compile(readFile(line.input), line.options);
  fmt::print(stderr, "{}", result.report);
  for (const Attachment &attachment : result.attachments) {
    protectInput(line, attachment.name);
    writeFile(attachment.name, attachment.contents);
    fmt::print(stderr, "wrote {}\n", attachment.name);
  }
  bool isUsage = result.status == Result::Status::BadOptions;
  fmt::print(stderr, "{}{}", isUsage ? "dagwood-llc: " : "", result.diagnostics);
  if (!result.page.empty()) {
    writeFile(line.page, result.page);
    fmt::print(stderr, "wrote {}\n", line.page);
  }
  if (result)
    writeFile(output, result.output);
  return static_cast<int>(result.status);
}

void printRules() {
  for (auto [rule, pass] : listRules()) {
    std::string note = rule->isRequired                ? "required"
                       : rule->revision == Rule::Later ? "later"
                       : rule->revision != 0           ? fmt::format("r{}", rule->revision)
                                                       : "optional";
    fmt::print("{:28} {:16} {:9} {}\n", rule->name, pass->name, note, rule->identity);
  }
}

int run(CommandLine line) {
  switch (line.task) {
  case CommandLine::Task::Compile:
    return compileFile(line);
  case CommandLine::Task::Help:
    fmt::print("{}", helpText());
    break;
  case CommandLine::Task::Version:
    fmt::print("dagwood-llc {}\n", version());
    break;
  case CommandLine::Task::ListRules:
    printRules();
    break;
  }
  return 0;
}

} // namespace
} // namespace dagwood

int main(int argc, char **argv) {
  try {
    return dagwood::run(dagwood::parseCommandLine(argc, argv));
  } catch (const dagwood::UsageError &error) {
    std::fprintf(stderr, "dagwood-llc: error: %s\nTry 'dagwood-llc --help'.\n", error.what());
    return 2;
  } catch (const std::bad_alloc &) {
    std::fputs("dagwood-llc: error: out of memory\n", stderr);
    return 1;
  } catch (const std::exception &error) {
    std::fprintf(stderr, "dagwood-llc: error: %s\n", error.what());
    return 1;
  }
}
