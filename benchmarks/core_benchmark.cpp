// The third card, and the SETs of one board.
#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "baselines.hpp"
#include "tercet/core.hpp"

namespace {

using namespace tercet;

// Enough that the branch predictor cannot learn them, and few enough to stay in the L2 cache.
constexpr std::size_t board_count = 2048;

std::vector<std::uint8_t> dealt_indices(std::size_t size) {
  std::vector<std::uint8_t> indices;
  for (std::size_t game = 0; game < board_count; ++game)
    for (const Card card : deal_board(size, 1, game))
      indices.push_back(static_cast<std::uint8_t>(card.index()));
  return indices;
}

Board checked_board(const std::uint8_t* indices, std::size_t size) {
  return Board(std::span(indices, size) | std::views::transform([](int i) { return Card{i}; }));
}

template <class Run>
void add(const std::string& name, const Run& run) {
  // NOLINTNEXTLINE(readability-redundant-string-cstr): Google Benchmark 1.7 needs it
  benchmark::RegisterBenchmark(name.c_str(), [run](benchmark::State& state) {
    std::size_t next = 0;
    for ([[maybe_unused]] auto step : state) run(next++ % board_count);
  });
}

void add_third() {
  const auto cards = dealt_indices(2);
  add("third/table", [cards](std::size_t n) {
    const auto a = Card::unchecked(cards[2 * n]);
    benchmark::DoNotOptimize(third(a, Card::unchecked(cards[(2 * n) + 1])));
  });
  add("third/digits", [cards](std::size_t n) {
    benchmark::DoNotOptimize(detail::third_by_digits(cards[2 * n], cards[(2 * n) + 1], 81));
  });
}

void add_one_board(std::size_t size) {
  const auto indices = dealt_indices(size);
  std::vector<Board> ours;
  std::vector<baselines::Board> theirs;
  for (std::size_t n = 0; n < board_count; ++n) {
    ours.push_back(checked_board(&indices[n * size], size));
    theirs.emplace_back(&indices[n * size], size);
  }
  const auto find_pairs = [](const baselines::Board& board) {
    std::uint32_t sets[1081];
    benchmark::DoNotOptimize(baselines::find_pairs(board, sets));
  };
  const auto find = [](const Board& board, Backend backend) {
    SetList sets = find_sets(board, backend);
    benchmark::DoNotOptimize(sets);
  };
  const std::string cards = "/" + std::to_string(size) + "/";
  add("find" + cards + "pair_table", [=](std::size_t n) { find_pairs(theirs[n]); });
  add("build_and_find" + cards + "pair_table",
      [=](std::size_t n) { find_pairs({&indices[n * size], size}); });
  for (const Backend backend : backends()) {
    const std::string name = cards + std::string(name_of(backend));
    add("find" + name, [=](std::size_t n) { find(ours[n], backend); });
    add("build_and_find" + name,
        [=](std::size_t n) { find(checked_board(&indices[n * size], size), backend); });
    add("count" + name,
        [=](std::size_t n) { benchmark::DoNotOptimize(count_sets(ours[n], backend)); });
    add("first" + name,
        [=](std::size_t n) { benchmark::DoNotOptimize(first_set(ours[n], backend)); });
  }
  add("count" + cards + "rulebook", [=](std::size_t n) {
    std::uint16_t count = 0;
    baselines::count_triples(&indices[n * size], 1, size, &count);
    benchmark::DoNotOptimize(count);
  });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  add_third();
  for (const std::size_t size : baselines::listed_sizes) add_one_board(size);
  benchmark::RunSpecifiedBenchmarks();
}
