// Counts of boards, which pass 64 bits from 22 cards on.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <type_traits>

#include "tercet/support/error.hpp"

namespace tercet {

/// An unsigned 128-bit integer on every compiler. Overflow is an error, never a wrong count.
class ExactCount {
  [[noreturn]] static void fail_range() {
    detail::fail(ErrorKind::too_large, "an exact count runs from 0 to 2^128 - 1");
  }

  // Clang can use this in a constant expression only if it is defined before its callers.
  template <class Limb>
  constexpr ExactCount& carry(Limb limb, std::uint64_t carried, std::uint64_t carried_out) {
    auto result = limbs_;
    for (std::size_t i = limbs_.size(); i-- > 0; carried >>= 32) {
      carried += limb(i);
      result[i] = static_cast<std::uint32_t>(carried);
    }
    if (carried != carried_out) fail_range();
    limbs_ = result;
    return *this;
  }

 public:
  constexpr ExactCount() noexcept = default;
  // NOLINTNEXTLINE(*-explicit-*): widening loses nothing.
  constexpr ExactCount(std::uint64_t value) noexcept
      : limbs_{0, 0, static_cast<std::uint32_t>(value >> 32), static_cast<std::uint32_t>(value)} {}

  /// A number that 64 unsigned bits may not hold. Unless it is a count, that is an error.
  template <class Number, class Limits = std::numeric_limits<Number>>
    requires(std::is_convertible_v<Number, std::uint64_t> &&
             (Limits::is_signed || Limits::digits > 64))
  constexpr ExactCount(Number value) {  // NOLINT(*-explicit-*): checked
    if (!(value >= Number{})) fail_range();
    std::uint64_t upper = 0;
    if constexpr (!Limits::is_integer) {
      const auto real = static_cast<long double>(value);
      if (real >= 0x1p128L) fail_range();
      upper = static_cast<std::uint64_t>(real / 0x1p64L);
      value = static_cast<Number>(real - (static_cast<long double>(upper) * 0x1p64L));
      if (static_cast<Number>(static_cast<std::uint64_t>(value)) != value)
        detail::fail("an exact count is a whole number");
    } else if constexpr (Limits::digits > 64) {
      upper = static_cast<std::uint64_t>(value >> 64);
    }
    *this = static_cast<std::uint64_t>(value);
    limbs_[0] = static_cast<std::uint32_t>(upper >> 32);
    limbs_[1] = static_cast<std::uint32_t>(upper);
  }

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
  constexpr ExactCount& operator*=(const ExactCount& factor) {
    if (factor.is_small()) return scale(factor.limbs_.back());
    ExactCount product;
    for (const std::uint32_t limb : factor.limbs_)
      product.scale(1U << 16).scale(1U << 16) += ExactCount(*this).scale(limb);
    return *this = product;
  }
  constexpr ExactCount& operator/=(const ExactCount& divisor) {
    divide(divisor);
    return *this;
  }

  friend constexpr ExactCount operator+(ExactCount a, const ExactCount& b) { return a += b; }
  friend constexpr ExactCount operator-(ExactCount a, const ExactCount& b) { return a -= b; }
  friend constexpr ExactCount operator*(ExactCount a, const ExactCount& b) { return a *= b; }
  friend constexpr ExactCount operator/(ExactCount a, const ExactCount& b) { return a /= b; }
  friend constexpr ExactCount operator%(ExactCount a, const ExactCount& b) { return a.divide(b); }
  /// The remainder is as narrow as the divisor.
  template <std::integral Divisor>
    requires(sizeof(Divisor) <= 8)
  friend constexpr auto operator%(ExactCount a, Divisor b) {
    using Rest = std::conditional_t<sizeof(Divisor) <= 4, std::uint32_t, std::uint64_t>;
    return static_cast<Rest>(a.divide(b).low());
  }
  friend constexpr bool operator==(const ExactCount&, const ExactCount&) = default;
  friend constexpr std::strong_ordering operator<=>(const ExactCount& a,
                                                    const ExactCount& b) noexcept {
    return a.high() != b.high() ? a.high() <=> b.high() : a.low() <=> b.low();
  }

 private:
  [[nodiscard]] constexpr std::uint64_t word(std::size_t first) const noexcept {
    return std::uint64_t{limbs_[first]} << 32 | limbs_[first + 1];
  }

  [[nodiscard]] constexpr bool is_small() const noexcept {
    return (limbs_[0] | limbs_[1] | limbs_[2]) == 0;
  }

  constexpr ExactCount& scale(std::uint32_t factor) {
    return carry([&](std::size_t i) { return std::uint64_t{limbs_[i]} * factor; }, 0, 0);
  }

  /// Leaves the quotient here, and gives the remainder.
  constexpr ExactCount divide(ExactCount divisor) {
    if (divisor == ExactCount()) detail::fail("an exact count cannot be divided by 0");
    if (divisor.is_small()) {
      std::uint64_t rest = 0;
      for (std::uint32_t& limb : limbs_) {
        rest = rest << 32 | limb;
        limb = static_cast<std::uint32_t>(rest / divisor.limbs_.back());
        rest %= divisor.limbs_.back();
      }
      return rest;
    }
    ExactCount rest = *this;
    for (*this = {}; rest >= divisor;) {
      ExactCount step = divisor;
      ExactCount times = 1U;
      for (; step <= rest - step; step.scale(2)) times.scale(2);
      rest -= step;
      *this += times;
    }
    return rest;
  }

  std::array<std::uint32_t, 4> limbs_{};  // Most significant first.
};

/// In decimal.
inline std::string to_string(ExactCount count) {
  std::string digits;
  for (; digits.empty() || count != 0U; count /= 10U)
    digits.insert(0, 1, static_cast<char>('0' + (count % 10U)));
  return digits;
}

/// A probability in lowest terms.
struct Fraction {
  ExactCount numerator = 0U;
  ExactCount denominator = 1U;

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
