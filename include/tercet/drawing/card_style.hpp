// The choices that every picture of a card takes.
#pragma once

namespace tercet {

/// How cards look, as in `card_svg(card, {.color_blind = true})`.
struct CardStyle {
  /// Inks that stay apart under each kind of color blindness, and a border that tells the color
  /// without it: a straight line for red, dots for green, a zigzag for purple and dashes for gold.
  /// ProSet's dots show their numbers.
  bool color_blind = false;
  /// Bright ink on a dark card. Either kind of card can lie on any page.
  bool dark = false;
  /// 200 wide and 300 high, not 300 by 200.
  bool portrait = false;
};

}  // namespace tercet
