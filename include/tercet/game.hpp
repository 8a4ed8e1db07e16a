// One game at a time: the rules, the variants, records, puzzles and the endgame.
#pragma once

#include "tercet/game/any_card.hpp"
#include "tercet/game/best_line.hpp"
#include "tercet/game/choices.hpp"
#include "tercet/game/daily.hpp"
#include "tercet/game/endgame.hpp"
#include "tercet/game/game.hpp"
#include "tercet/game/hint.hpp"
#include "tercet/game/puzzle.hpp"
#include "tercet/game/record.hpp"
#include "tercet/game/sample.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/game/variants.hpp"
