// One game at a time: the rules, the variants, records and the endgame.
#pragma once

#include "tercet/support/detail/prologue.inl"

#include "tercet/core/any_card.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/core/deck.hpp"
#include "tercet/game/best_line.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/chained.hpp"
#include "tercet/game/check_variant.hpp"
#include "tercet/game/endgame.hpp"
#include "tercet/game/find_claims.hpp"
#include "tercet/game/game.hpp"
#include "tercet/game/game_options.hpp"
#include "tercet/game/hint.hpp"
#include "tercet/game/move.hpp"
#include "tercet/game/read_claim.hpp"
#include "tercet/game/record.hpp"
#include "tercet/game/referee.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/tabulated_variant.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/game/variant_rules.hpp"

#include "tercet/support/detail/epilogue.inl"
