// The cards of Quads: one to four symbols, set out so that their number shows at a glance.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tercet/core/any_card.hpp"
#include "tercet/core/card.hpp"
#include "tercet/drawing/card_style.hpp"
#include "tercet/drawing/detail/outline.hpp"
#include "tercet/drawing/detail/paint.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::drawing {

template <class = Lazy>
class QuadSymbol {
 public:
  enum Shape : std::uint8_t { circle, triangle, square, star };
  enum Shading : std::uint8_t { empty, striped, solid, dotted };

  explicit QuadSymbol(int shape) : shape_(shape), corners_(right_half()) {
    for (std::size_t i = corners_.size() - 1; i-- > 0;)
      corners_.push_back({-corners_[i].x, corners_[i].y});
  }

  [[nodiscard]] std::string shaded(int shading) const {
    std::string marks = markup::element(
        "path", {{"d", edge()}, {"fill", shading == solid ? "currentColor" : "none"}});
    if (shading == striped)
      marks += markup::element(
          "path", {{"d", outline::stripes_path(corners_, 1, 11, 22)}, {"stroke-width", 3}});
    if (shading == dotted)
      marks += markup::element("path",
                               {{"d", dots()}, {"stroke-width", 8}, {"stroke-linecap", "round"}});
    return marks;
  }

 private:
  using Points = std::vector<outline::Point>;

  /// From the top of the upright axis to its bottom. The circle's only cuts its stripes.
  [[nodiscard]] Points right_half() const {
    switch (shape_) {
      case circle:
        return {{0, -36}, {14, -33}, {25, -25}, {33, -14}, {36, 0},
                {33, 14}, {25, 25},  {14, 33},  {0, 36}};
      case triangle:
        return {{0, -36}, {39, 33}, {0, 33}};
      case square:
        return {{0, -32}, {32, -32}, {32, 32}, {0, 32}};
      default:
        return {{0, -38}, {13, -15}, {38, -9}, {22, 10}, {24, 36}, {0, 26}};
    }
  }

  [[nodiscard]] std::string edge() const {
    if (shape_ == circle) return "M0-36A36 36 0 0 1 0 36A36 36 0 0 1 0-36Z";
    std::string path;
    for (const outline::Point corner : corners_)
      path += (path.empty() ? "M" : " ") + markup::numbers({corner.x, corner.y});
    return path + "Z";
  }

  [[nodiscard]] Points dot_places() const {
    switch (shape_) {
      case circle:
        return {{0, 0}, {20, 0}, {10, 17}, {-10, 17}, {-20, 0}, {-10, -17}, {10, -17}};
      case triangle:
        return {{0, -11}, {-9, 5}, {9, 5}, {-18, 21}, {0, 21}, {18, 21}};
      case square:
        return {{-17, -17}, {0, -17},  {17, -17}, {-17, 0}, {0, 0},
                {17, 0},    {-17, 17}, {0, 17},   {17, 17}};
      default:
        return {{0, 3}, {0, -13}, {16, -2}, {10, 16}, {-10, 16}, {-16, -2}};
    }
  }

  [[nodiscard]] std::string dots() const {
    std::string path;
    for (const outline::Point dot : dot_places())
      path += "M" + markup::numbers({dot.x, dot.y}) + "h.1";
    return path;
  }

  int shape_;
  Points corners_;
};

/// A deck without shading is solid.
template <class L = Lazy>
std::string quads_face(AnyCard card, const CardStyle& style) {
  // Those of one symbol, then of two, three and four.
  constexpr std::array<outline::Point, 10> places{{{0, 0},
                                                   {-52, 0},
                                                   {52, 0},
                                                   {0, -42},
                                                   {-56, 42},
                                                   {56, 42},
                                                   {-52, -45},
                                                   {52, -45},
                                                   {-52, 45},
                                                   {52, 45}}};
  const std::string one_symbol =
      upright(QuadSymbol<L>(card.digit(Attribute::shape))
                  .shaded(digit_or(card, Attribute::shading, QuadSymbol<L>::solid)),
              style);
  const int color = card.digit(Attribute::color);
  std::string marks;
  if (style.color_blind)
    marks = markup::element("g", {{"transform", "rotate(90)"}}, color_cue(color, 8, 126));
  const auto number = static_cast<std::size_t>(card.digit(Attribute::number)) + 1;
  for (std::size_t i = 0; i < number; ++i) {
    outline::Point place = places.at((number * (number - 1) / 2) + i);
    // Three stand as a pyramid either way up.
    if (style.portrait && number == 3) place = {place.y * 52 / 42, place.x * 45 / 56};
    marks += markup::moved(place.x, place.y, one_symbol);
  }
  return inked(card.deck().value_name(1, color), ink(symbol_inks, color, style), marks, style);
}

}  // namespace tercet::detail::drawing
