// The least image of a board under the relabellings: any order of the attributes, and any order of
// the three values of each. Boards are compared as sorted lists of indices.
//
// The image is built a card at a time, by a relabelling that decides no more than it must. An
// attribute's first value is 0 and its second 1, and attributes that have been alike on the cards
// so far may still change places. The next card is the one that can be made least. Where several
// can, each is followed.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

/// It serves smaller decks too: an attribute that never varies comes first in the image, as 0.
template <std::size_t Attributes, class = Lazy>
class RelabelSearch {
 public:
  /// The cards are distinct indices. `image` gets as many, in order.
  template <class Index>
  void write_least(std::span<const Index> cards, Index* image) {
    start(cards);
    // Tied relabellings have given the same image so far, so one tells whether all are decided.
    for (std::size_t placed = 1; placed < cards.size() && !is_decided(ties_[0]); ++placed)
      place_next_card();
    Image least{};
    for (const Relabelling& tie : ties_) {
      const Image other = image_under(tie);
      if (comes_before(other, least)) least = other;
    }
    for (std::size_t word = 0; word < least.size(); ++word) {
      for (std::uint64_t rest = least[word]; rest != 0; rest &= rest - 1)
        *image++ = static_cast<Index>(static_cast<int>(64 * word) + std::countr_zero(rest));
    }
  }

 private:
  using Digits = std::array<std::uint8_t, Attributes>;
  /// A bit for each card.
  using Image = std::array<std::uint64_t, (std::size_t{power_of_three(Attributes)} / 64) + 1>;

  struct Relabelling {
    /// By attribute and value. Until its second value is met, both that are left have 1.
    std::uint8_t label[Attributes][4];
    /// How many attributes must come after each. Those with the same number may change places.
    Digits later;
    /// The card that was placed last.
    std::uint16_t last;
  };

  template <class Index>
  void start(std::span<const Index> cards) {
    digits_.resize(cards.size());
    ranks_.resize(cards.size());
    ties_.resize(cards.size());
    for (std::size_t card = 0; card < cards.size(); ++card) {
      Relabelling& first = ties_[card] = {{}, {}, static_cast<std::uint16_t>(card)};
      unsigned rest = cards[card];
      for (std::size_t a = 0; a < Attributes; ++a, rest /= 3) {
        digits_[card][a] = static_cast<std::uint8_t>(rest % 3);
        first.label[a][(rest + 1) % 3] = first.label[a][(rest + 2) % 3] = 1;
      }
    }
  }

  void place_next_card() {
    std::uint64_t least = UINT64_MAX;
    next_ties_.clear();
    for (const Relabelling& tie : ties_) {
      const std::uint64_t lowest = rank_cards(tie);
      if (lowest > least) continue;
      if (lowest < least) next_ties_.clear();
      least = lowest;
      for (std::size_t card = 0; card < ranks_.size(); ++card)
        if (ranks_[card] == least) place(next_ties_.emplace_back(tie), card);
    }
    ties_.swap(next_ties_);
  }

  /// Ranks the cards as their least images would, and gives the lowest rank of those not placed.
  /// Among attributes that may change places, more 0s are better, and then fewer 2s.
  std::uint64_t rank_cards(const Relabelling& tie) {
    constexpr std::uint64_t cost_of_label[]{0, 8, 9};  // Six of them fit in six bits.
    std::uint64_t cost[Attributes][3];
    std::uint64_t placed = 1;  // The placed cards cost less than this, so their ranks wrap around.
    for (std::size_t a = 0; a < Attributes; ++a) {
      for (std::size_t value = 0; value < 3; ++value)
        cost[a][value] = cost_of_label[tie.label[a][value]] << (6 * tie.later[a]);
      placed += cost[a][digits_[tie.last][a]];
    }
    std::uint64_t lowest = UINT64_MAX;
    std::uint64_t* rank = ranks_.data();
    for (const Digits& card : digits_) {
      std::uint64_t sum = 0 - placed;
      for (std::size_t a = 0; a < Attributes; ++a) sum += cost[a][card[a]];
      lowest = std::min(lowest, *rank++ = sum);
    }
    return lowest;
  }

  void place(Relabelling& tie, std::size_t card) const {
    int order[Attributes];  // The least comes last.
    for (std::size_t a = 0; a < Attributes; ++a) {
      const std::size_t value = digits_[card][a];
      const std::uint8_t label = tie.label[a][value];
      order[a] = (3 * tie.later[a]) + 2 - label;
      for (std::size_t other = 0; other < 3; ++other) {
        const int shares_the_label = tie.label[a][other] == label ? 1 : 0;
        tie.label[a][other] = static_cast<std::uint8_t>(tie.label[a][other] + shares_the_label);
      }
      tie.label[a][value] = label;
    }
    for (std::size_t a = 0; a < Attributes; ++a) {
      int later = 0;
      for (const int other : order) later += other < order[a] ? 1 : 0;
      tie.later[a] = static_cast<std::uint8_t>(later);
    }
    tie.last = static_cast<std::uint16_t>(card);
  }

  static bool is_decided(const Relabelling& tie) noexcept {
    std::size_t sum = 0;
    for (std::size_t a = 0; a < Attributes; ++a)
      sum += std::size_t{tie.later[a]} + tie.label[a][0] + tie.label[a][1] + tie.label[a][2];
    return sum == (Attributes * (Attributes - 1) / 2) + (3 * Attributes);
  }

  /// What is still undecided once every card is placed makes no difference.
  [[nodiscard]] Image image_under(const Relabelling& tie) const {
    constexpr std::size_t place_values[]{1, 3, 9, 27, 81, 243};
    std::size_t worth[Attributes][3];
    Digits taken{};
    for (std::size_t a = 0; a < Attributes; ++a) {
      const std::size_t place_value = place_values[tie.later[a] + taken[tie.later[a]]++];
      for (std::size_t value = 0; value < 3; ++value)
        worth[a][value] = tie.label[a][value] * place_value;
    }
    Image image{};
    for (const Digits& card : digits_) {
      std::size_t index = 0;
      for (std::size_t a = 0; a < Attributes; ++a) index += worth[a][card[a]];
      image[index / 64] |= std::uint64_t{1} << (index % 64);
    }
    return image;
  }

  /// Whether the least card that only one of them has is in the first.
  static bool comes_before(const Image& a, const Image& b) noexcept {
    for (std::size_t word = 0; word < a.size(); ++word)
      if (a[word] != b[word]) return (a[word] >> std::countr_zero(a[word] ^ b[word]) & 1) != 0;
    return false;
  }

  std::vector<Digits> digits_;
  std::vector<std::uint64_t> ranks_;
  std::vector<Relabelling> ties_;
  std::vector<Relabelling> next_ties_;
};

/// For a deck that is known only at run time.
template <class L = Lazy>
class AnyRelabelSearch {
 public:
  template <class Index>
  void write_least(int attributes, std::span<const Index> cards, Index* image) {
    attributes <= 4 ? up_to_four_.write_least(cards, image) : up_to_six_.write_least(cards, image);
  }

 private:
  RelabelSearch<4, L> up_to_four_;
  RelabelSearch<6, L> up_to_six_;
};

}  // namespace tercet::detail
