// Checks a SET counter of your own against tercet's, then races the two with Google Benchmark.
// Replace my_count, and build with:
//   c++ -std=c++20 -O2 -Iinclude examples/race/own_finder.cpp -lbenchmark -pthread
#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <span>
#include <tercet/batch.hpp>
#include <tercet/core.hpp>
#include <vector>

namespace {

using Indices = std::span<const std::uint8_t>;

constexpr std::size_t board_count = 10'000;
constexpr std::size_t sizes[]{9, 12, 15, 21, 40, 81};

// For each pair, is its third card among the later ones?
std::uint16_t my_count(Indices board) {
  tercet::Bitboard later;
  std::uint16_t count = 0;
  for (std::size_t j = board.size(); j-- > 0;) {
    const tercet::Card second{board[j]};
    for (std::size_t i = 0; i < j; ++i)
      if (later.contains(tercet::third(tercet::Card{board[i]}, second))) ++count;
    later.insert(second);
  }
  return count;
}

void mine(Indices boards, std::size_t size, std::span<std::uint16_t> counts) {
  for (std::size_t b = 0; b < counts.size(); ++b)
    counts[b] = my_count(boards.subspan(b * size, size));
}

void tercets(Indices boards, std::size_t size, std::span<std::uint16_t> counts) {
  tercet::count_sets(boards, size, counts, {.threads = 1});
}

std::vector<std::uint8_t> dealt(std::size_t size) {
  std::vector<std::uint8_t> boards(board_count * size);
  tercet::deal(boards, size, /*seed=*/1);
  return boards;
}

bool agrees(std::size_t size) {
  const auto boards = dealt(size);
  std::vector<std::uint16_t> found(board_count);
  std::vector<std::uint16_t> expected(board_count);
  mine(boards, size, found);
  tercets(boards, size, expected);
  for (std::size_t b = 0; b < board_count; ++b) {
    if (found[b] == expected[b]) continue;
    std::cerr << "Board " << b << " has " << expected[b] << " SETs, not " << found[b] << ": "
              << tercet::deal_board(size, /*seed=*/1, b) << '\n';
    return false;
  }
  return true;
}

void race(benchmark::State& state, decltype(&mine) count, std::size_t size) {
  const auto boards = dealt(size);
  std::vector<std::uint16_t> counts(board_count);
  while (state.KeepRunningBatch(board_count)) {  // So the time shown is for one board.
    count(boards, size, counts);
    benchmark::DoNotOptimize(counts.data());
    benchmark::ClobberMemory();
  }
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (const std::size_t size : sizes) {
    if (!agrees(size)) return 1;
    const auto cards = static_cast<std::int64_t>(size);
    benchmark::RegisterBenchmark("mine", race, mine, size)->Arg(cards);
    benchmark::RegisterBenchmark("tercet", race, tercets, size)->Arg(cards);
  }
  benchmark::RunSpecifiedBenchmarks();
}
