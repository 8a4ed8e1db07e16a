// Counts of boards, which pass 64 bits from 22 cards on.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>

#include "tercet/support/error.hpp"

namespace tercet {

/// An unsigned 128-bit integer on every compiler. Overflow is an error, never a wrong count.
class ExactCount {
  // Clang can use this in a constant expression only if it is defined before its callers.
  template <class Limb>
  constexpr ExactCount& carry(Limb limb, std::uint64_t carried, std::uint64_t carried_out) {
    auto result = limbs_;
    for (std::size_t i = limbs_.size(); i-- > 0; carried >>= 32) {
      carried += limb(i);
      result[i] = static_cast<std::uint32_t>(carried);
    }
    if (carried != carried_out) detail::fail("an exact count runs from 0 to 2^128 - 1");
    limbs_ = result;
    return *this;
  }

 public:
  constexpr ExactCount() noexcept = default;
  // NOLINTNEXTLINE(*-explicit-*): widening loses nothing.
  constexpr ExactCount(std::uint64_t value) noexcept
      : limbs_{0, 0, static_cast<std::uint32_t>(value >> 32), static_cast<std::uint32_t>(value)} {}

  [[nodiscard]] constexpr std::uint64_t high() const noexcept { return word(0); }
  [[nodiscard]] constexpr std::uint64_t low() const noexcept { return word(2); }
  [[nodiscard]] constexpr double to_double() const noexcept {
    return (static_cast<double>(high()) * 0x1p64) + static_cast<double>(low());
  }

  constexpr ExactCount& operator+=(const ExactCount& other) {
    return carry([&](std::size_t i) { return std::uint64_t{limbs_[i]} + other.limbs_[i]; }, 0, 0);
  }
  constexpr ExactCount& operator-=(const ExactCount& other) {
    return carry([&](std::size_t i) { return std::uint64_t{limbs_[i]} + ~other.limbs_[i]; }, 1, 1);
  }
  constexpr ExactCount& operator*=(std::uint32_t factor) {
    return carry([&](std::size_t i) { return std::uint64_t{limbs_[i]} * factor; }, 0, 0);
  }
  constexpr ExactCount& operator/=(std::uint32_t divisor) {
    divide(divisor);
    return *this;
  }

  friend constexpr ExactCount operator+(ExactCount a, const ExactCount& b) { return a += b; }
  friend constexpr ExactCount operator-(ExactCount a, const ExactCount& b) { return a -= b; }
  friend constexpr ExactCount operator*(ExactCount a, std::uint32_t b) { return a *= b; }
  friend constexpr ExactCount operator/(ExactCount a, std::uint32_t b) { return a /= b; }
  friend constexpr std::uint32_t operator%(ExactCount a, std::uint32_t b) { return a.divide(b); }
  friend constexpr auto operator<=>(const ExactCount&, const ExactCount&) = default;

 private:
  [[nodiscard]] constexpr std::uint64_t word(std::size_t first) const noexcept {
    return std::uint64_t{limbs_[first]} << 32 | limbs_[first + 1];
  }

  constexpr std::uint32_t divide(std::uint32_t divisor) {
    if (divisor == 0) detail::fail("an exact count cannot be divided by 0");
    std::uint64_t rest = 0;
    for (std::uint32_t& limb : limbs_) {
      rest = rest << 32 | limb;
      limb = static_cast<std::uint32_t>(rest / divisor);
      rest %= divisor;
    }
    return static_cast<std::uint32_t>(rest);
  }

  std::array<std::uint32_t, 4> limbs_{};  // Most significant first, so that <=> is the default.
};

/// In decimal.
inline std::string to_string(ExactCount count) {
  std::string digits;
  for (; digits.empty() || count != 0; count /= 10) digits += static_cast<char>('0' + (count % 10));
  std::ranges::reverse(digits);
  return digits;
}

/// A probability in lowest terms.
struct Fraction {
  ExactCount numerator = 0;
  ExactCount denominator = 1;

  [[nodiscard]] constexpr double to_double() const noexcept {
    return numerator.to_double() / denominator.to_double();
  }
  friend constexpr bool operator==(const Fraction&, const Fraction&) = default;
};

inline std::string to_string(const Fraction& fraction) {
  return to_string(fraction.numerator) + "/" + to_string(fraction.denominator);
}

namespace detail {

constexpr ExactCount binomial(int from, int chosen) {
  if (chosen < 0 || chosen > from) return 0;
  ExactCount ways = 1;
  for (int i = 0; i < chosen; ++i)
    ways = ways * static_cast<std::uint32_t>(from - i) / static_cast<std::uint32_t>(i + 1);
  return ways;
}

}  // namespace detail
}  // namespace tercet
