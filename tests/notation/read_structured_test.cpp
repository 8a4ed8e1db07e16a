#include <gtest/gtest.h>

#include <string>

#include "notation/codes.hpp"

namespace tercet::testing {
namespace {

TEST(ReadTable, TakesAnyColumnOrderAndSeparator) {
  for (const char* text : {
           "number,color,shading,shape\n2,red,striped,oval\n3,green,empty,diamond\n",
           "Symbol;Fill;Colour;Count\r\novals;lined;RED;two\r\n;;;\r\ndiamonds;open;green;3.0\r\n",
           "id\tshape\tnote\ttexture\tamount\tcolor\n7\toval\tnot "
           "green\tstriped\t2\tred\n8\tdiamond\t\topen\t3\tgreen",
           "sep=,\nMy board,,,,\n\n#,Quantity,Card "
           "color,Shade,Shape\n1,2,red,striped,oval\n2,3,green,open,diamond",
           "note,number,color,shading,shape\n\"a \"\"b\"\",\nc\",2,red,striped,oval # x, y\n# "
           "z\n,3,green,open,diamond,,",
           "| number | color | shading | shape |\n|--:|---|---|---|\n| 2 | red | striped | oval "
           "|\n| 3 | green | open | diamond |",
           "shape,shading,color,number\n3,2,1,2\n1,1,2,3",

           "id,card,owner\n1,2123,x\n2,3211,y",
           "filename,size\nred-double-striped-capsule.jpg,1111\ngreen-triple-outline-diamond.jpg,2",
           "code\n2123\n3211",
           "```csv\nid,card\n1,2123\n2,3211\n```",
           "2,red,striped,oval\n3,green,empty,diamond",
       })
    EXPECT_EQ(codes(text), "2123 3211") << text;
  EXPECT_EQ(codes("id,index\n1,32\n2,63", Notation::index), "2123 3211");
}

TEST(ReadTable, NamesWhatIsWrong) {
  const std::string header = "number,color,shading,shape\n";
  EXPECT_TRUE(refused(header + "2,red,,oval", "line 2, '2,red,,oval': the shading is missing"));
  EXPECT_TRUE(refused(header + "2,red,solid", "the shape is missing"));
  EXPECT_TRUE(refused(header + "2,solid,red,oval", "'solid' is not a color"));
  EXPECT_TRUE(refused(header + "2,gren,solid,oval", "did you mean 'green'?"));
  EXPECT_TRUE(refused(header + "4,red,solid,oval", "'4' is not a number from 1 to 3"));
  EXPECT_TRUE(refused(header + "-2,red,solid,oval", "'-2' is not a number"));
  EXPECT_TRUE(refused(header + "2,red,solid,oval,3", "5 cells, but the header has 4"));
  EXPECT_TRUE(refused(header + "2,\"red,solid,oval", "quote is never closed"));
  EXPECT_TRUE(refused(header + "#N/A,red,solid,oval", "'#N/A' is not a number"));
  EXPECT_TRUE(refused(header, "no cards"));
  EXPECT_TRUE(refused("number,color,shadng,shape\n2,red,solid,oval", "did you mean 'shading'?"));
  EXPECT_TRUE(
      refused("number,count,color,shading,shape\n1,2,red,solid,oval", "both 'number' and 'count'"));
}

TEST(ReadJson, TakesListsAndObjects) {
  for (
      const char* text : {
          R"(["2123", "3211"])",
          "[\n  2123,\n  3211\n]",
          R"(["1012", "2100",])",
          "```json\n[\"2123\", \"3211\"]\n```\n",
          R"([["2 red striped ovals"], ["3 green open diamonds"]])",
          R"([[2, "red", "striped",
               "oval"], ["green", "three", "diamond", "open"]])",
          R"({"cards": ["2123", "3211"], "sets": [[0, 1, 2]], "seed": 1111})",
          R"({"name": "Monday", "table": ["2123", "3211"]})",
          R"({"data": {"board": "2123 3211"}, "ok": true})",
          R"({"a": "2123", "b": "3211"})",
          R"([{"id": 9, "card": "2123"}, {"code": 3211, "tags": ["x"]}])",
          R"([{"Shape": "oval", "count": 2, "colour": "red", "fill": "striped", "note": null},
               {"number": "three", "color": "green", "shading": "open", "shape": "diamond"}])",
          R"({"number": [2, 3], "color": ["red", "green"], "fill": ["lined", "open"], "shape": ["oval", "diamond"]})",
          "{\"card\": \"2123\"}\n{\"card\": \"3211\"}\n",
          "My board\n[ // two\n\"2123\", # first\n\"3211\"]",
          R"(["2\ud83d\udfe5\u25a4\u2b2d", "3\ud83d\udfe9\u25a1\u25c7"])",
      })
    EXPECT_EQ(codes(text), "2123 3211") << text;
  EXPECT_EQ(codes(R"({"cards": [32, 63]})", Notation::index), "2123 3211");
}

TEST(ReadJson, NamesWhatIsWrong) {
  EXPECT_TRUE(refused("[\"1111\",\n\"1114\"]", "line 2, '\"1114\"'"));
  EXPECT_TRUE(refused(R"(["1111", "1112")", "cut short"));
  EXPECT_TRUE(refused(R"(["1111", "11)", "never closed"));
  EXPECT_TRUE(refused(R"(["1111" "1112"])", "needs ',' or ']'"));
  EXPECT_TRUE(refused(R"(["1111", null])", "a card is missing"));
  EXPECT_TRUE(refused(R"(["1111", {}])", "a card is missing"));
  EXPECT_TRUE(refused(R"(["\u12"])", "four hexadecimal digits"));
  EXPECT_TRUE(refused(R"({"table": ["1111"], "deck": ["1112"]})", "several lists"));
  EXPECT_TRUE(refused(R"({"cards": ["1111"], "cards": ["1112"]})", "given twice"));
  EXPECT_TRUE(
      refused(R"([{"number": 2, "color": "red", "shape": "oval"}])", "no field gives the shading"));
  EXPECT_TRUE(
      refused(R"({"number": [2, 3], "color": ["red"], "fill": ["open"], "shape": ["oval"]})",
              "does not match"));
  EXPECT_TRUE(refused(std::string(100, '[') + "\"1111\"", "nested deeper than 32"));
}

}  // namespace
}  // namespace tercet::testing
