// What the cards of every deck share: the paper, the inks, and the borders that stand for them.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/core/any_card.hpp"
#include "tercet/core/card.hpp"
#include "tercet/drawing/card_style.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::drawing {

inline constexpr int card_length = 300;
inline constexpr int card_breadth = 200;
inline constexpr int card_radius = 18;

constexpr int card_width(const CardStyle& style) noexcept {
  return style.portrait ? card_breadth : card_length;
}
constexpr int card_height(const CardStyle& style) noexcept {
  return style.portrait ? card_length : card_breadth;
}

/// `otherwise` in a deck that lacks the attribute.
constexpr int digit_or(AnyCard card, Attribute attribute, int otherwise) {
  for (int i = 0; i < card.attributes(); ++i)
    if (card.deck().attribute(i) == attribute) return card.value(i);
  return otherwise;
}

/// A row for each style: plain, color-blind, dark, and both.
template <std::size_t Colors>
using Palette = std::array<std::array<std::string_view, Colors>, 4>;

template <std::size_t Colors>
constexpr std::string_view ink(const Palette<Colors>& inks, int color, const CardStyle& style) {
  return inks.at((style.dark ? 2U : 0U) + (style.color_blind ? 1U : 0U))
      .at(static_cast<std::size_t>(color));
}

/// Red, green, purple and gold.
inline constexpr Palette<4> symbol_inks{{
    {"#e0263c", "#0c9650", "#6a32b5", "#e0a000"},
    {"#e05c00", "#008f7c", "#3a1d9e", "#949494"},
    {"#ff6270", "#3fd68b", "#b692ff", "#ffd23f"},
    {"#ff9a2e", "#a4f5dd", "#8d7bff", "#909090"},
}};

constexpr std::string_view paper_color(const CardStyle& style) {
  return style.dark ? "#23262f" : "#fffefb";
}
/// For what is printed on the paper but is not ink.
constexpr std::string_view tint(const CardStyle& style) {
  return style.dark ? "#4b5162" : "#d6cfbf";
}

inline std::string paper(const CardStyle& style) {
  return markup::element("rect", {{"class", "tercet-paper"},
                                  {"x", 1},
                                  {"y", 1},
                                  {"width", card_width(style) - 2},
                                  {"height", card_height(style) - 2},
                                  {"rx", card_radius},
                                  {"fill", paper_color(style)},
                                  {"stroke", style.dark ? "#474c5b" : "#cfcabf"},
                                  {"stroke-width", 2}});
}

/// Marks are drawn around the origin, on a card that lies on its side. This puts them in place.
inline std::string onto_card(const CardStyle& style) {
  return "translate(" + markup::numbers({card_width(style) / 2, card_height(style) / 2}) +
         (style.portrait ? ") rotate(90)" : ")");
}

/// Turns a mark back, so that it stands upright on an upright card too.
inline std::string upright(const std::string& mark, const CardStyle& style) {
  return style.portrait ? markup::element("g", {{"transform", "rotate(-90)"}}, mark) : mark;
}

inline std::string inked(std::string_view color_name, std::string_view color,
                         std::string_view marks, const CardStyle& style) {
  return markup::element("g",
                         {{"class", "tercet-ink tercet-" + std::string(color_name)},
                          {"transform", onto_card(style)},
                          {"color", color},
                          {"fill", "none"},
                          {"stroke", "currentColor"},
                          {"stroke-width", 5},
                          {"stroke-linejoin", "round"}},
                         marks);
}

/// Two level borders, `steps` times 16 long, at `reach` above and below the origin.
inline std::string color_cue(int color, int steps, int reach) {
  constexpr std::array starts{"", "h.1", "m0 4", "m-7 0"};
  constexpr std::array repeats{"", "m15.9 0h.1", "l8-8 8 8", "m14 0h18"};
  const auto which = static_cast<std::size_t>(color);
  std::string strokes = color == 0 ? "h" + std::to_string(16 * steps) : starts.at(which);
  for (int i = 0; i < (color == 3 ? steps / 2 : steps); ++i) strokes += repeats.at(which);
  const std::string start = "M" + std::to_string(-8 * steps);
  const std::string level = std::to_string(reach);
  return markup::element("path",
                         {{"class", "tercet-cue"},
                          {"d", start + "-" + level + strokes + start + " " + level + strokes},
                          {"stroke-width", color == 1 ? 8 : 4},
                          {"stroke-linecap", "round"}});
}

/// A whole picture. Left to itself it takes a pixel for every two units; CSS can give it any size.
inline std::string picture(std::string_view css_class, int width, int height,
                           std::string_view label, std::string_view content) {
  return markup::element("svg",
                         {{"xmlns", "http://www.w3.org/2000/svg"},
                          {"class", css_class},
                          {"viewBox", markup::numbers({0, 0, width, height})},
                          {"width", width / 2},
                          {"height", height / 2},
                          {"role", "img"},
                          {"aria-label", label}},
                         content);
}

}  // namespace tercet::detail::drawing
