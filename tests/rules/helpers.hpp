// A little game to try one construct in, and the shipped games.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "expect_error.hpp"
#include "shared_data.hpp"
#include "tercet/rules.hpp"

namespace tercet::rules::testing {

using tercet::testing::fails_with;
using tercet::testing::read_file;
using tercet::testing::shared_data;
using Texts = std::vector<std::string>;
using Cases = std::initializer_list<std::pair<const char*, const char*>>;

inline Texts shipped_names() {
  Texts names;
  for (const auto& file : std::filesystem::directory_iterator("games"))
    if (file.path().extension() == ".rules") names.push_back(file.path().stem().string());
  std::sort(names.begin(), names.end());
  return names;
}

/// No time limit, so that a busy machine changes no result.
inline constexpr SolveLimits patient{.seconds = 1e9};

inline std::string shipped_text(const std::string& name) {
  return read_file("games/" + name + ".rules");
}
inline Rules shipped(const std::string& name, const Options& options = {}) {
  return compile(shipped_text(name), options, name + ".rules");
}

/// The slow path: no tables, and each `require` tested in the order written.
inline Rules as_written(const std::string& text, const Options& options = {}) {
  return detail::RulesAccess::make(
      detail::check(text, {options.begin(), options.end()}, "<rules>"));
}

/// Six lines. From the top, the deck is 1R 1B 2R 2B 3R 3B 4R 4B.
inline std::string little(const std::string& more) {
  return R"(game "Little"
cards { rank: 1..4 written "1 2 3 4"; suit: red blue written "R B"; odd = rank % 2 == 1 }
zone deck: starts with all cards
zone pile[i in 1..3]: fan, tags shared
zone board: grid 2 by 2
var n = 0
)" + more +
         "\n";
}

inline Match little_match(const std::string& more, const std::string& layout = "") {
  return Match(compile(little(more)), {.seed = 1, .layout = layout});
}

inline std::string joined(const Texts& texts, const std::string& separator = "; ") {
  std::string whole;
  for (const std::string& text : texts) whole += (whole.empty() ? "" : separator) + text;
  return whole;
}

inline std::string replaced(std::string text, Cases changes) {
  for (const auto& [before, after] : changes) {
    const std::size_t at = text.find(before);
    EXPECT_NE(at, std::string::npos) << before;
    if (at != std::string::npos) text.replace(at, std::string_view(before).size(), after);
  }
  return text;
}

/// The piece many times over, with its '@' as 0, 1, 2...
inline std::string numbered(const std::string& piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += replaced(piece, {{"@", std::to_string(i).c_str()}});
  return text;
}

inline void expect_refused(const std::string& text, const std::string& cause) {
  EXPECT_TRUE(fails_with<RuleError>(cause, [&] { return compile(text); })) << text.substr(0, 400);
}

inline std::string messages(const Match& match, int viewer = all_seeing) {
  Texts heard;
  for (std::size_t step = 0; step <= match.steps(); ++step)
    for (const Event& event : match.events(viewer, step))
      if (event.kind == EventKind::message) heard.push_back(event.text);
  return joined(heard);
}

/// The messages of a match of the little game, which must be the same on the slow path.
inline std::string heard(const std::string& more, const Texts& moves = {"go"},
                         const std::string& layout = "") {
  Texts results;
  for (const Rules& rules : {compile(little(more)), as_written(little(more))}) {
    Match match(rules, {.seed = 1, .layout = layout});
    for (const std::string& move : moves) match.play(move);
    results.push_back(messages(match));
  }
  EXPECT_EQ(results[0], results[1]) << more;
  return results[0];
}

template <class Items>
const auto& pick(Random& random, const Items& items) {
  return items[random.below(static_cast<std::uint32_t>(items.size()))];
}

}  // namespace tercet::rules::testing
