// The claims on a table that comes from outside a game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/claim_sink.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// As Variant::find_claims, but it refuses a table or a previous claim that no game could have.
inline std::vector<Claim> find_claims(Variant variant, const Cards& table,
                                      const Context& context = {}, std::size_t limit = SIZE_MAX) {
  using detail::fail;
  using detail::worded;
  const Claim& previous = context.previous;
  if (previous.empty()) {
    detail::check_deck(variant, table);
  } else {
    Cards seen = table;
    for (const AnyCard card : previous) {
      if (seen.contains(card))
        fail(ErrorKind::repeated_card,
             worded("card {} of the previous claim is given twice", card.code()));
      seen.push_back(card);
    }
    detail::check_deck(variant, seen);
  }
  if (table.size() > variant.largest_table()) {
    fail(ErrorKind::too_large, worded("a table of {} holds at most {} cards, not {}",
                                      variant.name(), variant.largest_table(), table.size()));
  }
  if (!previous.empty()) {
    if (!variant.reuses_previous())
      fail(worded("a claim of {} has no card of the previous one, so give none", variant.name()));
    detail::check_claim_size(variant, previous.size());
    if (const auto fault =
            detail::VariantAccess::judge(variant, previous, {.level = context.level}))
      fail(worded("the previous claim is wrong: {}", fault->reason));
  }
  return variant.find_claims(table, context, limit);
}

}  // namespace tercet
