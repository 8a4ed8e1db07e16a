// Files for tests, which run in the root of the checkout.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace tercet::testing {

/// Reference data from beside the checkout. A test skips itself if the path does not exist, but in
/// CI that is a failure.
inline std::filesystem::path shared_data(const std::string& name) {
  auto path = std::filesystem::path("../shared/data") / name;
  const char* const ci = std::getenv("CI");  // NOLINT(concurrency-mt-unsafe): no test sets it
  if (ci != nullptr && *ci != '\0' && !std::filesystem::exists(path))
    throw std::runtime_error("CI is set, and there is no " + path.string());
  return path;
}

inline std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace tercet::testing
