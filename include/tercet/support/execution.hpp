// How a long call runs: on how many threads, on which backend, and who hears of its progress.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "tercet/support/backend.hpp"

namespace tercet {

/// Work so far, in the call's own unit: boards, games, deals. `total` is 0 where unknown.
struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;
};

inline constexpr int max_threads = 1024;

/// The last argument of every long call, as in `count_sets(boards, 12, counts, {.threads = 1})`.
struct Execution {
  /// 0 means one for each core that the process may use. Small inputs use fewer.
  int threads = 0;
  /// Unset means default_backend().
  std::optional<Backend> backend = std::nullopt;
  /// Called on the calling thread, about twenty times a second and once at the end. Return false
  /// to stop: a search then gives what it has, and any other call throws Stopped.
  std::function<bool(Progress)> progress = nullptr;
};

namespace detail {

inline Backend backend_of(const Execution& execution) {
  return execution.backend ? checked(*execution.backend) : default_backend();
}

}  // namespace detail
}  // namespace tercet
