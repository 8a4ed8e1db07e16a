// Exact counts on one thread, and the census against a plain count from classes of smaller boards.
#include <benchmark/benchmark.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tercet/core.hpp"
#include "tercet/math/census.hpp"
#include "tercet/math/classes.hpp"
#include "tercet/math/symmetry.hpp"

namespace {

using tercet::Board;
using tercet::Card;

// Every way to add three cards to the board, by the SETs of the result.
std::array<std::uint64_t, 128> tally_extensions(const Board& board) {
  std::array<std::size_t, 81> gain{};
  for (std::size_t i = 0; i < board.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) ++gain[std::size_t(third(board[i], board[j]).index())];
  const auto& third = tercet::detail::third_table.of;
  std::array<std::uint8_t, 81> held{};
  for (const Card card : board) held[std::size_t(card.index())] = 1;
  std::vector<std::size_t> rest;
  for (const Card card : ~board.bitboard()) rest.push_back(std::size_t(card.index()));
  std::array<std::uint64_t, 128> tally{};
  const std::size_t sets = count_sets(board);
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const std::size_t a = rest[i];
    for (std::size_t j = 0; j < i; ++j) {
      const std::size_t b = rest[j];
      const std::size_t so_far = sets + gain[a] + gain[b] + held[third[a][b]];
      for (std::size_t k = 0; k < j; ++k) {
        const std::size_t c = rest[k];
        ++tally[so_far + gain[c] + held[third[a][c]] + held[third[b][c]] +
                (third[a][b] == c ? 1 : 0)];
      }
    }
  }
  return tally;
}

void census_from_classes(benchmark::State& state) {
  const auto cards = static_cast<int>(state.range(0));
  std::vector<tercet::ExactCount> boards;
  for ([[maybe_unused]] const auto run : state) {
    boards.assign(128, 0);
    for (const tercet::BoardClass& each : tercet::board_classes(cards - 3, {.threads = 1})) {
      const auto tally = tally_extensions(Board(each.cards));
      for (std::size_t sets = 0; sets < tally.size(); ++sets)
        boards[sets] += tally[sets] * each.size();
    }
  }
  for (auto& count : boards)
    count /= static_cast<std::uint32_t>(cards * (cards - 1) * (cards - 2) / 6);
  while (boards.back() == 0) boards.pop_back();
  if (boards != tercet::census(cards).boards) state.SkipWithError("the two methods disagree");
}
BENCHMARK(census_from_classes)->Arg(12)->Arg(15)->Unit(benchmark::kMillisecond);

void census(benchmark::State& state) {
  for ([[maybe_unused]] const auto run : state)
    benchmark::DoNotOptimize(tercet::census(static_cast<int>(state.range(0)), {.threads = 1}));
}
BENCHMARK(census)->DenseRange(12, 21, 3)->Unit(benchmark::kMillisecond);

void knuths_table(benchmark::State& state) {
  for ([[maybe_unused]] const auto run : state)
    for (int cards = 1; cards <= 21; ++cards)
      benchmark::DoNotOptimize(tercet::count_set_free(cards, {.threads = 1}));
}
BENCHMARK(knuths_table)->Unit(benchmark::kMillisecond);

void canonical_form_of_12(benchmark::State& state) {
  std::vector<Board> boards;
  boards.reserve(1000);
  for (std::uint64_t game = 0; game < 1000; ++game)
    boards.push_back(tercet::deal_board(12, 1, game));
  std::size_t next = 0;
  for ([[maybe_unused]] const auto run : state)
    benchmark::DoNotOptimize(canonical_form(boards[next++ % boards.size()]));
}
BENCHMARK(canonical_form_of_12);

}  // namespace
