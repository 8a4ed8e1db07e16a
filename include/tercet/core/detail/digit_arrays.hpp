// Cards of any deck to their attributes and back, over arrays.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "tercet/core/card.hpp"

namespace tercet::detail {

/// An index has a digit in base `values` for each attribute, the first the most significant. Each
/// call says whether its input was good.
class DigitCode {
 public:
  /// For up to six attributes of up to four values, and up to 729 cards.
  DigitCode(int values, int attributes, int first_index) noexcept
      : values_(static_cast<unsigned>(values)),
        attributes_(static_cast<std::size_t>(attributes)),
        first_(static_cast<unsigned>(first_index)) {
    for (std::size_t n = 0; n < attributes_; ++n) end_ *= values_;
    std::memset(digits_[0], 0, word);
    for (unsigned index = 1; index < end_; ++index) {
      std::uint8_t* const digits = digits_[index];
      std::memcpy(digits, digits_[index - 1], word);
      for (std::size_t n = attributes_ - 1; ++digits[n] == values_; --n) digits[n] = 0;
    }
  }

  [[nodiscard]] std::size_t attributes() const noexcept { return attributes_; }
  [[nodiscard]] int values() const noexcept { return static_cast<int>(values_); }
  [[nodiscard]] int first_index() const noexcept { return static_cast<int>(first_); }
  [[nodiscard]] int end_index() const noexcept { return static_cast<int>(end_); }

  template <class Index>
  bool write_digits(const Index* indices, std::size_t length, std::uint8_t* digits) const noexcept {
    const std::size_t step = attributes_;
    const unsigned first = first_;
    const unsigned cards = end_ - first_;
    const auto write = [&](std::size_t i, std::size_t bytes) {
      const unsigned index = indices[i];
      if (index - first >= cards) return false;
      std::memcpy(digits + (i * step), digits_[index], bytes);
      return true;
    };
    std::size_t i = 0;
    for (; i + 4 + word <= length; i += 4)  // A known length needs no call.
      if (!write(i, word) || !write(i + 1, word) || !write(i + 2, word) || !write(i + 3, word))
        return false;
    for (; i < length; ++i)
      if (!((length - i) * step >= word ? write(i, word) : write(i, step))) return false;
    return true;
  }

  /// It leaves a blank card, in a deck that has none, to the caller.
  template <class Index>
  bool write_indices(const std::uint8_t* digits, std::size_t length,
                     Index* indices) const noexcept {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::size_t step = attributes_;
    const std::uint64_t base = values_;
    // Multiplying three digits by this leaves their value in the third byte.
    const std::uint64_t weights = (base * base) << 16 | base << 8 | 1;
    std::uint64_t seen = 0;
    const std::uint64_t cubed = base * base * base;
    const auto index_at = [&](const std::uint8_t* bytes) {
      // Six digits, with zeros before the card's own.
      const std::uint64_t six = little_endian(bytes) << (8 * (word - step)) >> 16;
      seen |= six | (six + ((128 - base) * ones));
      const std::uint64_t halves = six * weights;
      return static_cast<Index>(((halves >> 16 & 255) * cubed) + (halves >> 40 & 255));
    };
    std::size_t i = 0;
    for (; i + word <= length; ++i, digits += step) indices[i] = index_at(digits);
    std::uint8_t last[word * word]{};  // So that nothing is read past the end.
    std::memcpy(last, digits, (length - i) * step);
    for (digits = last; i < length; ++i, digits += step) indices[i] = index_at(digits);
    return (seen & (128 * ones)) == 0;
  }

 private:
  static constexpr std::size_t word = 8;

  static std::uint64_t little_endian(const std::uint8_t* bytes) noexcept {
    std::uint64_t value = 0;
    if constexpr (std::endian::native == std::endian::little) {
      std::memcpy(&value, bytes, word);
    } else {
      for (std::size_t n = 0; n < word; ++n) value |= std::uint64_t{bytes[n]} << (8 * n);
    }
    return value;
  }

  unsigned values_;
  std::size_t attributes_;
  unsigned first_;
  unsigned end_ = 1;
  std::uint8_t digits_[BasicCard<6>::deck_size][word];
};

}  // namespace tercet::detail
