// One painter for each Look. A card has its top left corner at the origin.
#pragma once

#include <string>

#include "tercet/core/any_card.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/drawing/card_style.hpp"
#include "tercet/drawing/detail/dots_face.hpp"
#include "tercet/drawing/detail/paint.hpp"
#include "tercet/drawing/detail/quads_face.hpp"
#include "tercet/drawing/detail/set_face.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/markup.hpp"

namespace tercet::detail::drawing {

template <class L = Lazy>
std::string any_face(AnyCard card, const CardStyle& style) {
  switch (card.deck().look()) {
    case Look::quad_shapes:
      return paper(style) + quads_face<L>(card, style);
    case Look::dots:
      return paper(style) + dots_face<L>(card, style);
    case Look::set_symbols:
      break;
  }
  return paper(style) + set_face<L>(card, style);
}

template <class = Lazy>
std::string card_back(const CardStyle& style) {
  return paper(style) + markup::element("rect", {{"class", "tercet-back"},
                                                 {"x", 14},
                                                 {"y", 14},
                                                 {"width", card_width(style) - 28},
                                                 {"height", card_height(style) - 28},
                                                 {"rx", card_radius / 2},
                                                 {"fill", tint(style)}});
}

}  // namespace tercet::detail::drawing
