#include "tercet/support/detail/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "expect_error.hpp"

namespace tercet::testing {
namespace {

using detail::Job;

TEST(Job, RunsEveryTaskOnceAndReportsTheEnd) {
  for (const int threads : {1, 2, 7}) {
    Progress last;
    const auto keep = [&](Progress now) {
      last = now;
      return true;
    };
    Job job({.threads = threads, .progress = keep}, 1000);
    std::vector<int> runs(1000);
    job.for_each(runs.size(), [&](std::uint64_t task, std::size_t worker) {
      EXPECT_LT(worker, job.threads());
      ++runs[task];
      job.advance(1);
    });
    job.finish();
    EXPECT_EQ(runs, std::vector(1000, 1));
    EXPECT_EQ(last.done, 1000U);
    EXPECT_EQ(last.total, 1000U);
  }
}

TEST(Job, RethrowsTheEarliestError) {
  Job job({.threads = 4});
  std::atomic<bool> later_failed = false;
  const auto run = [&](std::uint64_t task, std::size_t /*worker*/) {
    while (task == 3 && !later_failed) std::this_thread::yield();
    if (task > 3) later_failed = true;
    if (task >= 3) throw Error("task " + std::to_string(task) + " failed");
  };
  EXPECT_TRUE(fails_with("task 3 failed", [&] { job.for_each(100, run); }));
}

TEST(Job, StopsWhenTheCallerSaysSoOnItsOwnThread) {
  const auto caller = std::this_thread::get_id();
  Job job({.threads = 3, .progress = [&](Progress /*now*/) {
             EXPECT_EQ(std::this_thread::get_id(), caller);
             return false;
           }});
  job.for_each(UINT64_MAX, [&](std::uint64_t /*task*/, std::size_t /*worker*/) {
    while (job.keep_going()) std::this_thread::yield();
  });
  EXPECT_THROW(job.finish(), Stopped);
}

TEST(Job, PassesOnAnErrorFromTheProgressCallback) {
  Job job({.threads = 3,
           .progress = [](Progress /*now*/) -> bool { throw std::runtime_error("interrupted"); }});
  const auto forever = [&] { job.for_each(UINT64_MAX, [](std::uint64_t, std::size_t) {}); };
  EXPECT_TRUE(fails_with<std::runtime_error>("interrupted", forever));
}

TEST(Job, RefusesAnImpossibleNumberOfThreads) {
  EXPECT_TRUE(fails_with("threads is -1", [] { Job({.threads = -1}); }));
  EXPECT_TRUE(fails_with("threads is 1025", [] { Job({.threads = max_threads + 1}); }));
}

}  // namespace
}  // namespace tercet::testing
