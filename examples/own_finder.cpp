// Checks a SET counter of your own against tercet's, then times both on the same boards.
// Replace my_count, and build with: c++ -std=c++20 -O2 -pthread -Iinclude examples/own_finder.cpp
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <span>
#include <tercet/batch.hpp>
#include <tercet/core.hpp>
#include <vector>

namespace {

constexpr std::size_t board_count = 200'000;
constexpr std::size_t board_size = 12;

// For each pair, is its third card among the later ones?
std::uint16_t my_count(std::span<const std::uint8_t> indices) {
  tercet::Bitboard later;
  std::uint16_t count = 0;
  for (std::size_t j = indices.size(); j-- > 0;) {
    const tercet::Card second{indices[j]};
    for (std::size_t i = 0; i < j; ++i)
      if (later.contains(tercet::third(tercet::Card{indices[i]}, second))) ++count;
    later.insert(second);
  }
  return count;
}

template <class Run>
double nanoseconds_a_board(Run run) {
  const auto start = std::chrono::steady_clock::now();
  run();
  const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
  return time.count() / board_count;
}

}  // namespace

int main() {
  std::vector<std::uint8_t> boards(board_count * board_size);
  tercet::deal(boards, board_size, /*seed=*/1);

  std::vector<std::uint16_t> mine(board_count);
  std::vector<std::uint16_t> expected(board_count);
  const auto run_mine = [&] {
    for (std::size_t b = 0; b < board_count; ++b)
      mine[b] = my_count(std::span(boards).subspan(b * board_size, board_size));
  };
  const auto run_tercet = [&] { tercet::count_sets(boards, board_size, expected, {.threads = 1}); };

  // Turn about, and the best of several, so that a busy moment hurts neither.
  double my_time = nanoseconds_a_board(run_mine);
  double tercet_time = nanoseconds_a_board(run_tercet);
  for (int round = 0; round < 4; ++round) {
    my_time = std::min(my_time, nanoseconds_a_board(run_mine));
    tercet_time = std::min(tercet_time, nanoseconds_a_board(run_tercet));
  }

  for (std::size_t b = 0; b < board_count; ++b) {
    if (mine[b] == expected[b]) continue;
    std::printf("Board %zu has %d SETs, not %d.\n", b, expected[b], mine[b]);
    return 1;
  }
  std::printf("All %zu counts agree.\n", board_count);
  std::printf("Yours: %.1f ns a board. tercet: %.1f ns.\n", my_time, tercet_time);
}
