// Any bytes either read or give a ParseError, and what reads can be written and read back.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/core/deal.hpp"
#include "tercet/notation/board_stream.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/notation/read_any.hpp"
#include "tercet/puzzles/grade.hpp"

namespace {

template <class Read>
void read_or_refuse(Read read) {
  try {
    read();
  } catch (const tercet::ParseError& error) {
    if (std::string_view(error.what()).empty()) std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const tercet::Notation named = tercet::notations.at(size % tercet::notations.size());
  const auto round_trip = [&](const tercet::Board& board) {
    try {
      if (tercet::read_cards(tercet::write_cards(board, named), named) != board) std::abort();
    } catch (const tercet::Error&) {
      std::abort();
    }
  };
  const tercet::TableOptions tables[]{{},
                                      {},
                                      {.header = true},
                                      {.columns = {"2-3"}},
                                      {.columns = {"card"}, .header = true},
                                      {.header = false},
                                      {}};
  const tercet::TableOptions& table = tables[size % 7];
  for (const auto notation : {std::optional<tercet::Notation>(), std::optional(named)}) {
    read_or_refuse([&] { round_trip(tercet::read_cards(text, notation, table)); });
    read_or_refuse([&] { return tercet::read_card(text, notation); });
    read_or_refuse([&] {
      const tercet::Board board = tercet::deal_board(size % 22, size);
      const tercet::Grade grade = tercet::grade(board, text, {size % 2, notation});
      if (grade.right.size() + grade.missed.size() != tercet::count_sets(board)) std::abort();
    });
    read_or_refuse([&] {
      tercet::BoardStream stream(notation, table);
      stream.feed(text, round_trip);
      stream.finish(round_trip);
    });
  }
  const tercet::Deck deck = tercet::decks::all.at(size % 5);
  for (const auto asked : {std::optional<tercet::Deck>(), std::optional(deck)}) {
    std::vector<tercet::AnyCard> cards;
    read_or_refuse([&] { cards = tercet::read_any_cards(text, asked, std::nullopt, table); });
    if (cards.empty()) continue;
    const std::string words = tercet::write_cards(cards, tercet::Notation::words);
    if (tercet::read_any_cards(words, cards[0].deck()) != cards) std::abort();
  }
  return 0;
}
