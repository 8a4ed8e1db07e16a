// Dealing on one thread.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "tercet/batch/detail/lane_random.hpp"
#include "tercet/core/card.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/simd/all_backends.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/random.hpp"

#define TERCET_DETAIL_KERNEL "tercet/batch/detail/deal.inl"
#include "tercet/support/detail/simd/for_each_backend.inl"

namespace tercet::detail {

/// The first `size` cards of `count` games' decks, from game `start` on.
inline void deal_rows(Backend backend, std::uint8_t* boards, std::size_t count, std::size_t size,
                      std::uint64_t seed, std::uint64_t start,
                      std::size_t deck_size = Card::deck_size) {
  if (deck_size == Card::deck_size)
    TERCET_DETAIL_RETURN_IF_VECTOR(backend, deal_in_lanes(boards, count, size, seed, start));
  static constexpr auto in_order = counting_bytes<243>();
  for (std::size_t b = 0; b < count; ++b) {
    auto deck = in_order;
    Random(seed, start + b).shuffle(std::span(deck.data(), deck_size), size);
    std::copy_n(deck.begin(), size, boards + (b * size));
  }
}

}  // namespace tercet::detail
