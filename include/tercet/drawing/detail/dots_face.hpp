// The cards of ProSet: each dot has its own place and color, and a faint ring where it is absent.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "tercet/core/any_card.hpp"
#include "tercet/drawing/card_style.hpp"
#include "tercet/drawing/detail/paint.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::drawing {

/// Red, orange, yellow, green, blue and purple. The color-blind inks differ in lightness too.
inline constexpr Palette<6> dot_inks{{
    {"#e0263c", "#f57f17", "#f2c500", "#0c9650", "#1a73e8", "#6a32b5"},
    {"#a3281c", "#e07000", "#f2cf1d", "#008f7c", "#5cb2f0", "#3a1d9e"},
    {"#ff6270", "#ff9f43", "#ffe14d", "#3fd68b", "#4fb0ff", "#b692ff"},
    {"#e8594f", "#ff9a2e", "#fff27a", "#a4f5dd", "#5cb2f0", "#8d7bff"},
}};

/// In strokes, so that a card needs no font.
inline std::string numeral(int dot, const CardStyle& style) {
  constexpr std::array strokes{
      "M-8-10L2-17V17",
      "M-10-9C-9-20 11-20 10-7C10 1-3 7-11 17H11",
      "M-9-13C-2-21 10-17 9-8C9-3 4-1-1-1C15-1 14 17 0 17C-5 17-8 15-10 12",
      "M5 17V-17L-13 8H12",
      "M9-17H-7L-9-1C0-7 11-3 11 6C11 18-4 20-10 13",
      "M7-16C-6-19-11-7-11 6A11 11 0 0 0 11 6A11 11 0 0 0-11 6"};
  const bool on_pale_ink = style.dark || dot == 2 || dot == 4;
  return markup::element("path", {{"class", "tercet-cue"},
                                  {"d", strokes.at(static_cast<std::size_t>(dot))},
                                  {"fill", "none"},
                                  {"stroke", on_pale_ink ? "#1b1d24" : "#fff"},
                                  {"stroke-width", 6},
                                  {"stroke-linecap", "round"},
                                  {"stroke-linejoin", "round"}});
}

template <class = Lazy>
std::string dots_face(AnyCard card, const CardStyle& style) {
  std::string marks;
  for (int dot = 0; dot < card.attributes(); ++dot) {
    std::string mark = markup::element(
        "circle", {{"r", 9}, {"fill", "none"}, {"stroke", tint(style)}, {"stroke-width", 3}});
    if (card.value(dot) == 1) {
      mark = markup::element("circle", {{"r", 35}, {"fill", ink(dot_inks, dot, style)}}) +
             (style.color_blind ? upright(numeral(dot, style), style) : "");
    }
    // Either way up, they read from the top left.
    const int along = style.portrait ? dot / 2 : dot % 3;
    const int across = style.portrait ? 1 - (dot % 2) : dot / 3;
    marks += markup::moved((along - 1) * 88, (across * 88) - 44, mark);
  }
  return markup::element("g", {{"class", "tercet-ink"}, {"transform", onto_card(style)}}, marks);
}

}  // namespace tercet::detail::drawing
