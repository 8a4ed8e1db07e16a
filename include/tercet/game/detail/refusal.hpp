// A refused move as a value, so that one check serves both the move and the question why_not().
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>

#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

/// Empty if the move is allowed.
using Refusal = std::optional<MoveError>;

/// Out of line, so that each of a game's many refusals compiles to one call.
TERCET_DETAIL_COLD inline Refusal refusal(ErrorKind kind, const ErrorPlace& place,
                                          const char* pattern, std::initializer_list<Word> words) {
  return MoveError(kind, fill_pattern(pattern, words), place);
}

[[noreturn]] TERCET_DETAIL_COLD inline void fail_with(const MoveError& error) {
  fail<MoveError>(error.kind(), error.what(), error.place());
}

inline void fail_if(const Refusal& refusal) {
  if (refusal) fail_with(*refusal);
}

/// Of a claim of `size` cards in a `Variant`.
template <class Variant>
Refusal refusal_of_size(const Variant& variant, std::size_t size) {
  const std::size_t least = variant.claim_size();
  const std::size_t most = variant.largest_claim();
  if (size >= least && size <= most) return {};
  if (least == most) {
    return refusal(ErrorKind::bad_size, {}, "in {} a claim is {} cards, not {}",
                   {variant.name(), least, size});
  }
  return refusal(ErrorKind::bad_size, {}, "in {} a claim is {} to {} cards, not {}",
                 {variant.name(), least, most, size});
}

}  // namespace tercet::detail
