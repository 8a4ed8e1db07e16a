// Boards that hold only the kinds of SET to be practiced. A seed's boards are frozen.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "tercet/coach/kinds.hpp"
#include "tercet/core/board.hpp"
#include "tercet/core/card.hpp"
#include "tercet/puzzles/puzzle.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/random.hpp"

namespace tercet {

inline constexpr std::size_t max_practice_cards = 15;
inline constexpr std::size_t max_practice_sets = 6;

struct PracticeOptions {
  std::size_t size = 12;
  std::size_t sets = 3;
  /// Which of the seed's boards.
  std::uint64_t number = 0;
};

namespace detail::coach {

/// A board that grows a card at a time, and never holds a SET of another kind.
template <class = Lazy>
class PracticeDraft {
 public:
  explicit PracticeDraft(std::span<const SetKind> kinds) : kinds_(kinds) {}

  [[nodiscard]] std::span<Card> cards() noexcept { return {cards_.data(), size_}; }
  [[nodiscard]] std::size_t sets() const noexcept { return sets_; }

  /// Adds the first of `deck` that makes from `fewest` to `most` new SETs, if one does.
  bool add_one(std::span<const Card> deck, std::size_t fewest, std::size_t most) {
    for (const Card card : deck) {
      const std::optional<std::size_t> made = sets_made_by(card);
      if (!made || *made < fewest || *made > most) continue;
      cards_.at(size_++) = card;
      holds(card) = true;
      sets_ += *made;
      return true;
    }
    return false;
  }

 private:
  bool& holds(Card card) { return held_[static_cast<std::size_t>(card.index())]; }

  /// Unset for a card that may not come.
  std::optional<std::size_t> sets_made_by(Card card) {
    if (holds(card)) return std::nullopt;
    std::size_t partners = 0;
    for (const Card other : cards()) {
      const Card last = third(card, other);
      if (!holds(last)) continue;
      bool is_wanted = false;
      for (const SetKind kind : kinds_) is_wanted |= is_of_kind(kind, card, other, last);
      if (!is_wanted) return std::nullopt;
      ++partners;
    }
    return partners / 2;
  }

  std::span<const SetKind> kinds_;
  std::array<Card, max_practice_cards> cards_{};
  std::array<bool, Card::deck_size> held_{};
  std::size_t size_ = 0;
  std::size_t sets_ = 0;
};

inline void check_practice(std::span<const SetKind> kinds, const PracticeOptions& options) {
  if (kinds.empty()) fail(ErrorKind::bad_size, "give at least one kind of SET to practice");
  if (options.size < 3 || options.size > max_practice_cards) {
    fail(ErrorKind::bad_size, worded("size is {}, but a practice board has 3 to {} cards",
                                     options.size, max_practice_cards));
  }
  if (options.sets < 1 || options.sets > max_practice_sets) {
    fail(ErrorKind::bad_size,
         worded("sets is {}, but a practice board has 1 to {}", options.sets, max_practice_sets));
  }
}

}  // namespace detail::coach

/// A board with exactly `options.sets` SETs, each of at least one of `kinds`. PuzzleGame plays it.
/// Throws ImpossiblePuzzle or PuzzleNotFound.
template <class L = detail::Lazy>
Board practice_board(std::span<const SetKind> kinds, std::uint64_t seed,
                     const PracticeOptions& options = {}) {
  constexpr int attempts = 2'000;
  detail::coach::check_practice(kinds, options);
  detail::puzzles::check_possible(options.size, options.sets, Card::deck_size);

  Random random(seed, options.number, Stream::practice);
  std::array<Card, Card::deck_size> deck;
  for (std::size_t i = 0; i < deck.size(); ++i) deck[i] = Card::unchecked(i);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    random.shuffle(deck);
    detail::coach::PracticeDraft<L> draft(kinds);
    for (std::size_t room = options.size; room > 0; --room) {
      // The SETs come at random moments, so that they share cards only as often as chance has it.
      const std::size_t wanted = options.sets - draft.sets();
      const bool is_due = random.below(static_cast<std::uint32_t>(room)) < wanted;
      if (!(is_due && draft.add_one(deck, 1, wanted)) && !draft.add_one(deck, 0, wanted)) break;
    }
    if (draft.cards().size() < options.size || draft.sets() < options.sets) continue;
    random.shuffle(draft.cards());
    return Board(draft.cards());
  }
  detail::fail<PuzzleNotFound>(
      ErrorKind::not_found,
      detail::worded("gave up the search for a board of {} of those kinds; there may be none",
                     detail::puzzles::describe(options.size, options.sets, std::nullopt)));
}

}  // namespace tercet
