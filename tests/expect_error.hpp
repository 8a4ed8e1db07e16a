#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "tercet/support/error.hpp"

namespace tercet::testing {

/// For EXPECT_TRUE: the call throws that kind of error, with `part` in its message.
template <class Kind = Error, class Call>
::testing::AssertionResult fails_with(std::string_view part, const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Kind& error) {
    const std::string message = error.what();
    if (message.find(part) != std::string::npos) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "the message is: " << message;
  }
  return ::testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace tercet::testing
