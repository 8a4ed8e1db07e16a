// The picture of a game for the other areas, so that it is compiled once.
#pragma once

#include <string>

#include "tercet/game/game.hpp"

namespace tercet::python {

/// As draw() gives it.
std::string picture_of(const Game& game);

}  // namespace tercet::python
