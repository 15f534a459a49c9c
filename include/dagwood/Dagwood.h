/// \file
/// Dagwood as a library: LLVM IR text in, GNU assembly text out.
///
/// This is the one installed header. Nothing is shared between calls, so they may run on several
/// threads at once.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dagwood {

/// How to compile. Each field is a flag of `dagwood-llc`, and has that flag's default.
struct Options {
  /// How the instructions of a block are ordered.
  enum class Scheduler : std::uint8_t { None, List };
  /// How spilled values are loaded and stored.
  enum class Spiller : std::uint8_t { Simple, Local };
  /// Whether code may hold addresses, or has to work wherever it is loaded.
  enum class RelocationModel : std::uint8_t { Static, PIC };

  std::string fileName = "<stdin>"; ///< What diagnostics call the input.
  std::string target;             ///< As for `-march`, or a triple. If empty, the module's triple.
  unsigned optimizationLevel = 2; ///< At 0, no optional pass or rule runs.
  unsigned threads = 1;           ///< The output does not depend on it.
  std::optional<Scheduler> scheduler; ///< By default None at level 0, and otherwise List.
  std::optional<Spiller> spiller;     ///< By default Simple at level 0, and otherwise Local.

  bool functionSections = false; ///< Give each function a section of its own.
  bool dataSections = false;     ///< Give each variable a section of its own.
  bool zerosInBss = true;        ///< Variables that start as zeros take no room in the file.
  /// What follows each `-W`: "error", "no-KIND", "error=KIND", "no-error=KIND" or "KIND".
  std::vector<std::string> warningFlags;

  bool verifyEach = false;             ///< Check the code after every pass.
  bool statistics = false;             ///< Report how often each rule fired.
  bool timePasses = false;             ///< Report how long each pass took.
  bool printAfterAll = false;          ///< Report the code after every pass.
  std::vector<std::string> printAfter; ///< Report the code after these passes.
  std::string stopAfter;               ///< Give the code after this pass, in place of assembly.

  std::vector<std::string> disabledRules; ///< Optional rules that must not fire.
  std::optional<std::uint64_t> ruleLimit; ///< How many times optional rules may fire in all.
  std::optional<unsigned> asOfRevision;   ///< Turns off the optional rules that LLVM gained later.
  bool traceRules = false;                ///< Report each firing.

  /// Draw each block's DAG as these passes receive it.
  std::vector<std::string> viewBefore;
  bool viewMachineCFG = false; ///< Draw each function's blocks as they are printed.
  std::string viewFilter;      ///< "FUNCTION" or "FUNCTION:BLOCK": draw no others.

  bool explore = false; ///< Record each step, for Result::page. It needs Graphviz.
  /// Told how many of the page's pictures are laid out, and how many there are.
  std::function<void(std::size_t done, std::size_t total)> exploreProgress;
  bool checkRules = false;  ///< Ask Z3 whether each rewrite is right.
  unsigned checkEffort = 1; ///< Multiplies the work that Z3 may spend on one query.
  std::string checkQueries; ///< A folder that keeps the queries and their answers.

  std::optional<RelocationModel> relocationModel; ///< By default, the module's flags say.

  /// Stands in for Graphviz: takes one graph in DOT, and gives its layout in the plain format.
  std::function<std::string(const std::string &graph)> layoutEngine;
  /// Stands in for Z3: takes the next SMT-LIB commands of a dialogue, and gives what they print.
  std::function<std::string(const std::string &commands)> solver;
};

/// A file that the options asked for, such as a picture. The caller decides where it goes.
struct Attachment {
  std::string name;     ///< A plain file name, with no folder in it.
  std::string contents; ///< Its bytes.
};

/// What came of a compilation.
struct Result {
  /// How it ended. The numbers are the exit statuses of the tools.
  enum class Status : std::uint8_t { Success = 0, BadInput = 1, BadOptions = 2 };

  Status status = Status::Success; ///< How it ended.
  std::string output;              ///< The assembly. Empty unless it succeeded.
  std::string diagnostics;         ///< Warnings and the error, each with its place and source line.
  std::string report;              ///< Dumps, traces, statistics and times.
  std::vector<Attachment> attachments; ///< In a fixed order.
  std::string page;                    ///< The explorer's HTML, even if a pass failed.

  /// Whether it succeeded.
  explicit operator bool() const { return status == Status::Success; }
};

/// Compiles the module \p text.
Result compile(std::string_view text, const Options &options = {});

/// The library's version, such as "1.0.0".
std::string_view version();

} // namespace dagwood
