/// \file
/// `-j`. Functions share nothing that changes, so a thread needs only a runner of its own.
#pragma once

#include "dagwood/Driver/PassRunner.h"
#include <algorithm>
#include <deque>
#include <future>

namespace dagwood {

/// Adds runners like the first of \p runners, as many as its options ask for, and calls \p work
/// with each on a new thread. Destroying the result waits for them, and a future passes on whatever
/// its thread has thrown. \p queue lists \p functions by position, in the order in which the
/// runners will take them.
template <class Work>
std::vector<std::future<void>>
startThreads(std::deque<PassRunner> &runners, Pipeline pipeline, const RulePolicy &policy,
             std::span<ir::Function *const> functions, std::span<std::size_t> queue, Work work) {
  const PassContext &first = runners.front().context;
  const Options &options = first.options;
  // Firings are numbered across the whole module, and the explorer and the solver follow all of it.
  bool needsOrder =
      options.ruleLimit || options.traceRules || options.explore || options.checkRules;
  std::size_t wanted = needsOrder ? 1 : options.threads;
  // The largest go first, or one thread could start on a huge function as the others finish.
  if (wanted > 1)
    std::ranges::stable_sort(queue, std::greater(),
                             [&](std::size_t index) { return functions[index]->valueCount; });
  std::vector<std::future<void>> threads;
  while (runners.size() < std::min(wanted, functions.size())) {
    runners.emplace_back(pipeline, first.text, first.module, options, policy);
    runners.back().context.target = first.target;
    try {
      threads.push_back(std::async(std::launch::async, work, std::ref(runners.back())));
    } catch (const std::system_error &error) {
      fail({}, "cannot start thread {} of {}: {}; give -j a smaller number", runners.size(), wanted,
           error.code().message());
    }
  }
  return threads;
}

} // namespace dagwood
