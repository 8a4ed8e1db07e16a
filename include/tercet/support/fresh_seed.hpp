// Apart from random.hpp because <random> is slow to compile.
#pragma once

#include <cstdint>
#include <random>

namespace tercet {

/// A seed from the operating system. It is below 2^53, so that every JSON reader keeps it exact.
inline std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32 | device()) >> 11;
}

}  // namespace tercet
