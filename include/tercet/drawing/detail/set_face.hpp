// SET's cards, and those with fewer attributes or with a background.
#pragma once

#include <string>
#include <string_view>

#include "tercet/core/any_card.hpp"
#include "tercet/core/card.hpp"
#include "tercet/drawing/card_style.hpp"
#include "tercet/drawing/detail/outline.hpp"
#include "tercet/drawing/detail/paint.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::drawing {

inline std::string drawn_symbol(Shape shape, Shading shading) {
  const std::string_view fill = shading == Shading::solid ? "currentColor" : "none";
  std::string edge = markup::element("path", {{"d", outline::edge_path(shape)}, {"fill", fill}});
  if (shading != Shading::striped) return edge;
  return edge + markup::element("path", {{"d", outline::stripes_path(shape)}, {"stroke-width", 3}});
}

/// Cutting the stripes takes longer than all the rest of a card, so it is done once.
inline const std::string& symbol(Shape shape, Shading shading) {
  struct Symbols {
    Symbols() {
      for (int n = 0; n < 9; ++n)
        of[n / 3][n % 3] = drawn_symbol(static_cast<Shape>(n / 3), static_cast<Shading>(n % 3));
    }
    std::string of[3][3];
  };
  static const Symbols symbols;
  return symbols.of[static_cast<int>(shape)][static_cast<int>(shading)];
}

inline std::string in_a_row(int number, std::string_view one_symbol) {
  constexpr int half_pitch = 43;
  std::string marks;
  for (int place = 1 - number; place < number; place += 2)
    marks += markup::moved(place * half_pitch, 0, one_symbol);
  return marks;
}

/// Dots or checks, as rows of dashes. A color-blind border has a strip of bare paper to itself.
template <class = Lazy>
std::string pattern(bool is_dotted, const CardStyle& style) {
  constexpr int pitch = 25;
  constexpr int columns = 11;
  const int rows = style.color_blind ? 6 : 7;
  std::string path;
  for (int row = 0; row < rows; ++row) {
    const int inset = row % 2 * pitch;
    const int y = (row * pitch) - ((rows - 1) * pitch / 2);
    const int left =
        is_dotted ? (inset / 2) - (columns / 2 * pitch) : inset - (columns * pitch / 2);
    path += "M" + markup::numbers({left, y}) + "H" + std::to_string(is_dotted ? 2 - left : -left);
  }
  return markup::element("path",
                         {{"d", path},
                          {"stroke", tint(style)},
                          {"stroke-width", is_dotted ? 12 : pitch},
                          {"stroke-linecap", is_dotted ? "round" : "butt"},
                          {"stroke-dasharray", markup::numbers({is_dotted ? 0 : pitch, pitch})}});
}

/// Bare paper under a symbol keeps its shading plain to see.
inline std::string clearing(Shape shape, const CardStyle& style) {
  return markup::element("path", {{"class", "tercet-clearing"},
                                  {"d", outline::edge_path(shape)},
                                  {"fill", paper_color(style)},
                                  {"stroke", paper_color(style)},
                                  {"stroke-width", 12}});
}

/// A deck that lacks some attributes is red, solid and oval.
template <class L = Lazy>
std::string set_face(AnyCard card, const CardStyle& style) {
  const int color = digit_or(card, Attribute::color, 0);
  const auto shape = static_cast<Shape>(digit_or(card, Attribute::shape, 2));
  const auto shading = static_cast<Shading>(digit_or(card, Attribute::shading, 2));
  const int background = digit_or(card, Attribute::background, -1);
  std::string marks = in_a_row(
      card.number(), (background > 0 ? clearing(shape, style) : "") + symbol(shape, shading));
  // Smaller symbols leave a background room to show.
  if (background >= 0) marks = markup::shrunk(82, marks);
  if (background > 0) marks.insert(0, pattern<L>(background == 1, style));
  if (style.color_blind) marks.insert(0, color_cue(color, 14, 86));
  return inked(name_of(static_cast<Color>(color)), ink(symbol_inks, color, style), marks, style);
}

}  // namespace tercet::detail::drawing
