// Deals single hands with a given label, for sample.hpp. Cards are indices, of any deck of SET.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/tuning.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail::sampling {

inline constexpr std::size_t largest_hand = 20;

/// Gives what Random(seed, 0, Stream::sample) would, but makes its words many at a time, in loops
/// that compilers turn into vector code.
class BufferedRandom {
 public:
  explicit BufferedRandom(std::uint64_t seed) noexcept : seed_(seed) {}

  /// Gives `use(random)`, for the Random that has drawn what this has.
  template <class Use>
  auto with_random(const Use& use) {
    Random random(seed_, 0, Stream::sample);
    random.discard(position_);
    auto result = use(random);
    position_ = random.position();
    return result;
  }

  TERCET_DETAIL_INLINE std::uint32_t below(std::uint32_t bound) {
    if (position_ >= end_) refill();
    const std::uint64_t scaled =
        std::uint64_t{words_[position_ % 4][position_ / 4 % blocks]} * bound;
    if (low_half(scaled) < bound) [[unlikely]]  // Random may reject the word.
      return with_random([&](Random& random) { return random.below(bound); });
    ++position_;
    return high_half(scaled);
  }

 private:
  static constexpr std::uint32_t blocks = 64;

  void refill() noexcept {
    const std::uint64_t first = position_ / 4 / blocks * blocks;
    end_ = 4 * (first + blocks);
    for (std::uint32_t n = 0; n < blocks; ++n) {
      words_[0][n] = low_half(first) + n;
      words_[1][n] = high_half(first) << 8 | static_cast<std::uint32_t>(Stream::sample);
      words_[2][n] = words_[3][n] = 0;
    }
    for (std::uint32_t round = 0; round < philox_rounds; ++round) {
      const std::uint32_t key0 = low_half(seed_) + (round * philox_key_steps[0]);
      const std::uint32_t key1 = high_half(seed_) + (round * philox_key_steps[1]);
      for (std::size_t n = 0; n < blocks; ++n) {
        const auto a = std::uint64_t{philox_multipliers[0]} * words_[0][n];
        const auto b = std::uint64_t{philox_multipliers[1]} * words_[2][n];
        words_[0][n] = high_half(b) ^ words_[1][n] ^ key0;
        words_[1][n] = low_half(b);
        words_[2][n] = high_half(a) ^ words_[3][n] ^ key1;
        words_[3][n] = low_half(a);
      }
    }
  }

  std::uint64_t seed_;
  std::uint64_t position_ = 0;
  std::uint64_t end_ = 0;  // Of the words at hand.
  std::uint32_t words_[4][blocks]{};
};

/// Each attempt deals a hand, and says whether it is of the kind wanted. Every hand of that kind
/// is then as likely, and so is every order of its cards.
template <class = Lazy>
class HandDealer {
 public:
  HandDealer(std::size_t size, int attributes, std::uint64_t seed)
      : size_(size),
        deck_size_(static_cast<std::size_t>(power_of_three(attributes))),
        random_(seed),
        space_(attributes),
        deck_(deck_size_),
        marked_in_(deck_size_) {
    std::iota(deck_.begin(), deck_.end(), std::uint16_t{0});
  }

  [[nodiscard]] std::span<const std::uint16_t> hand() const noexcept {
    return std::span(deck_).first(size_);
  }
  [[nodiscard]] BufferedRandom& random() noexcept { return random_; }

  /// What it draws is frozen, since released seeds depend on it.
  bool deal(bool with_set) {
    const std::uint32_t attempt = next_attempt();  // It marks the cards that would make a SET.
    bool has_set = false;
    for (std::size_t dealt = 0; dealt < size_; ++dealt) {
      const std::size_t card = draw_into(dealt);
      has_set = has_set || marked_in_[card] == attempt;
      if (has_set && !with_set) return false;
      for (std::size_t other = 0; other < dealt; ++other)
        marked_in_[third_of(card, deck_[other])] = attempt;
    }
    return has_set == with_set;
  }

  /// A hand with exactly so many SETs, or with any if that is 0. It starts from one SET, and so is
  /// quick even where SETs are rare. A hand with n SETs comes up n times as often, so if n may
  /// vary, it is kept once in n.
  bool deal_around_set(std::size_t sets) {
    const std::size_t first = draw_into(0);
    const std::uint16_t last = third_of(first, draw_into(1));
    std::swap(deck_[2], *std::find(deck_.begin(), deck_.end(), last));
    for (std::size_t dealt = 3; dealt < size_; ++dealt) draw_into(dealt);
    const std::uint32_t found = count_sets();
    if (sets == 0 ? random_.below(found) != 0 : found != sets) return false;
    for (auto left = static_cast<std::uint32_t>(size_); left > 1; --left)
      std::swap(deck_[left - 1], deck_[random_.below(left)]);
    return true;
  }

 private:
  std::uint32_t next_attempt() noexcept {
    if (attempts_ == UINT32_MAX) std::fill(marked_in_.begin(), marked_in_.end(), attempts_ = 0);
    return ++attempts_;
  }

  TERCET_DETAIL_INLINE std::size_t draw_into(std::size_t place) {
    const auto left = static_cast<std::uint32_t>(deck_size_ - place);
    std::swap(deck_[place], deck_[place + random_.below(left)]);
    return deck_[place];
  }

  [[nodiscard]] std::uint16_t third_of(std::size_t a, std::size_t b) const noexcept {
    return space_.row(a)[b];
  }

  std::uint32_t count_sets() noexcept {
    const std::uint32_t attempt = next_attempt();
    for (const std::uint16_t card : hand()) marked_in_[card] = attempt;
    std::uint32_t pairs = 0;
    for (std::size_t j = 1; j < size_; ++j)
      for (std::size_t i = 0; i < j; ++i)
        pairs += marked_in_[third_of(deck_[j], deck_[i])] == attempt ? 1U : 0U;
    return pairs / 3;
  }

  std::size_t size_;
  std::size_t deck_size_;
  BufferedRandom random_;
  Space space_;
  std::vector<std::uint16_t> deck_;
  /// By card, the last attempt that marked it. So nothing is cleared between attempts.
  std::vector<std::uint32_t> marked_in_;
  std::uint32_t attempts_ = 0;
};

/// Whether some three of the cards fail to be a SET in exactly one attribute.
inline bool has_near_miss(std::span<const std::uint16_t> hand) noexcept {
  for (std::size_t k = 2; k < hand.size(); ++k) {
    for (std::size_t j = 1; j < k; ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        int failing = 0;
        for (int a = hand[i], b = hand[j], c = hand[k]; a + b + c > 0; a /= 3, b /= 3, c /= 3)
          failing += (a + b + c) % 3 != 0 ? 1 : 0;
        if (failing == 1) return true;
      }
    }
  }
  return false;
}

}  // namespace tercet::detail::sampling
