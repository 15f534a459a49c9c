/// \file
/// Z3, or whatever else the caller has that reads SMT-LIB text.
#pragma once

#include "dagwood/Dagwood.h"
#include "dagwood/Support/ChildProcess.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <unordered_map>

namespace dagwood::check {

/// What a solver can say of a query.
enum class Answer : std::uint8_t { Unsatisfiable, Satisfiable, Unknown };

/// Answers queries, each distinct one once.
class Solver {
public:
  /// \p options say who answers, how hard to work, and where answers are kept between runs.
  explicit Solver(const Options &options);

  /// Whether \p query is satisfiable, as far as Z3 can tell in about \p steps of its work.
  Answer decide(std::string_view query, std::uint64_t steps);
  /// The values of \p terms in one solution of \p query, or nothing if Z3 finds none.
  std::optional<std::vector<std::string>> solve(std::string_view query,
                                                std::span<const std::string> terms);

  std::uint64_t askedCount = 0;  ///< Queries that Z3 has answered.
  std::uint64_t reusedCount = 0; ///< Queries whose answer was known already.

private:
  std::string ask(const std::string &commands);
  Answer askAlone(const std::string &query);
  std::filesystem::path fileFor(const std::string &query) const;
  std::optional<Answer> recall(const std::string &query) const;
  void keep(const std::string &query, Answer answer) const;

  decltype(Options::solver) standIn;
  std::optional<ChildProcess> z3; // Unless there is a stand-in.
  unsigned effort;
  std::filesystem::path folder;
  std::unordered_map<std::string, Answer> answers;
};

} // namespace dagwood::check
