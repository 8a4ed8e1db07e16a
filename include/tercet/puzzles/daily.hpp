// The puzzle of the day. It depends on a calendar date alone: no clock and no time zone.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/core/board.hpp"
#include "tercet/puzzles/puzzle.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// The seed of a date's puzzles: 20270314 for "2027-03-14".
inline std::uint64_t daily_seed(std::string_view date) {
  const bool dashed = date.size() == 10 && date[4] == '-' && date[7] == '-';
  const auto field = [&](std::size_t start, std::size_t length) {
    return dashed ? detail::parse_integer<int>(date.substr(start, length)).value_or(0) : 0;
  };
  const int year = field(0, 4);
  const int month = field(5, 2);
  const int day = field(8, 2);
  if (year < 1 || month < 1 || day < 1 || !(std::chrono::year(year) / month / day).ok()) {
    detail::fail(ErrorKind::syntax,
                 detail::quote(date) + " is not a date: write YYYY-MM-DD, as in 2027-03-14");
  }
  const int digits = (10000 * year) + (100 * month) + day;
  return static_cast<std::uint64_t>(digits);
}

/// Twelve cards with six SETs, the same for everyone on `date`, which is written YYYY-MM-DD.
inline Board daily_puzzle(std::string_view date) { return puzzle(12, 6, daily_seed(date)); }

}  // namespace tercet
