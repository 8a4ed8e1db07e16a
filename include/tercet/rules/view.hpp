// What one player may know of a match, and the moves offered to them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tercet/rules/events.hpp"
#include "tercet/rules/info.hpp"

namespace tercet::rules {

struct CardView {
  /// An index into Rules::cards(). Unset if the viewer cannot see the card.
  std::optional<int> card;
  /// How a move names it: "7S", or by its place if it is hidden, "column[3]@1".
  std::string text;
  bool face_up = false;
  int cell = 0;        ///< In a grid, from 1, row by row; otherwise 0.
  NamedValues fields;  ///< Only those that rules change; Rules::cards() has the rest.

  friend bool operator==(const CardView&, const CardView&) = default;
};

struct View {
  int viewer = spectator;
  /// In the order of Rules::zones(), each with its bottom card first.
  std::vector<std::vector<CardView>> zones;
  NamedValues variables;  ///< A hidden card, or what only others see, is given as "?".
  int player = 1;         ///< Whose turn it is.
  int turn = 1;
  std::string phase;
  Outcome outcome = Outcome::playing;
  std::vector<int> winners;
  /// For each player, if the game keeps score. Unset while one depends on a hidden card's fields.
  std::vector<std::optional<int>> scores;

  friend bool operator==(const View&, const View&) = default;
};

/// What a move gives for one parameter: one value, or several for a `choose`.
struct Argument {
  std::string name;
  ValueKind kind = ValueKind::card;
  std::vector<std::string> texts;
  /// Where each card lies; for a zone, its `zone` alone. Empty for numbers and words.
  std::vector<Spot> spots;

  friend bool operator==(const Argument&, const Argument&) = default;
};

/// A legal move. It tells nothing that its player cannot see.
struct Move {
  std::string text;  ///< What Match::play() takes, such as "build 7S column[3]".
  std::string name;  ///< "build"
  int player = 1;
  std::vector<Argument> arguments;

  friend bool operator==(const Move&, const Move&) = default;
};

}  // namespace tercet::rules
