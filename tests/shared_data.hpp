// Files for tests, which run in the root of the checkout.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace tercet::testing {

/// Reference data from beside the checkout. A test skips itself if the path does not exist.
inline std::filesystem::path shared_data(const std::string& name) {
  return std::filesystem::path("../shared/data") / name;
}

inline std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace tercet::testing
