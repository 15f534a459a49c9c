/// \file
/// `-j`. Functions share nothing that changes, so a thread needs only a runner of its own.
#pragma once

#include "dagwood/Driver/PassRunner.h"
#include <algorithm>
#include <deque>
#include <thread>

namespace dagwood {

/// Adds runners like the first of \p runners, as many as its options ask for, and calls \p work
/// with each on a new thread. Destroying the result waits for them. \p queue lists \p functions by
/// position, in the order in which the runners will take them.
template <class Work>
std::vector<std::jthread> startThreads(std::deque<PassRunner> &runners,
                                       std::span<const Pass> pipeline, const RulePolicy &policy,
                                       std::span<ir::Function *const> functions,
                                       std::span<std::size_t> queue, Work work) {
  const PassContext &first = runners.front().context;
  const Options &options = first.options;
  // Firings are numbered across the whole module, so limiting or tracing them takes one thread.
  std::size_t wanted = options.ruleLimit || options.traceRules ? 1 : options.threads;
  if (!runners.front().inspectors.empty()) // ch17
    wanted = 1;                            // ch17
  // The largest go first, or one thread could start on a huge function as the others finish.
  if (wanted > 1)
    std::ranges::stable_sort(queue, std::greater(),
                             [&](std::size_t index) { return functions[index]->valueCount; });
  std::vector<std::jthread> threads;
  while (runners.size() < std::min(wanted, functions.size())) {
    runners.emplace_back(pipeline, first.text, options, policy, first.platform);
    threads.emplace_back(work, std::ref(runners.back()));
  }
  return threads;
}

} // namespace dagwood
