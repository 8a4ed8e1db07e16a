// Any text is refused with FormatError, or gives a game whose record reads back the same.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "tercet/game/record.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::optional<tercet::Game> game;
  try {
    game = tercet::read_record(std::string_view(reinterpret_cast<const char*>(data), size));
  } catch (const tercet::FormatError&) {
    return 0;
  }
  if (tercet::read_record(tercet::write_record(*game)) != *game) std::abort();
  return 0;
}
