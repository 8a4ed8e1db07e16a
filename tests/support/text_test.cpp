#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <optional>

namespace tercet::testing {
namespace {

TEST(Quote, KeepsTextAndEscapesWhatCouldHarmATerminal) {
  EXPECT_EQ(detail::quote("grün"), "'grün'");
  EXPECT_EQ(detail::quote("a\x1b[0m"), R"('a\x1b[0m')");
  EXPECT_EQ(detail::quote("\xC0\x80"), R"('\xc0\x80')");          // Overlong.
  EXPECT_EQ(detail::quote("\xED\xA0\x80"), R"('\xed\xa0\x80')");  // A surrogate.
  EXPECT_EQ(detail::quote("ééé", 2), "'éé...'");
}

TEST(NearestWord, FindsTyposAndNothingElse) {
  constexpr std::array words{"red", "green", "purple"};
  EXPECT_EQ(detail::nearest_word("pruple", words), "purple");
  EXPECT_EQ(detail::nearest_word("gren", words), "green");
  EXPECT_EQ(detail::nearest_word("blue", words), std::nullopt);
  EXPECT_EQ(detail::edit_distance("kitten", "sitting"), 3U);
}

TEST(ParseInteger, TakesAllOfTheTextOrNothing) {
  EXPECT_EQ(detail::parse_integer<std::uint8_t>("255"), 255);
  for (const char* text : {"256", "-1", "1 ", "1.0", ""})
    EXPECT_EQ(detail::parse_integer<std::uint8_t>(text), std::nullopt) << text;
}

}  // namespace
}  // namespace tercet::testing
