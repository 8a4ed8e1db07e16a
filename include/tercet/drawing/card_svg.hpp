// The one card renderer: notebooks, printed sheets and the browser game all use it.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "tercet/core/card.hpp"
#include "tercet/core/print.hpp"
#include "tercet/drawing/detail/outline.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet {

/// How cards look, as in `card_svg(card, {.color_blind = true})`.
struct CardStyle {
  /// Inks that stay apart under each kind of color blindness, and a border that tells the color
  /// without it: a straight line for red, dots for green and a zigzag for purple.
  bool color_blind = false;
  /// Bright ink on a dark card. Either kind of card can lie on any page.
  bool dark = false;
  /// 200 wide and 300 high, not 300 by 200.
  bool portrait = false;
};

namespace detail::drawing {

inline constexpr int card_length = 300;
inline constexpr int card_breadth = 200;
inline constexpr int card_radius = 18;

constexpr int card_width(const CardStyle& style) noexcept {
  return style.portrait ? card_breadth : card_length;
}
constexpr int card_height(const CardStyle& style) noexcept {
  return style.portrait ? card_length : card_breadth;
}

constexpr std::string_view ink(Color color, const CardStyle& style) {
  constexpr std::array<std::array<std::string_view, 3>, 4> inks{{
      {"#e0263c", "#0c9650", "#6a32b5"},
      {"#e05c00", "#008f7c", "#3a1d9e"},  // color-blind
      {"#ff6270", "#3fd68b", "#b692ff"},  // dark
      {"#ff9a2e", "#a4f5dd", "#8d7bff"},  // both
  }};
  return inks.at((style.dark ? 2U : 0U) + (style.color_blind ? 1U : 0U))
      .at(static_cast<std::size_t>(color));
}

inline std::string paper(const CardStyle& style) {
  return markup::element("rect", {{"class", "tercet-paper"},
                                  {"x", 1},
                                  {"y", 1},
                                  {"width", card_width(style) - 2},
                                  {"height", card_height(style) - 2},
                                  {"rx", card_radius},
                                  {"fill", style.dark ? "#23262f" : "#fffefb"},
                                  {"stroke", style.dark ? "#474c5b" : "#cfcabf"},
                                  {"stroke-width", 2}});
}

inline std::string symbol(Shape shape, Shading shading) {
  const std::string_view fill = shading == Shading::solid ? "currentColor" : "none";
  std::string edge = markup::element("path", {{"d", outline::edge_path(shape)}, {"fill", fill}});
  if (shading != Shading::striped) return edge;
  return edge + markup::element("path", {{"d", outline::stripes_path(shape)}, {"stroke-width", 3}});
}

/// Along both long edges, clear of the symbols.
inline std::string color_cue(Color color) {
  std::string strokes = "h224";
  if (color != Color::red) {
    strokes = color == Color::green ? "h.1" : "m0 4";
    for (int i = 0; i < 14; ++i) strokes += color == Color::green ? "m15.9 0h.1" : "l8-8 8 8";
  }
  return markup::element("path", {{"class", "tercet-cue"},
                                  {"d", "M-112-86" + strokes + "M-112 86" + strokes},
                                  {"stroke-width", color == Color::green ? 8 : 4},
                                  {"stroke-linecap", "round"}});
}

/// The card's marks, with its top left corner at the origin.
inline std::string card_face(Card card, const CardStyle& style) {
  constexpr int half_pitch = 43;
  const std::string one_symbol = symbol(card.shape(), card.shading());
  std::string marks = style.color_blind ? color_cue(card.color()) : "";
  for (int place = 1 - card.number(); place < card.number(); place += 2)
    marks += markup::moved(place * half_pitch, 0, one_symbol);
  const std::string centered = "translate(" +
                               markup::numbers({card_width(style) / 2, card_height(style) / 2}) +
                               (style.portrait ? ") rotate(90)" : ")");
  return paper(style) +
         markup::element("g",
                         {{"class", "tercet-ink tercet-" + std::string(name_of(card.color()))},
                          {"transform", centered},
                          {"color", ink(card.color(), style)},
                          {"fill", "none"},
                          {"stroke", "currentColor"},
                          {"stroke-width", 5},
                          {"stroke-linejoin", "round"}},
                         marks);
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

}  // namespace detail::drawing

/// One card, named for screen readers. It uses no id, style, script or font, so a page may inline
/// any number of them.
inline std::string card_svg(Card card, const CardStyle& style = {}) {
  namespace drawing = detail::drawing;
  return drawing::picture("tercet-card", drawing::card_width(style), drawing::card_height(style),
                          name_of(card), drawing::card_face(card, style));
}

}  // namespace tercet
