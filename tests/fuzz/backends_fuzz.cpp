// Every backend gives what the scalar one gives, or the same error, for any boards and games.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <vector>

#include "tercet/batch.hpp"
#include "tercet/core.hpp"
#include "tercet/simulation.hpp"

namespace {

using namespace tercet;

struct Answers {
  std::vector<std::uint16_t> counts;
  std::vector<std::int64_t> offsets;
  std::vector<Triple> sets;
  std::string error;
  SimulationResult games;

  bool operator==(const Answers&) const = default;
};

/// The first bytes choose the sizes and the seed. Each later pair changes a card of the dealt
/// boards, since bytes taken as they come would nearly always be refused.
Answers answers(std::span<const std::uint8_t> input, Backend backend) {
  const Execution how{.threads = 1, .backend = backend};
  const std::size_t size = 1U + (input[0] % 81U);
  const std::size_t count = 1U + (input[1] % 140U);
  std::vector<std::uint8_t> boards(count * size);
  deal(boards, size, input[2], 0, how);
  for (std::size_t at = 5; at + 1 < input.size() && at < 5 + (input[4] % 8U); at += 2)
    boards[input[at] * boards.size() / 256] = input[at + 1];

  const Policy policies[]{Policy::first(), Policy::random(), Policy::most_similar()};
  Answers got{std::vector<std::uint16_t>(count),
              std::vector<std::int64_t>(count + 1),
              {},
              "",
              simulate(count / 2,
                       {.policy = policies[input[3] % 3],
                        .seed = input[2],
                        .table_size = 3U + (input[3] / 12U),
                        .by_deck = true,
                        .by_sets = input[4] >= 128,
                        .by_kind = true,
                        .by_largest_table = true},
                       how)};
  got.sets.resize(count * size * size / 6);
  try {
    got.sets.resize(list_sets(boards, size, got.offsets, got.sets, how));
  } catch (const Error& error) {
    got = {{}, {}, {}, error.what(), got.games};
    got.counts.resize(count);
  }
  try {
    count_sets(boards, size, got.counts, how);
  } catch (const Error& error) {
    if (error.what() != got.error) std::abort();
    got.counts.clear();
    return got;
  }
  if (!got.error.empty()) std::abort();
  Board first;
  for (std::size_t i = 0; i < size; ++i) first.push_back(Card{boards[i]});
  if (count_sets(first, backend) != got.counts[0]) std::abort();
  for (const Triple set : find_sets(first, backend)) got.sets.push_back(set);
  got.sets.push_back(first_set(first, backend).value_or(Triple{}));
  return got;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 5) return 0;
  const Answers expected = answers({data, size}, Backend::scalar);
  for (const Backend backend : backends())
    if (backend != Backend::scalar && answers({data, size}, backend) != expected) std::abort();
  return 0;
}
