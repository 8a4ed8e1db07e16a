#include "other_library.hpp"

#include <gtest/gtest.h>

namespace tercet::testing {
namespace {

struct Unshared : Standard {};

TEST(Variant, IsEqualInAnotherSharedLibraryOnlyIfItsRulesAre) {
  const auto [standard, namesake, unshared] = variants_from_other_library();
  EXPECT_TRUE(standard == Standard{});
  EXPECT_TRUE(namesake == Namesake{});
  EXPECT_FALSE(namesake == Standard{});
  EXPECT_FALSE(unshared == Unshared{});
  EXPECT_TRUE(Variant(Unshared{}) == Unshared{});
}

}  // namespace
}  // namespace tercet::testing
