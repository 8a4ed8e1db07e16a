// The settings of a game that are one of a few words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet {

/// How many attributes count: number; then color; then shape; then all.
enum class Level : std::uint8_t { basic, novice, intermediate, expert };

/// Where new cards go after a claim: at the end, once the rest have closed up, or in the gaps.
enum class Gaps : std::uint8_t { close_up, in_place };

/// When three more cards come: on request if no claim is on the table, on any request, or unasked
/// as soon as they are needed.
enum class Dealing : std::uint8_t { when_stuck, any_time, automatic };

/// What follows a claim: its cards are taken; or they stay until every claim is found; or they are
/// taken and the table is shuffled; or they are taken from a table that lies face down.
enum class Way : std::uint8_t { normal, find_all, shuffle, memory };

namespace detail {

/// Before the level's multiplier.
inline constexpr int claim_points = 3;

inline constexpr std::array<std::string_view, 4> level_names{"basic", "novice", "intermediate",
                                                             "expert"};
inline constexpr std::array<std::string_view, 2> gaps_names{"close-up", "in-place"};
inline constexpr std::array<std::string_view, 3> dealing_names{"when-stuck", "any-time",
                                                               "automatic"};
inline constexpr std::array<std::string_view, 4> way_names{"normal", "find-all", "shuffle",
                                                           "memory"};

}  // namespace detail

constexpr std::string_view name_of(Level level) {
  return detail::level_names.at(static_cast<std::size_t>(level));
}
constexpr std::string_view name_of(Gaps gaps) {
  return detail::gaps_names.at(static_cast<std::size_t>(gaps));
}
constexpr std::string_view name_of(Dealing dealing) {
  return detail::dealing_names.at(static_cast<std::size_t>(dealing));
}
constexpr std::string_view name_of(Way way) {
  return detail::way_names.at(static_cast<std::size_t>(way));
}

inline Level level_named(std::string_view name) {
  return static_cast<Level>(detail::choice_named(name, "level", detail::level_names));
}
inline Gaps gaps_named(std::string_view name) {
  return static_cast<Gaps>(detail::choice_named(name, "gaps", detail::gaps_names));
}
inline Dealing dealing_named(std::string_view name) {
  return static_cast<Dealing>(detail::choice_named(name, "dealing", detail::dealing_names));
}
inline Way way_named(std::string_view name) {
  return static_cast<Way>(detail::choice_named(name, "way", detail::way_names));
}

/// 1 for Basic, up to 4 for Expert.
constexpr int multiplier_of(Level level) noexcept { return static_cast<int>(level) + 1; }

/// Whether the attribute matters at the level.
constexpr bool counts_at(Level level, Attribute attribute) noexcept {
  switch (attribute) {
    case Attribute::number:
      return true;
    case Attribute::color:
      return level >= Level::novice;
    case Attribute::shape:
      return level >= Level::intermediate;
    default:
      return level == Level::expert;
  }
}

}  // namespace tercet
