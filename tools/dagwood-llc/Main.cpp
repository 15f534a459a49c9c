/// \file
/// dagwood-llc: reads a file of IR, compiles it, and writes a file of assembly.
///
/// Nothing is written until the whole module has compiled, so an error leaves no partial output.
#include "CommandLine.h"
#include "Progress.h" // ch17
#include "dagwood/Driver/Passes.h"

#include <fmt/core.h>

#include <cstdio>
#include <filesystem>
#include <memory>

namespace dagwood {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

[[noreturn]] void failOn(std::string_view action, const std::string &path, int cause = errno) {
  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot {} '{}'", action, path));
}

std::string readFile(const std::string &path) {
  File file(path == "-" ? stdin : std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file)
    failOn("read", path);
  std::string text;
  if (fs::is_regular_file(path))
    text.reserve(fs::file_size(path));
  std::vector<char> buffer(1 << 16);
  while (std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get()))
    text.append(buffer.data(), count);
  if (std::ferror(file.get()))
    failOn("read", path);
  return text;
}

void writeFile(const std::string &path, std::string_view text) {
  File file(path == "-" ? stdout : std::fopen(path.c_str(), "wb"),
            path == "-" ? std::fflush : std::fclose);
  if (!file)
    failOn("write", path);
  if (std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
      std::fflush(file.get()) == 0)
    return;
  int cause = errno;
  if (path != "-" && fs::is_regular_file(fs::symlink_status(path)))
    fs::remove(path);
  failOn("write", path, cause);
}

/// Refuses to write \p path if it is the file \p other, which the message calls \p role.
void protect(const std::string &other, std::string_view role, const std::string &path) {
  std::error_code missing;
  bool isSame = fs::exists(path, missing)
                    ? fs::is_regular_file(path, missing) && fs::equivalent(path, other, missing)
                    : fs::absolute(path, missing).lexically_normal() ==
                          fs::absolute(other, missing).lexically_normal();
  if (isSame && path != "-")
    throw UsageError(fmt::format("the output '{}' would overwrite the {}", path, role));
}

std::string outputPath(const CommandLine &line) {
  std::string path = line.output;
  if (path.empty() && (line.input == "-" || !line.options.stopAfter.empty()))
    return "-";
  if (path.empty())
    path = fs::path(line.input).replace_extension(".s");
  protect(line.input, "input", path);
  return path;
}

int compileFile(CommandLine &line) {
  std::string output = outputPath(line);
  if (line.options.explore) {                      // ch17
    protect(line.input, "input", line.page);       // ch17
    protect(output, "assembly", line.page);        // ch17
    line.options.exploreProgress = ProgressLine(); // ch17
  } // ch17
  if (line.input != "-")
    line.options.fileName = line.input;
  Result result = compile(readFile(line.input), line.options);
  fmt::print(stderr, "{}", result.report);
  for (const Attachment &attachment : result.attachments) {
    writeFile(attachment.name, attachment.contents);
    fmt::print(stderr, "wrote {}\n", attachment.name);
  }
  bool isUsage = result.status == Result::Status::BadOptions;
  fmt::print(stderr, "{}{}", isUsage ? "dagwood-llc: " : "", result.diagnostics);
  if (!result.page.empty()) {                    // ch17
    writeFile(line.page, result.page);           // ch17
    fmt::print(stderr, "wrote {}\n", line.page); // ch17
  } // ch17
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
  } catch (const std::exception &error) {
    std::fprintf(stderr, "dagwood-llc: error: %s\n", error.what());
    return 1;
  }
}
