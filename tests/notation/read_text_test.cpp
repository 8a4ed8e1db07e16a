#include <gtest/gtest.h>

#include <string>

#include "notation/codes.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/core/search.hpp"
#include "tercet/support/random.hpp"

namespace tercet::testing {
namespace {

TEST(ReadText, TakesWordsAsPeopleWriteThem) {
  for (const char* text : {
           "2 red striped ovals\n3 green empty diamonds",
           "OVAL Striped two RED, diamond, hollow, green, triple",
           "1. 2 red striped ovals\n2. 3 green open diamonds",
           "1) red lined pill 2\n2) green clear diamond 3",
           "(1) 2 red hatched capsules (2) 3 green outlined diamonds",
           "1 Red Oval Two Stripes\n2 Green Diamond Three Open",
           "0 2 red hashed ovals\n1 3 green open diamonds",
           "1 two red striped ovals  2 three green open diamonds",
           "(red, striped, oval, 2) (green, open, diamond, 3)",
           "[('red', 2, 'oval', 'stripe'), ('green', 3, 'diamond', 'open')]",
           R"({"red", "two", "oval", "striped"}, {"green", "three", "diamond", "open"})",
           "red-double-striped-capsule.jpg\nphotos/2024/green_triple_outline_diamond.PNG",
           "Card(number=2, color=red, shading=striped, shape=oval)\nCard 2: 3 green open diamonds",
           "- 2 red striped ovals\n• 3 green open diamonds.",
           "Board: two red striped ovals and three green open diamonds",
           "1: 2123\n2: 3211",
           "1 2123\n2 3211",
           "cards = [2123, 3211]",
           "Row 1: 2OTR, 3dog",
           "2123.0 3211.00",
           "2.123e+03 3.211000E+03",
           "Dealt 2 cards:\n2 red partial ovals\n3 green empty diamonds",
           "two/red/oval/partial/b.png\nthree/green/diamond/empty/a.png",
           "2,red,striped,oval\n3,green,empty,diamond",
           "Week 12, puzzle 3\n2123, 3211",
           "[\n  2123,\n  3211\n]",
           "```json\n[\"2123\", \"3211\"]\n```\n",
           "2redstripedovals.png\nThreeGreenDiamondsOpen",
       })
    EXPECT_EQ(codes(text), "2123 3211") << text;
  EXPECT_EQ(codes("single blue filled wave, one purple full oval"), "1332 1333");
}

TEST(ReadText, SkipsTitles) {
  for (const char* title : {"Dealt 9 cards:",
                            "** GIVEN 12 CARDS **",
                            "12 cards",
                            "Board 3",
                            "Puzzle 1",
                            "Puzzle #1234",
                            "Week 12, puzzle 3",
                            "Hello",
                            "Cards:",
                            "Red team's board",
                            "SET puzzle, March 2022",
                            "2027-03-14",
                            "=======",
                            "Exported 2021-12-11 10:22:01",
                            "card1,card2",
                            "Spielbrett für Zoë",
                            "number color shading shape",
                            "Seed: 4711",
                            "# 1111",
                            "[draft]"})
    EXPECT_EQ(codes(std::string(title) + "\n\n2123\n3211\n"), "2123 3211") << title;
}

TEST(ReadText, NeverTakesADamagedCardForATitle) {
  for (const char* line : {"2 red strped ovals",
                           "2 rde strped ovls",
                           "two pink dotted stars",
                           "RedStripedOvals",
                           "2.1235e+03",
                           "2123.5",
                           "2 red",
                           "red",
                           "red striped ovals",
                           "2 rojos rayados redondos",
                           "4 red striped ovals",
                           "2 3 red striped ovals",
                           "212",
                           "2124",
                           "21x3",
                           "21?3",
                           "????",
                           "#N/A",
                           "#DIV/0!",
                           "11111112",
                           "3DTX",
                           "SPF",
                           "SPXF",
                           "2🟥▤",
                           "1111 oops",
                           "oops 1111 1112",
                           "12 1111",
                           "Seed: 1111"}) {
    EXPECT_TRUE(refused(std::string(line) + "\n2123\n3211\n", "line 1"));
    EXPECT_TRUE(refused(std::string(line) + "\n1 red solid oval\n3 red solid ovals\n", "line 1"));
  }
  EXPECT_TRUE(refused("5 17 x 23\n40", "line 1", Notation::index));
}

TEST(ReadText, DroppingAnyWordOrCharacterIsAnError) {
  for (const Notation notation :
       {Notation::code, Notation::kattis, Notation::dailyprogrammer, Notation::codegolf}) {
    for (const Card card : full_deck()) {
      const std::string rest = "\n" + write_card(Card{(card.index() + 1) % 81}, notation);
      for (std::size_t lost = 0; lost < 4; ++lost)
        ASSERT_TRUE(refused(write_card(card, notation).erase(lost, 1) + rest, "line 1"));
    }
  }
  EXPECT_TRUE(refused("1 Red Oval Striped\n2 Red Oval Two Solid\n3 Red Oval Two Open", "line 1"));
  EXPECT_TRUE(refused("1. red striped oval", "has no number"));
}

TEST(ReadText, AnErrorGivesTheLineTheTextAndTheCause) {
  EXPECT_EQ(codes("1 red solid oval\n\n2 red strped ovals"),
            "line 3, '2 red strped ovals': 'strped' is not a number, color, shading or shape; "
            "did you mean 'striped'?");
  EXPECT_TRUE(refused("2 red green ovals", "'green' is a second color"));
  EXPECT_TRUE(refused("2 red ovals", "has no shading"));
  EXPECT_TRUE(refused("3DTG 3DTX", "number 1 2 3, then shape D S O"));
  EXPECT_TRUE(refused("1111\nThat is all", "start other text with #"));
  EXPECT_TRUE(refused("1111 1112\nDeck: 1113 1121", "line 2"));
  EXPECT_TRUE(refused("[1111, 1112,\n1113", "never closed"));
  EXPECT_TRUE(refused("Board 1 of 3\n1111", "If this is a title, start it with #"));
  EXPECT_TRUE(refused("one\tyellow  solid oval", "'one yellow solid oval': 'yellow' is not"));
  EXPECT_TRUE(refused("", "no cards"));
  EXPECT_TRUE(refused("hello there", "line 1, 'hello there'"));
  try {
    static_cast<void>(read_cards("1111\r\n\r\n1114"));
    FAIL();
  } catch (const ParseError& error) {
    EXPECT_EQ(error.line(), 3U);
  }
}

TEST(ReadText, RefusesARepeatedCardByName) {
  EXPECT_TRUE(refused("1111 1111 1112 1113", "card 1111 (1 red empty diamond) is repeated"));
  EXPECT_TRUE(refused("2 red striped ovals\ntwo lined red pills", "first on line 1"));
}

TEST(ReadText, ThreeEqualCardsAreNoSet) {
  const Card card = read_card("1111");
  EXPECT_FALSE(is_set(card, card, card));
  EXPECT_TRUE(refused("1111 1111 1111", "repeated"));
}

TEST(ReadText, TakesFilesAsTheyAreSaved) {
  for (const char* text :
       {"\uFEFF2123\r\n3211\r\n", "2123\r3211\r\x1A", "Café\n2123\u00A03211",
        "“2123”\u200B\u3000３２１１", "2🟥▤\uFE0F⬭ 3🟩□◇", "2123 # one\u20283211"})
    EXPECT_EQ(codes(text), "2123 3211") << text;
}

TEST(ReadText, RefusesBytesThatAreNotUtf8) {
  using namespace std::string_view_literals;
  EXPECT_TRUE(refused("1111\r\nCaf\xE9", "line 2: the input is not text in UTF-8"));
  EXPECT_TRUE(refused("1111\n11\0"sv, "line 2: the input is not text in UTF-8"));
  EXPECT_TRUE(
      refused("\xFF\xFE"
              "1\0"sv,
              "line 1: the input is not text in UTF-8"));
}

static_assert(read_card("2123") == Card{32} && read_card("Two red lined pills") == Card{32});
static_assert(read_card("2OTR", Notation::kattis) == Card{32});
static_assert(read_card("4 gold triangles", decks::quads).code() == 442);
static_assert(read_cards("1111 2222, 3333") == Board{Card{0}, Card{40}, Card{80}});

TEST(ReadText, PlainCodesReadAsTheFullReaderReadsThem) {
  const std::string pieces[]{"1111", "2123", "3211", "1332", "3333", "2222", "1", "4",
                             " ",    " ",    " ",    ",",    ",",    "\n",   "\r"};
  int plain = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    Random random(seed, 0, Stream::search);
    std::string text;
    for (auto left = 1 + random.below(9); left > 0; --left) text += pieces[random.below(15)];
    Board board;
    if (!detail::read_plain_codes(text, board)) continue;
    ++plain;
    ASSERT_EQ(detail::reading::read_board(text, {}, detail::reading::Reads::board), board) << text;
  }
  EXPECT_GT(plain, 200);
}

TEST(ReadText, PlainNamesReadAsTheFullReaderReadsThem) {
  namespace reading = detail::reading;
  const std::string separators[]{", ", ", ", "\n", "\n", "s\n", " ", "", "\n\n", ",", " red, "};
  int plain = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Random random(seed, 0, Stream::search);
    std::string text;
    for (auto left = 1 + random.below(4); left > 0; --left)
      text += name_of(Card{random.below(81)}) + separators[random.below(10)];
    if (seed % 4 == 0) text.erase(random.below(static_cast<std::uint32_t>(text.size())), 1);
    const NotationChoice choice =
        seed % 3 == 0 ? NotationChoice(Notation::words) : NotationChoice();
    Board board;
    if (!reading::read_plain_board(text, choice, board)) continue;
    ++plain;
    ASSERT_EQ(reading::read_board(text, choice, reading::Reads::board), board) << text;
  }
  EXPECT_GT(plain, 200);
}

TEST(ReadText, RefusesInputPastItsLimits) {
  std::string text = "2123";
  text.resize(max_text_bytes, ' ');
  EXPECT_EQ(codes(text), "2123");
  EXPECT_TRUE(refused(text + " ", "limit of 1 MiB"));
  EXPECT_TRUE(refused(std::string(33, '[') + "2123", "nested deeper than 32"));
  std::string prose;
  for (int line = 0; line < 101; ++line) prose += "some prose\n";
  EXPECT_TRUE(refused(prose + "2123", "100 lines"));
}

}  // namespace
}  // namespace tercet::testing
