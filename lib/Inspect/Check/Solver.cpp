/// \file
/// The dialogue with Z3, and the memory of its answers. A query's text is its own key.
///
/// Z3 is limited by a count of its own steps rather than by the clock, so a busy machine proves as
/// much as an idle one. It starts afresh for each query, so an answer does not depend on the
/// queries before it.
#include "Solver.h"

#include "dagwood/Support/Diagnostic.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace dagwood::check {
namespace {

/// By Answer.
constexpr std::string_view Replies[] = {"unsat\n", "sat\n", "unknown\n"};

/// Some of Z3's arithmetic does not count its steps, so the clock has the last word after all.
constexpr std::uint64_t PatienceMilliseconds = 20'000;

std::string limits(std::uint64_t steps, unsigned effort) {
  auto scaled = [&](std::uint64_t limit) {
    return std::min<std::uint64_t>(limit * effort, INT32_MAX);
  };
  return fmt::format("(set-option :rlimit {})\n(set-option :timeout {})\n", scaled(steps),
                     scaled(PatienceMilliseconds));
}

/// A file is the query, with the answer in a comment at its head.
std::string fileText(const std::string &query, Answer answer) {
  return fmt::format("; {}{}", Replies[static_cast<unsigned>(answer)], query);
}

Answer parseAnswer(std::string_view reply) {
  for (Answer answer : {Answer::Unsatisfiable, Answer::Satisfiable, Answer::Unknown})
    if (reply == Replies[static_cast<unsigned>(answer)])
      return answer;
  // Depending on the tactic that was running, reaching a limit is reported as an error.
  for (std::string_view limit : {"resource limit", "canceled", "timeout"})
    if (reply.find(limit) != std::string_view::npos)
      return Answer::Unknown;
  fail({}, "z3 did not understand a query: {}", reply.substr(0, reply.find('\n')));
}

} // namespace

Solver::Solver(const Options &options)
    : standIn(options.solver), effort(options.checkEffort), folder(options.checkQueries) {
  if (!standIn)
    z3.emplace(Command{"z3", "z3", {"-in"}});
  std::error_code problem;
  if (!folder.empty())
    std::filesystem::create_directories(folder, problem);
  if (problem)
    fail({}, "cannot keep queries in '{}': {}", folder.string(), problem.message());
}

Answer Solver::decide(std::string_view query, std::uint64_t steps) {
  auto [entry, isNew] = answers.try_emplace(limits(steps, effort).append(query), Answer::Unknown);
  auto &[text, answer] = *entry;
  if (std::optional<Answer> known = isNew ? recall(text) : answer) {
    ++reusedCount;
    return answer = *known;
  }
  answer = askAlone(text);
  keep(text, answer);
  return answer;
}

std::optional<std::vector<std::string>> Solver::solve(std::string_view query,
                                                      std::span<const std::string> terms) {
  if (askAlone(limits(0, effort).append(query)) != Answer::Satisfiable)
    return std::nullopt;
  std::vector<std::string> values;
  for (const std::string &term : terms) {
    std::string value = ask(fmt::format("(eval {} :completion true)\n", term));
    values.push_back(value.substr(0, value.find_last_not_of('\n') + 1));
  }
  return values;
}

std::string Solver::ask(const std::string &commands) {
  return z3 ? z3->ask(commands + "(echo \"over\")\n", "over\n") : standIn(commands);
}

Answer Solver::askAlone(const std::string &query) {
  ++askedCount;
  return parseAnswer(ask("(reset)\n" + query));
}

std::filesystem::path Solver::fileFor(const std::string &query) const {
  return folder / fmt::format("{:016x}.smt2", std::hash<std::string>()(query));
}

/// The whole text is compared, so neither a clash of hashes nor a damaged file gives an answer.
std::optional<Answer> Solver::recall(const std::string &query) const {
  if (folder.empty())
    return std::nullopt;
  std::ostringstream contents;
  contents << std::ifstream(fileFor(query), std::ios::binary).rdbuf();
  for (Answer answer : {Answer::Unsatisfiable, Answer::Satisfiable, Answer::Unknown})
    if (contents.view() == fileText(query, answer))
      return answer;
  return std::nullopt;
}

void Solver::keep(const std::string &query, Answer answer) const {
  if (folder.empty())
    return;
  std::ofstream file(fileFor(query), std::ios::binary);
  if (!(file << fileText(query, answer) << std::flush))
    fail({}, "cannot write '{}': {}", fileFor(query).string(),
         std::generic_category().message(errno));
}

} // namespace dagwood::check
