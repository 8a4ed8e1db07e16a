// A card given by named fields: a row under a header, or a JSON object.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/read_text.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::detail::reading {

/// The attribute that a heading such as `Colour`, `card_shape` or `Number of symbols` stands for.
inline std::optional<Attribute> attribute_headed(std::string_view heading) {
  if (heading.size() > 40) return std::nullopt;
  const Tokens words = tokens_of(heading);
  if (words.empty()) return std::nullopt;
  if (words.size() == 2 && words[0].word == "card")  // but a card's number is its place in a list
    return words[1].word == "number" ? std::nullopt : attribute_named(words[1].word);
  const bool counts = words.size() == 3 && words[1].word == "of" &&
                      attribute_named(words[2].word) == Attribute::shape;
  return words.size() == 1 || counts ? attribute_named(words[0].word) : std::nullopt;
}

/// Which fields hold the card: one for each attribute, or else one for the whole of it.
class Columns {
 public:
  Columns(std::span<const std::string> names, Candidates candidates)
      : notation_(named(candidates)) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      const std::optional<Attribute> attribute = attribute_headed(names[column]);
      if (attribute) by_attribute_[slot_of(*attribute)].push_back(column);
    }
    std::vector<std::string_view> wanted = split("code card words filename file image name", ' ');
    if (notation_) wanted.insert(wanted.begin(), name_of(*notation_));
    for (const std::string_view name : wanted) {
      const auto matches = [&](const std::string& given) {
        return lowered(trimmed(given)) == name;
      };
      if (whole_card_ || std::ranges::count_if(names, matches) != 1) continue;
      whole_card_ = static_cast<std::size_t>(std::ranges::find_if(names, matches) - names.begin());
    }
    if (attribute_count() == card_attributes.size()) whole_card_.reset();
  }

  /// Whether the names were meant to describe a card, even if check() refuses them.
  [[nodiscard]] bool describe_card() const { return whole_card_ || attribute_count() >= 2; }

  [[nodiscard]] bool is_whole_card() const noexcept { return whole_card_.has_value(); }

  void check(std::span<const std::string> names, const Place& place) const {
    if (whole_card_) return;
    for (const Attribute attribute : card_attributes) {
      const std::vector<std::size_t>& columns = by_attribute_[slot_of(attribute)];
      const std::string name(name_of(attribute));
      if (columns.size() > 1) {
        place.refuse("both " + quote(names[columns[0]]) + " and " + quote(names[columns[1]]) +
                     " give the " + name + "; rename the one that does not");
      }
      if (columns.empty())
        place.refuse("no field gives the " + name + misspelling(names, attribute));
    }
  }

  /// The fields that add() takes, in order. For use after check().
  [[nodiscard]] std::vector<std::size_t> used() const {
    if (whole_card_) return {*whole_card_};
    std::vector<std::size_t> columns;
    columns.reserve(by_attribute_.size());
    for (const auto& found : by_attribute_) columns.push_back(found.front());
    return columns;
  }

  void add(std::span<const std::string> values, const Place& place, Entries& entries) const {
    if (!whole_card_) return add_attributes(values, place, entries);
    const std::size_t before = entries.size();
    add_cards(tokens_of(values.front()), place, entries);
    if (entries.size() == before) place.refuse("the card is missing");
  }

 private:
  [[nodiscard]] std::size_t attribute_count() const {
    return by_attribute_.size() - static_cast<std::size_t>(std::ranges::count_if(
                                      by_attribute_, &std::vector<std::size_t>::empty));
  }

  static std::string misspelling(std::span<const std::string> names, Attribute attribute) {
    const auto known = split(column_words[slot_of(attribute)], ' ');
    for (const std::string& name : names) {
      const std::string hint = did_you_mean(lowered(trimmed(name)), known);
      if (!hint.empty() && !attribute_headed(name)) return "; there is " + quote(name) + hint;
    }
    return "";
  }

  void add_attributes(std::span<const std::string> values, const Place& place,
                      Entries& entries) const {
    Tokens tokens;
    std::string digits;
    for (const Attribute attribute : card_attributes) {
      const std::string& value = values[slot_of(attribute)];
      const Tokens found = tokens_of(value);
      const std::string name(name_of(attribute));
      if (found.empty()) place.refuse("the " + name + " is missing");
      if (found.size() > 1) place.refuse(quote(value) + " is not a " + name);
      tokens.push_back(found.front());
      if (found.front().text.size() == 1) digits += found.front().text;
    }
    // Four digits, one a field, are a code or base3.
    if (digits.size() == 4 && is_numeral(digits) && notation_ != Notation::setwithfriends)
      return entries.push_back({place, digits});
    CardWords words(place);
    for (const Attribute attribute : card_attributes) {
      const Token& token = tokens[slot_of(attribute)];
      if (!token.meaning || token.meaning->attribute != attribute || token.text.starts_with('-')) {
        place.refuse(quote(token.text) + " is not a " + std::string(name_of(attribute)) +
                     (attribute == Attribute::number ? " from 1 to 3" : "") +
                     (token.meaning ? "" : did_you_mean(token.word, spelled_words())));
      }
      words.add(token, entries);
    }
  }

  std::optional<Notation> notation_;
  std::array<std::vector<std::size_t>, 4> by_attribute_;
  std::optional<std::size_t> whole_card_;
};

}  // namespace tercet::detail::reading
