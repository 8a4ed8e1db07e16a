// Every claim of a variant as bits. For each choice of all but a claim's last card, in each order,
// a row has a bit for each card that completes it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_sink.hpp"
#include "tercet/support/detail/tuning.hpp"

namespace tercet::detail {

inline constexpr std::size_t largest_tabulated_claim = 4;

/// A row of a deck up to this size has two words, and of a larger one four.
inline constexpr int most_cards_in_two_words = 128;

/// A row has `Words` words, enough for the deck.
template <std::size_t Words>
class ClaimTable {
 public:
  using Row = std::array<std::uint64_t, Words>;

  /// `claims` holds `claim_size` valid indices for each, in ascending order.
  ClaimTable(Deck deck, std::size_t claim_size, std::span<const std::uint8_t> claims)
      : cards_(static_cast<std::size_t>(deck.end_index())), claim_size_(claim_size) {
    std::size_t rows = 1;
    for (std::size_t n = 1; n < claim_size; ++n) rows *= cards_;
    rows_.resize(rows);
    for (; !claims.empty(); claims = claims.subspan(claim_size)) {
      std::array<std::uint8_t, largest_tabulated_claim> room{};
      const std::span order(room.data(), claim_size);
      std::copy_n(claims.begin(), claim_size, order.begin());
      do {
        add(order);
      } while (std::next_permutation(order.begin(), order.end()));
    }
  }

  /// A choice's row is at the number whose digits are its cards, in the base of the deck's end.
  [[nodiscard]] const Row* rows() const noexcept { return rows_.data(); }

  [[nodiscard]] bool holds(const Claim& claim) const {
    std::size_t row = 0;
    for (std::size_t n = 0; n + 1 < claim_size_; ++n) row = (row * cards_) + index_of(claim[n]);
    return has(rows_[row], index_of(claim[claim_size_ - 1]));
  }

  /// Gives the sink each claim, in lexicographic order of positions, until it has enough.
  void find(const Cards& cards, Deck deck, ClaimSink& sink) const {
    const Table table(cards, deck);
    if (table.size < claim_size_) return;
    Claim claim;
    CardsAccess::resize(claim, claim_size_);
    if (claim_size_ == 2) {
      for (std::size_t i = 0; i < table.size; ++i)
        if (!complete(table, i, rows_[table.index[i]], claim, sink)) return;
    } else if (claim_size_ == 3) {
      find_last_three(table, 0, 0, claim, sink);
    } else {
      for (std::size_t i = 0; i + 3 < table.size; ++i) {
        CardsAccess::cards(claim)[0] = table.cards[i];
        if (!find_last_three(table, i + 1, table.index[i] * cards_, claim, sink)) return;
      }
    }
  }

 private:
  struct Table {
    // NOLINTNEXTLINE(*-member-init): only what is written here is read
    Table(const Cards& shown, Deck deck) : cards(shown.begin()), size(shown.size()) {
      Row seen{};
      Row repeats{};
      bool is_of_deck = true;
      for (std::size_t i = size; i-- > 0;) {
        const std::size_t card = index_of(cards[i]) % (64 * Words);
        is_of_deck &= cards[i].deck() == deck;
        index[i] = static_cast<std::uint8_t>(card);
        position[card] = static_cast<std::uint8_t>(i);
        TERCET_DETAIL_UNROLL
        for (std::size_t w = 0; w < Words; ++w) {  // With no index that would force them to memory.
          const std::uint64_t bit = std::uint64_t{card / 64 == w} << (card % 64);
          after[i][w] = seen[w];
          repeats[w] |= seen[w] & bit;
          seen[w] |= bit;
        }
      }
      if (!is_of_deck || overlap(repeats, repeats)) check_table(shown, deck);
    }

    const AnyCard* cards;
    std::size_t size;
    std::uint8_t index[Cards::capacity];
    std::uint8_t position[64 * Words];
    /// The cards that lie after each position.
    Row after[Cards::capacity];
  };

  static std::size_t index_of(AnyCard card) noexcept {
    return static_cast<std::size_t>(card.index());
  }
  static bool has(const Row& row, std::size_t card) noexcept {
    return (row[card / 64] >> (card % 64) & 1) != 0;
  }
  static bool overlap(const Row& a, const Row& b) noexcept {
    std::uint64_t both = 0;
    TERCET_DETAIL_UNROLL
    for (std::size_t w = 0; w < Words; ++w) both |= a[w] & b[w];
    return both != 0;
  }

  void add(std::span<const std::uint8_t> claim) {
    std::size_t row = 0;
    for (const std::uint8_t card : claim.first(claim_size_ - 1)) row = (row * cards_) + card;
    rows_[row][claim.back() / 64] |= std::uint64_t{1} << (claim.back() % 64);
  }

  /// Among the positions from `from` on. `head` stands for the claim's earlier card, if it has one.
  bool find_last_three(const Table& table, std::size_t from, std::size_t head, Claim& claim,
                       ClaimSink& sink) const {
    // Few pairs have a third, and a branch on each would be mispredicted. So they are noted first.
    std::uint16_t pairs[2 * Cards::capacity];
    for (std::size_t i = from; i + 2 < table.size;) {
      std::size_t count = 0;
      for (; i + 2 < table.size && count < Cards::capacity; ++i) {
        const Row* const rows = &rows_[(head + table.index[i]) * cards_];
        for (std::size_t j = i + 1; j + 1 < table.size; ++j) {
          pairs[count] = static_cast<std::uint16_t>(i << 8 | j);
          count += overlap(rows[table.index[j]], table.after[j]) ? 1U : 0U;
        }
      }
      for (const std::size_t pair : std::span(pairs, count)) {
        const std::size_t first = pair >> 8;
        const std::size_t second = pair & 255;
        const Row& row = rows_[((head + table.index[first]) * cards_) + table.index[second]];
        CardsAccess::cards(claim)[claim_size_ - 3] = table.cards[first];
        if (!complete(table, second, row, claim, sink)) return false;
      }
    }
    return true;
  }

  /// Ends the claim with the card at `position`, and then with each later one that `row` has.
  TERCET_DETAIL_INLINE bool complete(const Table& table, std::size_t position, const Row& row,
                                     Claim& claim, ClaimSink& sink) const {
    AnyCard* const last_two = CardsAccess::cards(claim) + claim_size_ - 2;
    last_two[0] = table.cards[position];
    Row lasts;
    int count = 0;  // It is right up to 1.
    std::size_t any = 0;
    TERCET_DETAIL_UNROLL
    for (std::size_t w = 0; w < Words; ++w) {
      lasts[w] = row[w] & table.after[position][w];
      count += int{lasts[w] != 0} + int{(lasts[w] & (lasts[w] - 1)) != 0};
      any += lasts[w] != 0 ? w : 0;
    }
    if (count == 1) {
      const auto card = (64 * any) + static_cast<std::size_t>(std::countr_zero(lasts[any]));
      last_two[1] = table.cards[table.position[card]];
      return sink(claim);
    }
    for (std::size_t k = position + 1; k < table.size; ++k) {
      last_two[1] = table.cards[k];
      if (has(lasts, table.index[k]) && !sink(claim)) return false;
    }
    return true;
  }

  std::size_t cards_;
  std::size_t claim_size_;
  std::vector<Row> rows_;
};

}  // namespace tercet::detail
