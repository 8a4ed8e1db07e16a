// A number and its noun, for messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tercet::detail {

/// "1 card", "12 cards".
inline std::string counted(std::uint64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace tercet::detail
