#include "tercet/support/backend.hpp"

#include <gtest/gtest.h>

#include "expect_error.hpp"

namespace tercet::testing {
namespace {

TEST(Backends, EndWithScalarAndAreFoundByName) {
  EXPECT_EQ(backends().back(), Backend::scalar);
  for (const Backend backend : backends()) EXPECT_EQ(backend_named(name_of(backend)), backend);
#if defined(__aarch64__)
  EXPECT_EQ(backends().front(), Backend::neon);
#endif
}

TEST(Backends, AreRefusedWhereTheyCannotRun) {
  EXPECT_TRUE(fails_with("'sse9', but this machine runs", [] { return backend_named("sse9"); }));
  const Backend foreign = is_supported(Backend::neon) ? Backend::avx2 : Backend::neon;
  EXPECT_TRUE(fails_with("this machine runs", [&] { return backend_named(name_of(foreign)); }));
}

}  // namespace
}  // namespace tercet::testing
