#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "expect_error.hpp"
#include "tercet/math/caps/text.hpp"

namespace tercet::testing {
namespace {

using caps::Points;

TEST(CapText, ReadsWhatOtherToolsWrite) {
  for (const char* text :
       {"0 1\n2 2",
        "\xEF\xBB\xBF\"a\";\"b\"\r\n0;1\r\n\r\n2;2\r\n",
        "01\r22\r",
        "[[0, 1], [2, 2]]",
        "(0, 1),\n(2, 2)",
        "#TWO points!\n0\t1 # first\n2\t2\n",
        "0.000e+00 1.000e+00\n2.0 2.",
        "My cap of 2 points\nx,y\n0,1\n2,2",
        "sep=;\nCap;\n;\nx1;x2\n0;1\n2;2",
        ",0,1\n0,0,1\n1,2,2",
        ",x1,x2\n0,0,1\n1,2,2",
        "\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",2,2",
        "t,x1\n0,1\n2,2",
        "id x y\n0 0 1\n1 2 2",
        "id,point,note\n1,01,\"a, b\"\n2,22,",
        "[\n [\n  0,\n  1\n ],\n [\n  2,\n  2\n ]\n]",
        "[\n\"01\",\n\"22\"\n]",
        R"({"x1": {"0": 0, "1": 2}, "x2": {"0": 1, "1": 2}, "label": {"0": 1, "1": 0}})",
        R"({"point": {"0": "01", "1": "22"}})",
        R"({"size": 2, "group": {"shift": [1]}, "sizes": [2], "points": [[0, 1], [2, 2]]})"})
    EXPECT_EQ(caps::read_points(text), Points(2, {1, 8})) << text;
  EXPECT_EQ(caps::read_points(std::string("\xFF\xFE"
                                          "0\0"
                                          "1\0\n\0"
                                          "2\0"
                                          "2\0",
                                          12)),
            Points(2, {1, 8}));
  EXPECT_EQ(caps::read_points("[\n [\n  0,\n  1\n ]\n]"), Points(2, {1}));
  EXPECT_EQ(caps::read_points("0,1,2,3\n0,0,0,1"), Points(4, {1}));
  EXPECT_EQ(caps::read_points("t,x1,x2\n0,0,1"), Points(3, {1}));
  EXPECT_EQ(caps::read_points("0\n1"), Points(1, {0, 1}));
}

TEST(CapText, TakesOptionsForWhatTheHeaderLeavesInDoubt) {
  EXPECT_EQ(caps::read_points("0,1\n2,2", {.header = true}), Points(2, {8}));
  EXPECT_EQ(caps::read_points("0,1\n2,2", {.header = false}), Points(2, {1, 8}));
  EXPECT_EQ(caps::read_points("x1,x2,y\n2,2,1", {.columns = {"x1", "x2"}}), Points(2, {8}));
}

TEST(CapText, NamesThePlaceOfAFault) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"0,1\n0,3", "line 2, column 3: '3' is not a digit"},
           {"012\r\n031", "line 2, column 2: '3'"},
           {"0,1\n1,-1", "'-1' is not a digit"},
           {"0,1\n1,0.5", "'0.5' is not a digit"},
           {"0,1\n#DIV/0!,1", "line 2, column 1: '#DIV/0!'"},
           {"0,1,#N/A", "line 1, column 5: '#N/A'"},
           {"nan nan\n0 1", "line 1, column 1: 'nan'"},

           {"0,1\nx,y", "line 2, column 1: 'x'"},
           {"0,,1\n1,,1", "line 1, column 3: a digit is missing"},
           {"0,1\n\n0,1", "line 3: this point is already on line 1"},
           {"a,b\n0,1,2", "line 2: this point has 3 digits, but line 1 has 2"},
           {"0000000000000", "at most 12 digits"},
           {"0 0 0 0 0 0 0 0 0 0 0 0 0", "at most 12 digits"},

           {"0,1,2\n1,1,1", "--header or --no-header"},
           {"0,1,2\n0,1,2", "--header"},
           {"row,col\n0,1\n1,2", "--columns"},
           {R"({"0": {"0": 0, "1": 2}, "1": {"0": 1, "1": 2}})", "--no-header"},
           {R"({"x1": {"0": 0, "1": 2}, "x2": {"0": null, "1": 2}})", "'null' is not a digit"},
           {R"([{"x1": 0}])", "save it as CSV"},
           {R"({"dimension": 2, "count": 1})", "--columns"},
           {R"({"cap1": [[0, 1]], "cap2": [[2, 2]]})", "--columns"},
           {"x1,x2,weight\n2,2,1", "--columns"},
           {"Segmentation fault (core dumped)", "no points"},
           {"Error: no file, exiting", "no points"},
           {"first point 012\n120", "line 1"},
           {"#1 0 1\n2 2", "line 1"},
           {"x1,x2\n0,", "line 2"},
           {"[[0, 1], [2, 2", "never closed"},
           {" \n", "no points"}})
    EXPECT_TRUE(fails_with<ParseError>(message, [&] { return caps::read_points(text); })) << text;
}

}  // namespace
}  // namespace tercet::testing
