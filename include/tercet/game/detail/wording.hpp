// Attribute values in words, for hints and for the reasons given for wrong claims.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "tercet/core/card.hpp"

namespace tercet::detail {

/// What follows "cards that are": "red", "ovals", "twos".
inline std::string value_in_words(Attribute attribute, int digit) {
  switch (attribute) {
    case Attribute::number:
      return std::array{"ones", "twos", "threes"}.at(static_cast<std::size_t>(digit));
    case Attribute::color:
      return std::string(name_of(static_cast<Color>(digit)));
    case Attribute::shading:
      return std::string(name_of(static_cast<Shading>(digit)));
    case Attribute::shape:
      return std::string(name_of(static_cast<Shape>(digit))) + "s";
    default:
      return "on background " + std::to_string(digit + 1);
  }
}

}  // namespace tercet::detail
