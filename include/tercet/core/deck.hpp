// The decks, as values: each knows its size, its attributes, their words and how its cards look.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// The family of pictures that a deck's cards belong to.
enum class Look : std::uint8_t { set_symbols, quad_shapes, dots };

namespace detail {

/// An attribute of a deck, and the words for its values. A deck of three values has the first
/// three.
struct Trait {
  std::optional<Attribute> attribute;
  const char* name;
  const char* values[4];
  /// Where color-blind cards look different.
  const char* color_blind_values[4] = {};
};

// clang-format off
inline constexpr Trait traits[]{
  {Attribute::number, "number", {"1", "2", "3", "4"}},
  {Attribute::color, "color", {"red", "green", "purple", "gold"},
   {"orange (straight border)", "teal (dotted border)", "indigo (zigzag border)",
    "gray (dashed border)"}},
  {Attribute::shading, "shading", {"empty", "striped", "solid", "dotted"}},
  {Attribute::shape, "shape", {"diamond", "squiggle", "oval"}},
  {Attribute::background, "background", {"plain", "dotted", "checkered"}},
  {Attribute::shape, "shape", {"circle", "triangle", "square", "star"}},
  {std::nullopt, "red", {"", "red"}, {"", "dot 1"}},
  {std::nullopt, "orange", {"", "orange"}, {"", "dot 2"}},
  {std::nullopt, "yellow", {"", "yellow"}, {"", "dot 3"}},
  {std::nullopt, "green", {"", "green"}, {"", "dot 4"}},
  {std::nullopt, "blue", {"", "blue"}, {"", "dot 5"}},
  {std::nullopt, "purple", {"", "purple"}, {"", "dot 6"}},
};
// clang-format on

struct DeckEntry {
  const char* name;
  int values;
  int attributes;
  int end_index;
  Look look;
  /// Places in `traits`, from the most significant digit of an index.
  std::uint8_t traits[6];
};

/// A deck of SET has its number of attributes as its place here.
inline constexpr DeckEntry deck_entries[]{
    {"", 1, 0, 1, Look::set_symbols, {}},
    {"set-3", 3, 1, 3, Look::set_symbols, {0}},
    {"set-9", 3, 2, 9, Look::set_symbols, {0, 1}},
    {"set-27", 3, 3, 27, Look::set_symbols, {0, 1, 2}},
    {"set", 3, 4, 81, Look::set_symbols, {0, 1, 2, 3}},
    {"mega", 3, 5, 243, Look::set_symbols, {0, 1, 2, 3, 4}},
    {"quads", 4, 3, 64, Look::quad_shapes, {0, 1, 5}},
    {"quads-256", 4, 4, 256, Look::quad_shapes, {0, 1, 2, 5}},
    {"proset", 2, 6, 64, Look::dots, {6, 7, 8, 9, 10, 11}},
};

struct DeckAccess;

}  // namespace detail

/// A card's index has one digit in base values() for each attribute, the first the most
/// significant.
class Deck {
 public:
  /// The 81 cards.
  constexpr Deck() noexcept = default;

  /// The cards of BasicCard<attributes>.
  static constexpr Deck of_set(int attributes) {
    if (attributes < 1 || attributes > most_set_attributes)
      detail::fail(detail::worded("a card has 1 to 5 attributes, not {}", attributes));
    return Deck(attributes);
  }

  [[nodiscard]] constexpr std::string_view name() const noexcept { return entry().name; }
  [[nodiscard]] constexpr int attributes() const noexcept { return entry().attributes; }
  /// How many each attribute has.
  [[nodiscard]] constexpr int values() const noexcept { return entry().values; }
  [[nodiscard]] constexpr Look look() const noexcept { return entry().look; }

  /// Whether any two cards have a third that makes a SET with them.
  [[nodiscard]] constexpr bool has_sets() const noexcept { return id_ <= most_set_attributes; }
  /// Whether an attribute is a mark, which a card has or lacks. A card's code and words then list
  /// its marks, and no card is blank.
  [[nodiscard]] constexpr bool has_marks() const noexcept { return values() == 2; }

  /// The cards have the indices from first_index() up to, but not including, end_index().
  [[nodiscard]] constexpr int first_index() const noexcept { return has_marks() ? 1 : 0; }
  [[nodiscard]] constexpr int end_index() const noexcept { return entry().end_index; }
  [[nodiscard]] constexpr std::size_t size() const noexcept {
    return static_cast<std::size_t>(end_index() - first_index());
  }

  /// Attributes are counted from 0. A mark is none of the Attributes.
  [[nodiscard]] constexpr std::optional<Attribute> attribute(int place) const {
    return trait(place).attribute;
  }
  [[nodiscard]] constexpr std::string_view attribute_name(int place) const {
    return trait(place).name;
  }
  /// Empty for a mark that is absent.
  [[nodiscard]] constexpr std::string_view value_name(int place, int value,
                                                      bool color_blind = false) const {
    const detail::Trait& words = trait(place);
    if (value < 0 || value >= values())
      detail::fail(detail::worded("the {} deck has no value {}", name(), value));
    const char* other = color_blind ? words.color_blind_values[value] : nullptr;
    return other != nullptr ? other : words.values[value];
  }

  friend constexpr bool operator==(Deck, Deck) = default;

 private:
  friend detail::DeckAccess;

  static constexpr int most_set_attributes = 5;

  constexpr explicit Deck(int id) noexcept : id_(static_cast<std::uint8_t>(id)) {}

  [[nodiscard]] constexpr const detail::DeckEntry& entry() const noexcept {
    return detail::deck_entries[id_];
  }
  [[nodiscard]] constexpr const detail::Trait& trait(int place) const {
    if (place < 0 || place >= attributes())
      detail::fail(detail::worded("the {} deck has no attribute {}", name(), place));
    return detail::traits[entry().traits[place]];
  }

  std::uint8_t id_ = 4;
};

struct detail::DeckAccess {
  static constexpr Deck deck(int id) noexcept { return Deck(id); }
  static constexpr int id(Deck deck) noexcept { return deck.id_; }
};

namespace decks {

inline constexpr Deck set = Deck::of_set(4);
inline constexpr Deck mega = Deck::of_set(5);
inline constexpr Deck quads = detail::DeckAccess::deck(6);
inline constexpr Deck quads_256 = detail::DeckAccess::deck(7);
inline constexpr Deck proset = detail::DeckAccess::deck(8);

inline constexpr std::array<Deck, 8> all{
    set, mega, quads, quads_256, proset, Deck::of_set(1), Deck::of_set(2), Deck::of_set(3)};

}  // namespace decks

constexpr std::string_view name_of(Deck deck) noexcept { return deck.name(); }

inline Deck deck_named(std::string_view name) {
  std::string_view names[decks::all.size()];
  for (std::size_t i = 0; i < decks::all.size(); ++i) names[i] = decks::all[i].name();
  return decks::all[detail::choice_named(name, "deck", names)];
}

}  // namespace tercet
