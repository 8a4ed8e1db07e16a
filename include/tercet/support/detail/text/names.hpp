// Names to the choices that they stand for, and the nearest name for a typo.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/error.hpp"

namespace tercet::detail {

/// Insertions, deletions, replacements and swaps of neighbors that turn `from` into `to`.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
  const std::size_t width = to.size() + 1;
  std::vector<std::size_t> table((from.size() + 1) * width);
  const auto cost = [&](std::size_t i, std::size_t j) -> auto& { return table[(i * width) + j]; };
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost(i, j) = i + j;
        continue;
      }
      const std::size_t replace = cost(i - 1, j - 1) + (from[i - 1] == to[j - 1] ? 0U : 1U);
      cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, replace});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
    }
  }
  return table.back();
}

/// The known word that `word` is most likely a typo of, if any is near.
template <class Words>
std::optional<std::string> nearest_word(std::string_view word, const Words& known) {
  std::optional<std::string> nearest;
  std::size_t allowed = std::clamp<std::size_t>((word.size() + 1) / 3, 1, 3);
  for (const std::string_view candidate : known) {
    if (word.size() > candidate.size() + allowed || candidate.size() > word.size() + allowed)
      continue;
    const std::size_t distance = edit_distance(word, candidate);
    if (distance > allowed) continue;
    nearest = std::string(candidate);
    if (distance == 0) break;
    allowed = distance - 1;
  }
  return nearest;
}

/// "; did you mean 'x'?", or nothing.
template <class Words>
std::string did_you_mean(std::string_view word, const Words& known) {
  const auto nearest = nearest_word(word, known);
  return nearest ? "; did you mean " + quote(*nearest) + "?" : "";
}

using Names = std::span<const std::string_view>;

/// The one reader of an enum's name. `names` are in the order of its values.
template <class Choice = std::size_t>
Choice choice_named(std::string_view name, std::string_view setting, Names names) {
  for (std::size_t i = 0; i < names.size(); ++i)
    if (names[i] == name) return static_cast<Choice>(i);
  std::string known;
  for (const std::string_view each : names) known.append(known.empty() ? "" : ", ").append(each);
  fail(ErrorKind::unknown_name, std::string(setting) + " is " + quote(name) +
                                    ", which is not one of " + known + did_you_mean(name, names));
}

}  // namespace tercet::detail
