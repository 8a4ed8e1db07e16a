#include "tercet/support/detail/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "expect_error.hpp"
#include "tercet/support/detail/cores.hpp"

#if defined(__linux__)
#include <unistd.h>
#endif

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

#if defined(__linux__)
TEST(Cores, AreThoseOfTheAffinityMask) {
  std::thread([] {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(detail::usable_cores(), 1U);
  }).join();
  EXPECT_EQ(Job({}).threads(), detail::usable_cores());
}

TEST(Cores, AreTheLeastQuotaOfTheControlGroups) {
  const std::string root = ::testing::TempDir() + "tercet-cgroups-" + std::to_string(getpid());
  const auto quota_with = [&](const std::string& file, const char* text) {
    std::filesystem::create_directories(std::filesystem::path(root + file).parent_path());
    std::ofstream(root + file) << text;
    return detail::cgroup_quota(root);
  };
  EXPECT_EQ(quota_with("/proc/self/cgroup", "0::/jobs/mine\n"), SIZE_MAX);
  EXPECT_EQ(quota_with("/sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n"), SIZE_MAX);
  EXPECT_EQ(quota_with("/sys/fs/cgroup/cpu.max", "800000 100000\n"), 8U);
  EXPECT_EQ(quota_with("/sys/fs/cgroup/jobs/cpu.max", "250000 100000\n"), 3U);
  // Version 1, in a container that has its own group mounted at the top.
  EXPECT_EQ(quota_with("/proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/docker/1\n"), SIZE_MAX);
  quota_with("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(quota_with("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n"), SIZE_MAX);
  EXPECT_EQ(quota_with("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n"), 1U);
  std::filesystem::remove_all(root);
}
#endif

TEST(Job, RefusesAnImpossibleNumberOfThreads) {
  EXPECT_TRUE(fails_with("threads is -1", [] { Job({.threads = -1}); }));
  EXPECT_TRUE(fails_with("threads is 1025", [] { Job({.threads = max_threads + 1}); }));
}

}  // namespace
}  // namespace tercet::testing
