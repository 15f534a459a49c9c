/// \file
/// The command line of dagwood-llc.
#pragma once

#include "dagwood/Dagwood.h"

#include <stdexcept>

namespace dagwood {

/// A command line that makes no sense.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What the user asked for.
struct CommandLine {
  enum class Task : std::uint8_t { Compile, Help, Version, ListRules };

  Task task = Task::Compile;
  std::string input = "-";
  std::string output; ///< Empty unless `-o` was given.
  std::string page;   ///< Where `-explore` writes.
  Options options;
};

/// Reads the arguments of main(), or throws a UsageError.
CommandLine parseCommandLine(int argc, char **argv);

/// The text of `--help`.
std::string helpText();

} // namespace dagwood
