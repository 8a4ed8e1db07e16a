// Splits a batch into pieces that stay in the cache, and shares them among threads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "tercet/support/detail/parallel.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::detail {

struct Chunk {
  std::size_t first;
  std::size_t count;
};

/// Memory that a thread uses again for each chunk. It is never cleared.
template <class T>
class Scratch {
 public:
  T* room_for(std::size_t count) {
    if (count > capacity_) {
      items_.reset(new T[count]);  // NOLINT(modernize-make-unique): make_unique would clear it
      capacity_ = count;
    }
    return items_.get();
  }

 private:
  std::unique_ptr<T[]> items_;
  std::size_t capacity_ = 0;
};

/// Calls `run(chunk, workspace)` for all of `count` boards; each thread has one Workspace.
template <class Workspace, class Run>
void for_each_chunk(std::size_t count, std::size_t size, const Execution& execution, Run run) {
  // A chunk of 12-card boards has 8,192 of them. Their SETs grow faster than their size.
  constexpr std::size_t work_per_chunk = std::size_t{8192} * 12 * 12;
  constexpr std::size_t chunks_worth_a_thread = 8;
  const std::size_t boards = work_per_chunk / std::max<std::size_t>(size * size, 144);
  const std::size_t step = boards < 64 ? boards : boards / 64 * 64;
  const std::size_t chunks = (count + step - 1) / step;
  const std::size_t threads = thread_count(execution);
  if (chunks == 1) {  // Setting up a Job costs as much as counting a hundred boards.
    Workspace workspace{};
    run(Chunk{.first = 0, .count = count}, workspace);
    if (execution.progress) execution.progress({.done = count, .total = count});
    return;
  }
  Execution limited = execution;
  if (execution.threads == 0) {
    const auto worth = std::max<std::size_t>(chunks / chunks_worth_a_thread, 1);
    limited.threads = static_cast<int>(std::min(threads, worth));
  }
  Job job(limited, count);
  std::vector<Workspace> workspaces(job.threads());
  job.for_each(chunks, [&](std::uint64_t task, std::size_t worker) {
    const std::size_t first = static_cast<std::size_t>(task) * step;
    const Chunk chunk{.first = first, .count = std::min(step, count - first)};
    run(chunk, workspaces[worker]);
    job.advance(chunk.count);
  });
  job.finish();
}

}  // namespace tercet::detail
