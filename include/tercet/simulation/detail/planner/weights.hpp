// The weights of the planner's estimate, as benchmarks/planner_fit.cpp prints them. Seeded games
// depend on them, so they are frozen.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace tercet::detail::planner {

/// A card's degree is the number of pairs of cards left that it makes into a SET, and a SET's cost
/// is the sum of its cards' degrees.
enum Feature : std::uint8_t {
  constant,
  /// Cards on the table, beyond the usual.
  surplus,
  /// Sums of degrees and their powers: over all 81 cards, those left, and those on the table.
  all_squares,
  left_degrees,
  left_squares,
  left_cubes,
  shown_degrees,
  shown_squares,
  /// The pairs on the table whose third card is unseen, and their SETs' costs.
  waiting_pairs,
  waiting_costs,
  waiting_squares,
  /// The SETs still on the table, and the cost of the cheapest.
  complete_pairs,
  any_set,
  least_cost,
  least_square,
  feature_count,
};

using Features = std::array<std::int32_t, feature_count>;
/// A row for each number of cards left, from 24 to 54. The first and last serve beyond.
using Weights = std::array<Features, 11>;

inline constexpr std::int32_t weight_unit = 1 << 24;

constexpr std::size_t weights_row(std::size_t cards_left) noexcept {
  return (std::clamp<std::size_t>(cards_left, 24, 54) - 24) / 3;
}

// clang-format off
inline constexpr Weights fitted_weights{{
    {5849419, -689752, -2438, 468149, -178949, 11890, -117104, -30011, 359919, -220514, 36617, 265681, 688147, -474013, 46069},
    {6900998, -1165623, -2449, 324208, -122431, 11359, -197946, -24898, 297740, -90994, 18729, 346017, 519787, -405297, 35798},
    {8817403, -1557673, -1487, 115922, -49184, 7432, -245224, -13598, 268359, 8615, 8492, 333404, -186732, -171613, 26968},
    {8062220, -1338628, -2135, 127277, -27031, 3991, -215648, -6153, 239946, 494, 3843, 233928, -99386, -178197, 20927},
    {6992708, -1137709, -2086, 126094, -16327, 1969, -195508, -2505, 211809, -4255, 1995, 184385, 20283, -155730, 13538},
    {8272404, -1152015, -1837, 98057, -7152, 1047, -184468, -1244, 186603, 1227, 1062, 155520, -184191, -77332, 8798},
    {6846298, -979027, -1736, 90675, -4822, 533, -167160, -421, 166170, -1429, 590, 132812, -47506, -74735, 5515},
    {7514310, -994805, -1500, 75056, -2301, 301, -153440, -89, 149824, -143, 321, 117459, -105695, -43727, 3618},
    {7813330, -969475, -1070, 62851, -1308, 179, -139744, -131, 135409, 502, 209, 103340, -97569, -25917, 2444},
    {7826774, -932175, -660, 53276, -771, 127, -125932, 63, 123159, 526, 122, 92059, -83408, -16629, 1656},
    {7669891, -871260, -264, 44770, -707, 94, -112615, 97, 111034, 701, 95, 80726, -57476, -10802, 1157},
}};
// clang-format on

}  // namespace tercet::detail::planner
