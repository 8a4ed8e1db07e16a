// Chaining, as one rule that wraps any variant.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "tercet/game/detail/erased_rules.hpp"
#include "tercet/game/detail/try_all.hpp"
#include "tercet/game/detail/wording.hpp"
#include "tercet/game/variant_rules.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet {
namespace detail {

template <class Rules>
inline constexpr auto chained_name = [] {
  constexpr std::string_view name = Rules::name;
  constexpr std::string_view suffix = "-chain";
  std::array<char, name.size() + suffix.size()> letters{};
  for (std::size_t i = 0; i < letters.size(); ++i)
    letters[i] = i < name.size() ? name[i] : suffix[i - name.size()];
  return letters;
}();

}  // namespace detail

/// A claim of `Rules` with exactly `Links` cards of the previous claim, which are listed first. The
/// first claim is free. Its name is that of the rules, and "-chain".
template <VariantRules Rules, std::size_t Links>
struct Chained : Rules, detail::HasLinks {
  static_assert(Links >= 1 && Links < Rules::claim_size,
                "a chained claim needs a card of the previous one, and a card of the table");
  static_assert(detail::largest_claim_of<Rules>() == Rules::claim_size &&
                    !detail::ReusesPrevious<Rules>,
                "only rules whose claims are of one size, and all from the table, can be chained");
  static_assert(detail::members_are_well_formed<Rules>());

  static constexpr std::string_view name{detail::chained_name<Rules>.data(),
                                         detail::chained_name<Rules>.size()};
  static constexpr bool reuses_previous = true;
  static constexpr std::size_t links = Links;

  static constexpr bool is_claim(detail::HandOf<Rules> cards, const Context& context) {
    return is_linked(cards, context) && Rules::is_claim(cards, context);
  }

  static Fault fault(detail::HandOf<Rules> cards, const Context& context) {
    if (is_linked(cards, context)) return detail::fault_of<Rules>(cards, context).value_or(Fault{});
    return {.reason =
                detail::worded("exactly {} must come from the previous {}",
                               detail::cards_in_words(Links), detail::claim_name_of<Rules>())};
  }

  template <class Visit>
  static void find_claims(const detail::TableOf<Rules>& table, const Context& context,
                          Visit& visit) {
    if (context.previous.empty()) {
      detail::find_claims_of<Rules>(table, context, visit);
    } else {
      detail::try_all_linked<Rules, Links>(table, context, visit);
    }
  }

 private:
  static constexpr bool is_linked(detail::HandOf<Rules> cards, const Context& context) {
    std::size_t shared = 0;
    for (const auto card : cards) shared += context.previous.contains(card) ? 1U : 0U;
    return context.previous.empty() || shared == Links;
  }
};

}  // namespace tercet
