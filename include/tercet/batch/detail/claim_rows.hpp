// Counting and listing the claims of a variant on one thread. As in kernels.hpp, each search checks
// its input and only says whether all was well: fail_on_bad_claims() then finds the place.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "tercet/batch/detail/by_size.hpp"
#include "tercet/batch/detail/chunks.hpp"
#include "tercet/batch/detail/claim_plan.hpp"
#include "tercet/batch/detail/claim_splits.hpp"
#include "tercet/batch/detail/kernels.hpp"
#include "tercet/batch/detail/rows.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_table.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/backend.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

/// Where the positions of the boards' claims go, `width` bytes to a claim.
struct ClaimRoom {
  struct Space {
    std::uint8_t* next;
    std::uint8_t* end;
  };

  std::uint8_t* positions;
  std::size_t width;
  /// Row b has the claims from offsets[b] up to offsets[b + 1]; without them, claim b alone.
  const std::int64_t* offsets = nullptr;
  /// The row of each board, for those that were gathered.
  const std::size_t* from = nullptr;

  [[nodiscard]] Space of(std::size_t board) const noexcept {
    const std::size_t row = from != nullptr ? from[board] : board;
    const auto start_of = [&](std::size_t b) {
      return positions + (width * (offsets != nullptr ? static_cast<std::size_t>(offsets[b]) : b));
    };
    return {start_of(row), start_of(row + 1)};
  }
};

/// Their claims still fit a byte.
inline constexpr std::size_t most_cards_counted_by_rank = 12;

/// Comparing sides grows with the choices of cards, and the splits take over where they are faster.
template <class Rules>
inline constexpr std::size_t most_cards_counted_by_sides = 13;
template <>
inline constexpr std::size_t most_cards_counted_by_sides<Quads> = 14;
template <>
inline constexpr std::size_t most_cards_counted_by_sides<Quads256> = 27;
template <>
inline constexpr std::size_t most_cards_counted_by_sides<Ghost> = 12;

}  // namespace tercet::detail

// NOLINTBEGIN(readability-duplicate-include)
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/claim_counts.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/claim_table.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
#define TERCET_DETAIL_KERNEL "tercet/batch/detail/claim_walk.inl"
#include "tercet/support/detail/simd/for_main_backend.inl"
// NOLINTEND(readability-duplicate-include)

namespace tercet::detail {

/// Gives `search(rules)` for a built-in variant that has an equation, and else `otherwise()`.
template <class Search, class Otherwise>
bool with_equation(Variant variant, Search search, Otherwise otherwise) {
  if (VariantAccess::is_one_of<Quads>(variant)) return search(Quads{});
  if (VariantAccess::is_one_of<Quads256>(variant)) return search(Quads256{});
  if (VariantAccess::is_one_of<ProSet>(variant)) return search(ProSet{});
  if (VariantAccess::is_one_of<Ultra>(variant)) return search(Ultra{});
  if (VariantAccess::is_one_of<Ghost>(variant)) return search(Ghost{});
  return otherwise();
}

/// By index, 1 for each card of a variant.
struct UsedCards {
  std::uint8_t is_used[256]{};
  std::size_t count;
  int end;

  explicit UsedCards(Variant variant) noexcept
      : count(variant.deck_size()), end(variant.card_deck().end_index()) {
    for (int index = 0; index < end; ++index)
      is_used[index] = variant.uses(AnyCard::unchecked(index, variant.card_deck())) ? 1 : 0;
  }

  [[nodiscard]] bool has_all([[maybe_unused]] Backend backend, Rows rows) const noexcept {
    if (count == 256) return true;
    const std::size_t cards = rows.count * rows.size;
    if (rows.sizes == nullptr && cards >= 64 && end <= 96)
      TERCET_DETAIL_RETURN_IF_MAIN(backend, are_all_used(rows.indices, cards, is_used));
    unsigned all = 1;
    for (std::size_t b = 0; b < rows.count; ++b)
      for (std::size_t i = 0; i < rows.size_of_row(b); ++i) all &= is_used[rows.row(b)[i]];
    return all != 0;
  }
};

/// For a `search(counts)` that writes 16 bits for each of so many boards.
template <class Count, class Search>
bool count_widened(std::size_t boards, Count* counts, Search search) {
  if constexpr (std::is_same_v<Count, std::uint16_t>) {
    return search(counts);
  } else {
    Scratch<std::uint16_t> scratch;
    std::uint16_t* const narrow = scratch.room_for(boards);
    if (!search(narrow)) return false;
    std::copy_n(narrow, boards, counts);
    return true;
  }
}

/// A board as a variant's own finder takes it.
class FinderTable {
 public:
  explicit FinderTable(Variant variant) noexcept : variant_(variant) {}

  /// Gives how many of its cards are good, before the first that is not.
  std::size_t read(const std::uint8_t* row, std::size_t size) {
    IndexBits seen;
    cards_.clear();
    for (std::size_t i = 0; i < size; ++i) {
      const auto card = AnyCard::unchecked(row[i], variant_.card_deck());
      if (!variant_.uses(card) || seen.contains(card)) return i;
      seen.insert(card);
      cards_.push_back(card);
      position_[card.index()] = static_cast<std::uint8_t>(i);
    }
    return size;
  }

  [[nodiscard]] std::size_t count(std::size_t limit = SIZE_MAX) const {
    return VariantAccess::find(variant_, cards_, {}, {.limit = limit});
  }
  [[nodiscard]] std::size_t position_of(std::uint8_t index) const { return position_[index]; }

  void write(ClaimRoom::Space space, std::size_t width) {
    const std::size_t limit = static_cast<std::size_t>(space.end - space.next) / width;
    if (limit == 0) return;
    claims_.clear();
    VariantAccess::find(variant_, cards_, {}, {.limit = limit, .kept = &claims_});
    for (std::size_t n = 0; n < std::min(limit, claims_.size()); ++n) {
      const Claim& claim = claims_[n];
      for (std::size_t i = 0; i < width; ++i)
        *space.next++ = i < claim.size() ? position_[claim[i].index()] : std::uint8_t{255};
    }
  }

 private:
  Variant variant_;
  Cards cards_;
  std::uint8_t position_[Cards::capacity]{};
  std::vector<Claim> claims_;
};

/// False too where lanes are not the fastest way.
template <class Rules>
bool count_in_lanes_by([[maybe_unused]] Backend backend, [[maybe_unused]] Variant variant,
                       Rows rows, [[maybe_unused]] std::uint16_t* counts) {
  constexpr std::size_t fewest_boards = 16;
  if (rows.count < fewest_boards || rows.size == 0) return false;
  if constexpr (std::is_same_v<Rules, ProSet>) {
    if (rows.size <= Rules::largest_claim)
      TERCET_DETAIL_RETURN_IF_MAIN(backend, count_by_rank<Rules::largest_claim>(rows, counts));
    if (rows.size <= most_cards_counted_by_rank)
      TERCET_DETAIL_RETURN_IF_MAIN(backend,
                                   count_by_rank<most_cards_counted_by_rank>(rows, counts));
  } else if (rows.size <= most_cards_counted_by_sides<Rules>) {
    [[maybe_unused]] constexpr Equation equation = *equation_of(Rules{});
    if (equation == Equation::quad && rows.size == Quads::table_size)
      TERCET_DETAIL_RETURN_IF_MAIN(backend,
                                   count_quads_unrolled<Quads::table_size>(variant, rows, counts));
    TERCET_DETAIL_RETURN_IF_MAIN(backend, count_by_sides<equation>(variant, rows, counts));
  }
  return false;
}

/// For boards of one size. A finder stops at `limit`.
template <class Count>
bool count_claims_in(Backend backend, Variant variant, Rows rows, Count* counts,
                     std::size_t limit) {
  constexpr Count most = std::numeric_limits<Count>::max();
  const auto by_equation = [&]<class Rules>(Rules /*rules*/) {
    const auto in_lanes = [&](std::uint16_t* found) {
      return count_in_lanes_by<Rules>(backend, variant, rows, found);
    };
    if (count_widened(rows.count, counts, in_lanes)) return true;
    return UsedCards(variant).has_all(backend, rows) &&
           ClaimSplits<Rules>::count(backend, rows, counts);
  };
  return with_equation(variant, by_equation, [&] {
    if (VariantAccess::claim_rows(variant) != nullptr && limit == SIZE_MAX) {
      if (!UsedCards(variant).has_all(backend, rows)) return false;
      if (variant.card_deck().end_index() <= most_cards_in_two_words)
        TERCET_DETAIL_RETURN_IF_MAIN(backend, TableCounter<2>(variant).count(rows, counts));
      TERCET_DETAIL_RETURN_IF_MAIN(backend, TableCounter<4>(variant).count(rows, counts));
    }
    FinderTable table(variant);
    for (std::size_t b = 0; b < rows.count; ++b) {
      if (table.read(rows.row(b), rows.size) != rows.size) return false;
      const std::size_t count = table.count(limit);
      if (count > most) return false;
      counts[b] = static_cast<Count>(count);
    }
    return true;
  });
}

/// For boards of one size. It writes as many claims as each board has room for.
template <class = Lazy>
bool write_claims_in([[maybe_unused]] Backend backend, Variant variant, Rows rows,
                     const ClaimRoom& room) {
  const auto by_finder = [&] {
    FinderTable table(variant);
    for (std::size_t b = 0; b < rows.count; ++b) {
      if (table.read(rows.row(b), rows.size) != rows.size) return false;
      table.write(room.of(b), room.width);
    }
    return true;
  };
  const auto by_equation = [&]<class Rules>(Rules /*rules*/) {
    if (rows.size > 0) TERCET_DETAIL_RETURN_IF_MAIN(backend, write_by_walk<Rules>(rows, room));
    return by_finder();
  };
  return with_equation(variant, by_equation, by_finder);
}

/// Throws for the first fault in the rows, which are numbered from `first`: a bad card, or more
/// claims than `most`.
template <class = Lazy>
TERCET_DETAIL_COLD void fail_on_bad_claims(Variant variant, Rows rows, std::size_t first,
                                           std::uint64_t most = UINT64_MAX) {
  FinderTable table(variant);
  for (std::size_t b = 0; b < rows.count; ++b) {
    const std::size_t board = first + b;
    const std::size_t at = table.read(rows.row(b), rows.size_of_row(b));
    if (at == rows.size_of_row(b)) continue;
    const std::uint8_t index = rows.row(b)[at];
    const auto card = AnyCard::unchecked(index, variant.card_deck());
    if (!variant.uses(card)) {
      fail(ErrorKind::bad_card,
           worded("board {}, position {}: {} is not the index of a card in the {} deck", board, at,
                  index, variant.name()),
           {.board = board, .position = at});
    }
    fail(ErrorKind::repeated_card,
         worded("board {}: card {} (code {}) is repeated, at positions {} and {}", board, index,
                card.code(), table.position_of(index), at),
         {.board = board, .position = at});
  }
  for (std::size_t b = 0; most != UINT64_MAX && b < rows.count; ++b) {
    std::uint32_t count = 0;
    const Rows one{.indices = rows.row(b), .count = 1, .size = rows.size_of_row(b)};
    if (count_claims_in(Backend::scalar, variant, one, &count, SIZE_MAX) && count <= most) continue;
    fail(ErrorKind::too_large,
         worded("board {} has more than {} claims, which is the most that its count can hold",
                first + b, most),
         {.board = first + b});
  }
}

}  // namespace tercet::detail
