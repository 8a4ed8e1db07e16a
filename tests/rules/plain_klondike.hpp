// Klondike written by hand, sharing nothing with the rules engine: the tests' oracle and the
// benchmark's baseline. A card is 4 * (rank - 1) + suit, with the suits in the order CDHS.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "tercet/support/random.hpp"

namespace tercet::testing {

class PlainKlondike {
 public:
  struct Pile {
    std::array<std::uint8_t, 24> cards{};
    std::uint8_t size = 0;
    std::uint8_t hidden = 0;

    [[nodiscard]] std::uint8_t top() const { return cards[size - 1U]; }
    void push(std::uint8_t card) { cards[size++] = card; }
    std::uint8_t pop() { return cards[--size]; }
  };

  enum class Kind : std::uint8_t { turn, build, home, redeal };
  struct Move {
    Kind kind;
    std::uint8_t from;
    std::uint8_t index;
    std::uint8_t to;
  };

  static constexpr std::uint8_t stock = 0, waste = 1, foundations = 2, columns = 6, pile_count = 13;

  PlainKlondike(std::uint64_t seed, std::uint64_t game, int draw, bool take_back)
      : draw_(draw), take_back_(take_back) {
    std::array<std::uint8_t, 52> deck{};
    std::iota(deck.begin(), deck.end(), std::uint8_t{0});
    Random(seed, game).shuffle(deck);
    std::size_t next = 0;
    for (std::uint8_t i = 0; i < 7; ++i) {
      Pile& column = piles_[columns + i];
      while (column.size <= i) column.push(deck[next++]);
      column.hidden = i;
    }
    for (std::size_t i = deck.size(); i > next; --i) piles_[stock].push(deck[i - 1]);
    list();
  }

  [[nodiscard]] const Pile& pile(std::size_t index) const { return piles_[index]; }
  [[nodiscard]] std::size_t move_count() const { return move_count_; }
  [[nodiscard]] Move move(std::size_t index) const { return moves_[index]; }

  [[nodiscard]] bool won() const {
    int home = 0;
    for (std::size_t i = foundations; i < columns; ++i) home += piles_[i].size;
    return home == 52;
  }

  void play(std::size_t index) {
    const Move move = moves_[index];
    Pile& from = piles_[move.from];
    Pile& to = piles_[move.to];
    if (move.kind == Kind::turn || move.kind == Kind::redeal) {
      for (int left = move.kind == Kind::turn ? draw_ : 24; left > 0 && from.size > 0; --left)
        to.push(from.pop());
    } else {
      for (std::size_t i = move.index; i < from.size; ++i) to.push(from.cards[i]);
      from.size = move.index;
      if (from.size > 0 && from.hidden == from.size) --from.hidden;
    }
    list();
  }

 private:
  static int rank(int card) { return (card / 4) + 1; }
  static bool red(int card) { return card % 4 == 1 || card % 4 == 2; }

  void list_builds(std::uint8_t from, int index) {
    const int card = piles_[from].cards[static_cast<std::size_t>(index)];
    for (std::uint8_t to = columns; to < pile_count; ++to) {
      const Pile& pile = piles_[to];
      const bool fits = pile.size == 0
                            ? rank(card) == 13
                            : rank(pile.top()) == rank(card) + 1 && red(pile.top()) != red(card);
      if (fits && to != from) add(Kind::build, from, index, to);
    }
  }

  void list_home(std::uint8_t from) {
    const Pile& pile = piles_[from];
    if (pile.size == 0) return;
    const auto to = static_cast<std::uint8_t>(foundations + (pile.top() % 4));
    if (rank(pile.top()) == piles_[to].size + 1) add(Kind::home, from, pile.size - 1, to);
  }

  void list() {
    move_count_ = 0;
    if (won()) return;
    if (piles_[stock].size > 0) add(Kind::turn, stock, 0, waste);
    if (piles_[waste].size > 0) list_builds(waste, piles_[waste].size - 1);
    for (std::uint8_t from = columns; from < pile_count; ++from)
      for (int i = piles_[from].hidden; i < piles_[from].size; ++i) list_builds(from, i);
    for (std::uint8_t from = foundations; take_back_ && from < columns; ++from)
      if (piles_[from].size > 0) list_builds(from, piles_[from].size - 1);
    list_home(waste);
    for (std::uint8_t from = columns; from < pile_count; ++from) list_home(from);
    if (piles_[stock].size == 0 && piles_[waste].size > 0) add(Kind::redeal, waste, 0, stock);
  }

  void add(Kind kind, std::uint8_t from, int index, std::uint8_t to) {
    moves_[move_count_++] = {kind, from, static_cast<std::uint8_t>(index), to};
  }

  std::array<Pile, pile_count> piles_{};
  std::array<Move, 48> moves_{};
  std::size_t move_count_ = 0;
  int draw_;
  bool take_back_;
};

}  // namespace tercet::testing
