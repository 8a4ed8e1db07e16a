// The SET page's view of the library.
#include <emscripten/bind.h>

#include <cstdint>
#include <string>

#include "tercet/core/deal.hpp"

namespace {

std::string first_codes(std::uint64_t seed) {
  std::string codes;
  for (const tercet::Card card : tercet::deal_board(12, seed))
    codes += std::to_string(card.code()) + " ";
  return codes;
}

}  // namespace

EMSCRIPTEN_BINDINGS(set) { emscripten::function("firstCodes(seed)", &first_codes); }
