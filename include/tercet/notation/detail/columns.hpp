// Cards in named fields: the columns of a table, or the keys of a JSON object.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/notation/detail/entries.hpp"
#include "tercet/notation/detail/records.hpp"
#include "tercet/notation/detail/title.hpp"
#include "tercet/notation/detail/tokens.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/support/detail/text/headings.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::detail::reading {

/// The attribute that a heading such as `Colour`, `card_shape2` or `Number of symbols` stands for.
inline std::optional<Attribute> attribute_headed(std::string_view heading) {
  const std::string stem = stem_of(heading);
  const bool numbered = heading.find_first_of(decimal_digits) != std::string_view::npos;
  if (stem == "cardnumber" && !numbered) return std::nullopt;  // its place in a list
  const std::string_view word = std::string_view(stem).substr(stem.starts_with("card") ? 4 : 0);
  const std::size_t of = word.find("of");
  const bool counts = of < word.size() && attribute_named(word.substr(of + 2)) == Attribute::shape;
  return attribute_named(counts ? word.substr(0, of) : word);
}

/// Whether the fields are those of `tercet sample`, whose bare numbers are indices.
inline bool is_sample(const Row& names) {
  return names.size() > 2 && names.front() == "split" && names.back() == "has_set";
}

class CardColumns final : public Subject {
 public:
  explicit CardColumns(Candidates candidates) : candidates_(candidates) {
    const std::optional<Notation> notation = reading::named(candidates);
    is_unmistakable = takes_any_heading = !is_numbered(notation);
    likely_stems = notation == Notation::index ? "cards hand index board" : "cards hand board name";
    if (notation && notation != Notation::index) stems_.append(name_of(*notation)).append(" ");
    stems_ += is_numbered(notation) ? "card" : "code card words filename file image";
  }

  [[nodiscard]] bool is_value(std::string_view cell) const override {
    const Tokens tokens = tokens_of(cell);
    std::size_t cards = 0;
    for (const Token& token : tokens) cards += spells_card(token.text, candidates_) ? 1U : 0U;
    return (cards > 0 && cards == tokens.size()) || Evidence(tokens).cards > 0 ||
           Tally(tokens).is_complete();
  }

  [[nodiscard]] bool is_data(const Row& row) const override {
    std::string line;
    for (const std::string& cell : row) line.append(cell).append(" ");
    const Tally tally(tokens_of(line));  // as in `card,red,2,solid,oval`
    return std::count(tally.of, tally.of + 4, 0U) <= 1 || Subject::is_data(row);
  }

  [[nodiscard]] bool is_heading(std::string_view cell) const override {
    return Subject::is_heading(cell) && !nearly_spells_card(cell) && !meaning_of(lowered(cell)) &&
           !Evidence(tokens_of(cell)).suggests_card();
  }

  [[nodiscard]] ColumnList named(const Row& names, const Excerpt& header) const override {
    ColumnList whole = columns_headed(names, stems_);
    ColumnList fields = attribute_columns(names, header, whole.empty());
    return fields.empty() ? whole : fields;
  }

  /// The places in `picked` of each card's attributes; none if those columns hold whole cards.
  static ColumnList fields_among(const ColumnList& picked, const Row& names,
                                 const Excerpt& header) {
    Row headings;
    for (const std::size_t column : picked) headings.push_back(names[column]);
    return attribute_columns(headings, header, false);
  }

  /// A card for each four of `fields`, which lie `depth` brackets deep.
  void add_fields(const Row& row, const ColumnList& fields, const Excerpt& place, Entries& entries,
                  int depth = 0) const {
    Row values;
    for (const std::size_t field : fields) {
      values.push_back(field < row.size() ? row[field] : "");
      entries.rise_to(depth);
      if (values.size() == 4) add_card(std::exchange(values, {}), place, entries);
    }
  }

 private:
  /// Four columns for each card, in the order of a code's digits; none unless all four attributes
  /// have them. With `insist`, it is an error if only two or three do.
  static ColumnList attribute_columns(const Row& names, const Excerpt& header, bool insist) {
    ColumnList of[4];
    for (std::size_t column = 0; column < names.size(); ++column)
      if (const auto attribute = attribute_headed(names[column]))
        of[slot_of(*attribute)].push_back(column);
    const auto missing =
        std::count_if(of, of + 4, [](const ColumnList& list) { return list.empty(); });
    if (missing > (insist ? 2 : 0)) return {};
    std::size_t cards = names.size();
    for (const Attribute attribute : card_attributes) {
      cards = std::min(cards, of[slot_of(attribute)].size());
      if (cards == 0) refuse_missing(names, header, attribute);
    }
    ColumnList columns(4 * cards);
    for (const Attribute attribute : card_attributes) {
      const ColumnList& list = of[slot_of(attribute)];
      if (list.size() > cards)
        header.refuse(worded("both {} and {} give the {}; give --columns", quote(names[list[0]]),
                             quote(names[list[1]]), name_of(attribute)),
                      ErrorKind::ambiguous);
      for (std::size_t card = 0; card < cards; ++card) {
        if (number_in(names[list[card]]) != number_in(names[of[0][card]]))
          header.refuse("each attribute must list the cards in the same order",
                        ErrorKind::ambiguous);
        columns[(4 * card) + slot_of(attribute)] = list[card];
      }
    }
    return columns;
  }

  /// One card, from the values of its four attributes.
  void add_card(const Row& values, const Excerpt& place, Entries& entries) const {
    std::string digits;
    for (const std::string& value : values) digits += value.empty() ? "?" : as_whole_number(value);
    if (digits.size() == 4 && is_numeral(digits) &&
        reading::named(candidates_) != Notation::setwithfriends)
      return entries.add({place, digits, std::nullopt, true});
    CardWords words(place);
    for (const Attribute attribute : card_attributes) {
      const std::string& value = values[slot_of(attribute)];
      const Tokens tokens = tokens_of(value);
      const std::string_view name = name_of(attribute);
      if (tokens.empty()) place.refuse(worded("the {} is missing", name), ErrorKind::bad_card);
      const Token& token = tokens.back();  // `Color.RED` has two.
      if (tokens.size() > (is_filler(tokens[0].word) ? 2 : 1) || !token.meaning ||
          token.meaning->attribute != attribute || token.text.starts_with('-')) {
        place.refuse(
            worded("{} is not a {}{}{}", quote(value), name, name == "number" ? " from 1 to 3" : "",
                   token.meaning ? "" : did_you_mean(token.word, spelled_words())),
            ErrorKind::bad_card);
      }
      words.add(token, entries);
    }
  }

  static std::string_view number_in(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_of(decimal_digits), name.size()));
    return name.substr(0, leading_digits(name));
  }

  [[noreturn]] static void refuse_missing(const Row& names, const Excerpt& header,
                                          Attribute attribute) {
    const std::string cause = worded("no field gives the {}", name_of(attribute));
    const std::string_view known[]{name_of(attribute)};
    for (const std::string& name : names) {
      const std::string hint = did_you_mean(lowered(name), known);
      if (!hint.empty() && !attribute_headed(name))
        header.refuse(worded("{}; there is {}{}", cause, quote(name), hint));
    }
    header.refuse(cause);
  }

  Candidates candidates_;
  std::string stems_;
};

}  // namespace tercet::detail::reading
