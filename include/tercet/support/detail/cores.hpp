// How many cores this process may use, which in a container or a batch job is not the machine's.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

#if defined(__linux__)
#include <sched.h>  // <thread> includes it already.
#endif

#include "tercet/support/detail/tuning.hpp"

namespace tercet::detail {

#if defined(__linux__)
/// The start of a file; empty if it cannot be read.
TERCET_DETAIL_COLD inline std::string system_file(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return {};
  std::string text(8192, '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file));
  std::fclose(file);
  return text;
}

/// One control group's quota in cores, rounded up. Version 2 has one file, and version 1 has two.
TERCET_DETAIL_COLD inline std::size_t own_quota(const std::string& group) {
  const std::string text = system_file(group + "/cpu.max") +
                           system_file(group + "/cpu.cfs_quota_us") +
                           system_file(group + "/cpu.cfs_period_us");
  char* rest = nullptr;
  const long long quota = std::strtoll(text.c_str(), &rest, 10);
  const long long period = std::strtoll(rest, nullptr, 10);
  return quota > 0 && period > 0 ? static_cast<std::size_t>(((quota - 1) / period) + 1) : SIZE_MAX;
}

/// The least quota of this process's groups and all above them; SIZE_MAX if there is none.
TERCET_DETAIL_COLD inline std::size_t cgroup_quota(const std::string& root = "") {
  const std::string lines = system_file(root + "/proc/self/cgroup");
  std::size_t cores = SIZE_MAX;
  for (const std::string controllers : {"", "cpu", "cpu,cpuacct", "cpuacct,cpu"}) {
    const std::size_t found = lines.find(':' + controllers + ":/");
    if (found == std::string::npos) continue;
    const std::size_t start = found + controllers.size() + 2;
    std::string group = root;
    const std::size_t mount = group.append("/sys/fs/cgroup/").append(controllers).size();
    group.append(lines, start, lines.find('\n', start) - start);
    for (; group.size() >= mount; group.resize(group.rfind('/')))
      cores = std::min(cores, own_quota(group));
  }
  return cores;
}
#endif

/// At least 1. It reads files, so keep the answer.
TERCET_DETAIL_COLD inline std::size_t usable_cores() {
  std::size_t cores = std::thread::hardware_concurrency();
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = static_cast<std::size_t>(CPU_COUNT(&allowed));
  cores = std::min(cores, cgroup_quota());
#endif
  return std::max<std::size_t>(cores, 1);
}

}  // namespace tercet::detail
