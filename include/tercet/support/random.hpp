// The one generator and the one shuffle. Their output is frozen: see docs/cards.md.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <span>  // With the range concepts, at a fraction of the cost of <ranges>.

#include "tercet/support/error.hpp"

namespace tercet {

/// What random numbers are for. Streams of one seed and item are independent of each other.
enum class Stream : std::uint8_t { deal, policy, puzzle, sample, rules, search, practice, rival };

namespace detail {

// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, SC 2011).
inline constexpr int philox_rounds = 10;
inline constexpr std::array<std::uint32_t, 2> philox_multipliers{0xD2511F53, 0xCD9E8D57};
inline constexpr std::array<std::uint32_t, 2> philox_key_steps{0x9E3779B9, 0xBB67AE85};

constexpr std::uint32_t low_half(std::uint64_t value) noexcept {
  return static_cast<std::uint32_t>(value);
}
constexpr std::uint32_t high_half(std::uint64_t value) noexcept { return low_half(value >> 32); }

constexpr std::array<std::uint32_t, 4> philox(std::array<std::uint32_t, 4> counter,
                                              std::uint64_t key) noexcept {
  std::uint32_t key0 = low_half(key);
  std::uint32_t key1 = high_half(key);
  for (int round = 0; round < philox_rounds; ++round) {
    const auto first = std::uint64_t{philox_multipliers[0]} * counter[0];
    const auto second = std::uint64_t{philox_multipliers[1]} * counter[2];
    counter = {high_half(second) ^ counter[1] ^ key0, low_half(second),
               high_half(first) ^ counter[3] ^ key1, low_half(first)};
    key0 += philox_key_steps[0];
    key1 += philox_key_steps[1];
  }
  return counter;
}

}  // namespace detail

/// A counter-based generator: its words depend on (seed, item, stream) alone, so threads, vector
/// lanes and machines can split work anywhere. A std::uniform_random_bit_generator.
class Random {
 public:
  using result_type = std::uint32_t;

  constexpr explicit Random(std::uint64_t seed = 0, std::uint64_t item = 0,
                            Stream stream = Stream::deal) noexcept
      : seed_(seed), item_(item), stream_(stream) {}

  static constexpr result_type min() noexcept { return 0; }
  static constexpr result_type max() noexcept { return std::numeric_limits<result_type>::max(); }

  /// The next 32 random bits.
  constexpr result_type operator()() noexcept {
    if (position_ % 4 == 0) {
      // The stream takes one byte of the counter, and the rest of that word extends the block.
      const std::uint64_t block = position_ / 4;
      const auto stream = detail::high_half(block) << 8 | static_cast<std::uint32_t>(stream_);
      words_ = detail::philox(
          {detail::low_half(block), stream, detail::low_half(item_), detail::high_half(item_)},
          seed_);
    }
    return words_[static_cast<std::size_t>(position_++ % 4)];
  }

  /// A number from 0 to bound - 1, each exactly as likely (Lemire's multiply-and-reject).
  constexpr std::uint32_t below(std::uint32_t bound) {
    if (bound == 0) detail::fail("a random number needs a bound of at least 1");
    return detail::high_half(std::uint64_t{fair_word(bound)} * bound);
  }

  /// Passes over that many words, in constant time.
  constexpr void discard(std::uint64_t words) noexcept {
    if (words == 0) return;
    const std::uint64_t end = position_ + words;
    position_ = (end - 1) / 4 * 4;
    (*this)();  // Makes the block of the last one.
    position_ = end;
  }

  /// How many words have been drawn.
  [[nodiscard]] constexpr std::uint64_t position() const noexcept { return position_; }

  /// Shuffles so that every order is exactly as likely. With `count`, stops once that many leading
  /// items are final; they are the same as in a whole shuffle.
  template <std::ranges::random_access_range Items>
  constexpr void shuffle(Items&& items, std::size_t count = SIZE_MAX) {
    using Distance = std::ranges::range_difference_t<Items>;
    const auto size = static_cast<std::size_t>(std::ranges::distance(items));
    if (size > max()) detail::fail("a shuffle takes fewer than 2^32 items");
    auto next = std::ranges::begin(items);
    auto left = static_cast<std::uint32_t>(size);
    while (left > 1 && size - left < count) {
      // One word serves three draws where their bounds are small (Brackett-Rozinsky and Lemire).
      const std::uint32_t draws = left > 256 ? 1 : std::min(left - 1, std::uint32_t{3});
      std::uint32_t outcomes = 1;
      for (std::uint32_t i = 0; i < draws; ++i) outcomes *= left - i;
      std::uint32_t word = fair_word(outcomes);
      for (std::uint32_t i = 0; i < draws; ++i, ++next, --left) {
        const auto scaled = std::uint64_t{word} * left;
        std::ranges::iter_swap(next, next + static_cast<Distance>(detail::high_half(scaled)));
        word = detail::low_half(scaled);
      }
    }
  }

  friend constexpr bool operator==(const Random&, const Random&) = default;

 private:
  // Skips the 2^32 mod `outcomes` words that would favor some outcomes.
  constexpr std::uint32_t fair_word(std::uint32_t outcomes) noexcept {
    for (;;) {
      const std::uint32_t word = (*this)();
      const std::uint32_t rest = word * outcomes;
      if (rest >= outcomes || rest >= (0 - outcomes) % outcomes) return word;
    }
  }

  std::uint64_t seed_;
  std::uint64_t item_;
  std::uint64_t position_ = 0;
  std::array<std::uint32_t, 4> words_{};
  Stream stream_;
};

}  // namespace tercet
