// The one thread helper. It also carries progress out and stop requests in.
#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "tercet/support/detail/cores.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/execution.hpp"

namespace tercet::detail {

inline std::size_t thread_count(const Execution& execution) {
  if (execution.threads < 0 || execution.threads > max_threads) {
    fail(worded("threads is {}; give 1 to {}, or leave it unset for all cores", execution.threads,
                max_threads));
  }
  if (execution.threads > 0) return static_cast<std::size_t>(execution.threads);
  static const std::size_t cores = std::min<std::size_t>(usable_cores(), max_threads);
  return cores;
}

/// One long call, which may run several parallel loops. Make it on the calling thread.
class Job {
 public:
  // It comes with <condition_variable>. <chrono> would add formatting, which is slow to compile.
  using Clock = std::chrono::steady_clock;

  /// `total` is in the unit that advance() counts.
  explicit Job(const Execution& execution, std::uint64_t total = 0)
      : progress_(execution.progress), threads_(thread_count(execution)), total_(total) {}

  /// Workers are numbered below this, so that each can have scratch space of its own.
  [[nodiscard]] std::size_t threads() const noexcept { return threads_; }

  void advance(std::uint64_t units) noexcept { done_.fetch_add(units, std::memory_order_relaxed); }
  void stop() noexcept { stopped_.store(true, std::memory_order_relaxed); }
  [[nodiscard]] bool stopped() const noexcept { return stopped_.load(std::memory_order_relaxed); }

  /// Reports progress when it is due. A long task calls this every few milliseconds, from any
  /// thread, and returns once it is false.
  bool keep_going() {
    if (progress_ && !stopped() && std::this_thread::get_id() == caller_) {
      const auto now = Clock::now();
      if (now >= next_report_) {
        next_report_ = now + report_interval;
        if (!progress_(progress())) stop();
      }
    }
    return !stopped();
  }

  /// Calls `run(task, worker)` for each task below `tasks`, handed out in order, until stopped.
  /// If tasks throw, the error of the earliest is rethrown, whatever the number of threads.
  template <class Run>
  void for_each(std::uint64_t tasks, Run&& run) {
    run_loop(tasks, std::ref(run));
  }

  /// Ends a call that has no partial answer: throws Stopped, or makes the last report.
  void finish() {
    if (stopped()) fail_stopped();
    if (progress_) progress_(progress());
  }

 private:
  using Task = std::function<void(std::uint64_t, std::size_t)>;
  static constexpr std::chrono::milliseconds report_interval{50};

  struct Loop {
    std::atomic<std::uint64_t> next_task{0};
    std::mutex mutex;
    std::condition_variable helper_left;
    std::size_t finished_helpers = 0;
    std::exception_ptr error;
    std::uint64_t failed_task = UINT64_MAX;
  };

  [[nodiscard]] Progress progress() const noexcept {
    return {.done = done_.load(std::memory_order_relaxed), .total = total_};
  }

  void keep_error(Loop& loop, std::uint64_t task, const std::exception_ptr& error) {
    stop();
    const std::scoped_lock lock(loop.mutex);
    if (loop.error && task >= loop.failed_task) return;
    loop.error = error;
    loop.failed_task = task;
  }

  template <class = Lazy>
  void work(Loop& loop, std::uint64_t tasks, const Task& run, std::size_t worker) {
    std::uint64_t task = UINT64_MAX;
    const std::exception_ptr error = error_from([&] {
      while (keep_going() && (task = loop.next_task++) < tasks) run(task, worker);
    });
    if (error) keep_error(loop, task, error);
  }

  template <class = Lazy>
  void await(Loop& loop, std::size_t helpers) {
    const std::exception_ptr error = error_from([&] {
      std::unique_lock lock(loop.mutex);
      const auto all_left = [&] { return loop.finished_helpers == helpers; };
      while (!loop.helper_left.wait_for(lock, report_interval, all_left)) {
        lock.unlock();
        keep_going();
        lock.lock();
      }
    });
    if (error) keep_error(loop, UINT64_MAX, error);
  }

  template <class = Lazy>
  void run_loop(std::uint64_t tasks, const Task& run) {
    Loop loop;
    std::vector<std::thread> helpers;
    const auto workers = static_cast<std::size_t>(std::min<std::uint64_t>(threads_, tasks));
    if (workers > 1) helpers.reserve(workers - 1);
    for (std::size_t worker = 1; worker < workers; ++worker) {
      const auto help = [&, worker] {
        work(loop, tasks, run, worker);
        const std::scoped_lock lock(loop.mutex);
        ++loop.finished_helpers;
        loop.helper_left.notify_one();
      };
      // There may be no more threads to be had, as under a memory cap: fewer give the same result.
      if (error_from([&] { helpers.emplace_back(help); })) break;
    }
    work(loop, tasks, run, 0);
    if (!helpers.empty()) await(loop, helpers.size());
    for (std::thread& helper : helpers) helper.join();
    if (loop.error) std::rethrow_exception(loop.error);
  }

  std::function<bool(Progress)> progress_;
  std::size_t threads_;
  std::uint64_t total_;
  std::atomic<std::uint64_t> done_{0};
  std::atomic<bool> stopped_{false};
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_report_ = Clock::now() + report_interval;
};

}  // namespace tercet::detail
