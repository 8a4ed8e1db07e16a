// A card's name in words.
#pragma once

#include <string>

#include "tercet/core/card.hpp"

namespace tercet {

/// "2 red striped ovals".
inline std::string name_of(Card card) {
  std::string name = std::to_string(card.number());
  name.append(" ").append(name_of(card.color()));
  name.append(" ").append(name_of(card.shading()));
  name.append(" ").append(name_of(card.shape()));
  return card.number() == 1 ? name : name + "s";
}

}  // namespace tercet
