// Pictures and sheets of the tables of any variant.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "tercet/drawing/board_style.hpp"
#include "tercet/drawing/card_style.hpp"
#include "tercet/drawing/detail/board_picture.hpp"
#include "tercet/drawing/detail/scene.hpp"
#include "tercet/drawing/sheet.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/find_claims.hpp"
#include "tercet/game/game.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// As many as the 81 cards have SETs.
inline constexpr std::size_t max_sheet_claims = 1'080;

namespace detail::drawing {

/// The claims are sought only if they are to be shown, since a large table may have millions.
template <class = Lazy>
Scene scene_of(const Cards& cards, Variant variant, bool with_claims) {
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (!variant.uses(cards[i])) {
      fail(ErrorKind::bad_card, worded("{} is not a card of {}", name_of(cards[i]), variant.name()),
           {.position = i});
    }
    if (cards.find(cards[i]) != i) {
      fail(ErrorKind::repeated_card, worded("{} is on the table twice", name_of(cards[i])),
           {.position = i});
    }
  }
  Scene scene{.cards = cards, .claim_name = variant.claim_name()};
  if (!with_claims) return scene;
  scene.claims = tercet::find_claims(variant, cards, {}, max_sheet_claims);
  scene.claim_count = variant.count_claims(cards);
  return scene;
}

}  // namespace detail::drawing

/// As board_svg, for the cards of any variant. `style.mark_sets` marks that variant's claims.
template <class L = detail::Lazy>
std::string table_svg(const Cards& cards, Variant variant, const BoardStyle& style = {}) {
  namespace drawing = detail::drawing;
  return drawing::BoardPicture<L>(drawing::scene_of<L>(cards, variant, style.mark_sets), style)
      .svg();
}

/// The table as the players see it, so cards that lie face down show their backs. With
/// `style.mark_sets`, all are face up, and the claims are the game's.
template <class L = detail::Lazy>
std::string table_svg(const Game& game, const BoardStyle& style = {}) {
  detail::drawing::Scene scene{.cards = game.table(), .claim_name = game.variant().claim_name()};
  if (style.mark_sets) {
    scene.claims = game.claims(max_sheet_claims);
    scene.claim_count = game.count_claims();
  } else if (game.options().way == Way::memory) {
    scene.face_down = game.table();
    scene.face_down.remove(game.face_up());
  }
  return detail::drawing::BoardPicture<L>(scene, style).svg();
}

/// Where table_svg, with the same style, puts the card at `position`.
inline CardBox table_box(const Cards& cards, std::size_t position, const BoardStyle& style = {}) {
  return detail::drawing::box_among(cards.size(), position, style);
}

/// As puzzle_sheet, for the tables of any variant. `rule` is a line for the top of each page.
template <class L = detail::Lazy>
std::string table_sheet(std::span<const Cards> tables, Variant variant, std::string_view title,
                        CardStyle style = {}, std::string_view rule = "") {
  const auto scene_at = [&](std::size_t index) {
    auto scene = detail::drawing::scene_of<L>(tables[index], variant, true);
    if (scene.claim_count <= max_sheet_claims) return scene;
    detail::fail(ErrorKind::too_large,
                 detail::worded("puzzle {} has {} answers, but a sheet takes at most {}", index + 1,
                                scene.claim_count, max_sheet_claims),
                 {.board = index});
  };
  return detail::drawing::sheet<L>(tables.size(), scene_at, rule, title, style);
}

}  // namespace tercet
