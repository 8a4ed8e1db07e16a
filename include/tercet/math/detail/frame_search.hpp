// The canonical form of a set of points of F_3^n, n <= 4, under the affine group.
//
// A frame is an ordered affine basis of the set's span, taken from the set. It gives every point
// coordinates, and so gives the set an image. Frames are ranked by keys that no symmetry changes,
// then by the image itself. The keys are hashes, but they only prune: a collision costs time and
// cannot merge two classes. The frames that tie for first place are the set's symmetries.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail {

/// Cards of a deck with up to four attributes, by index, with an order so that they can be sorted.
struct PointMask {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  [[nodiscard]] constexpr bool contains(std::size_t point) const noexcept {
    return ((point < 64 ? low : high) >> (point % 64) & 1) != 0;
  }
  constexpr void insert(std::size_t point) noexcept {
    (point < 64 ? low : high) |= std::uint64_t{1} << (point % 64);
  }
  [[nodiscard]] constexpr int size() const noexcept {
    return std::popcount(low) + std::popcount(high);
  }
  template <class Visit>
  constexpr void for_each(Visit visit) const {
    for (std::uint64_t rest = low; rest != 0; rest &= rest - 1)
      visit(static_cast<std::uint8_t>(std::countr_zero(rest)));
    for (std::uint64_t rest = high; rest != 0; rest &= rest - 1)
      visit(static_cast<std::uint8_t>(64 + std::countr_zero(rest)));
  }
  friend constexpr auto operator<=>(const PointMask&, const PointMask&) = default;
};

constexpr std::size_t points_in(int dimension) noexcept {
  return static_cast<std::size_t>(power_of_three(dimension));
}

constexpr PointMask complement(PointMask points, int dimension) noexcept {
  PointMask rest;
  for (std::size_t point = 0; point < points_in(dimension); ++point)
    if (!points.contains(point)) rest.insert(point);
  return rest;
}

/// How many affine maps fix every point of a flat with `frame_size` independent points.
constexpr std::uint64_t maps_fixing_flat(int frame_size, int dimension) noexcept {
  std::uint64_t maps = 1;
  for (int i = frame_size; i <= dimension; ++i)
    maps *= points_in(dimension) - (i == 0 ? 0 : points_in(i - 1));
  return maps;
}

/// An image for every point of the deck.
using PointMap = std::array<std::uint8_t, 81>;

/// Grows a flat of `size` points, listed by coordinates, to the flat through `point`.
constexpr void extend_flat(PointMap& flat, std::size_t size, std::uint8_t point) noexcept {
  const auto& third = third_table.of;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint8_t moved = third[flat[0]][third[point][flat[i]]];  // + point - flat[0]
    flat[size + i] = moved;
    flat[(2 * size) + i] = third[moved][flat[i]];
  }
}

/// A set of points, and a color for each point of the deck that symmetries of the set preserve.
struct ColoredPoints {
  PointMask mask;
  PointMap members{};
  std::size_t size = 0;
  std::array<std::uint32_t, 81> color{};

  constexpr explicit ColoredPoints(PointMask points) noexcept : mask(points) {
    const auto& third = third_table.of;
    points.for_each([&](std::uint8_t point) {
      for (std::size_t i = 0; i < size; ++i) color[third[point][members[i]]] += 2;
      ++color[point];
      members[size++] = point;
    });
    for (std::uint32_t& value : color) value = scramble(value + 1);
    std::array<std::uint32_t, 81> refined{};
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j)
        refined[i] += (color[members[j]] | 1) * (color[third[members[i]][members[j]]] >> 1);
    }
    for (std::size_t i = 0; i < size; ++i) color[members[i]] = scramble(refined[i]);
  }

  static constexpr std::uint32_t scramble(std::uint32_t value) noexcept {
    value *= 0x9E3779B1U;
    value = (value ^ value >> 15) * 0x85EBCA6BU;
    return value ^ value >> 13;
  }
};

struct PointClass {
  PointMask points;
  std::uint64_t symmetries = 0;

  friend constexpr auto operator<=>(const PointClass&, const PointClass&) = default;
};

template <class = Lazy>
class FrameSearch {
 public:
  /// With `flats`, also lists the span of the set in the coordinates of each winning frame.
  explicit FrameSearch(PointMask points, std::vector<PointMap>* flats = nullptr)
      : set_(points), flats_(flats) {
    best_key_.fill(UINT64_MAX);
    extend(0, 0, {});
  }

  [[nodiscard]] PointClass result(int dimension) const noexcept {
    return {.points = image_, .symmetries = winners_ * maps_fixing_flat(frame_size_, dimension)};
  }
  [[nodiscard]] std::size_t span_size() const noexcept { return span_size_; }

 private:
  void extend(std::size_t level, std::size_t size, PointMask spanned) {
    if (std::cmp_equal(spanned.size(), set_.size)) return finish(level, size);
    std::uint32_t least = UINT32_MAX;
    for (std::size_t i = 0; i < set_.size; ++i)
      if (!spanned.contains(set_.members[i])) least = std::min(least, set_.color[set_.members[i]]);

    const std::size_t grown = size == 0 ? 1 : 3 * size;
    for (std::size_t i = 0; i < set_.size; ++i) {
      const std::uint8_t point = set_.members[i];
      if (set_.color[point] != least || spanned.contains(point)) continue;
      flat_[size] = point;
      extend_flat(flat_, size, point);
      std::uint64_t key = 0;
      for (std::size_t j = size; j < grown; ++j)
        key = (key + set_.color[flat_[j]]) * 0x9E3779B97F4A7C15U;
      if (!leads(level, key)) continue;
      PointMask now_spanned = spanned;
      for (std::size_t j = size; j < grown; ++j)
        if (set_.mask.contains(flat_[j])) now_spanned.insert(flat_[j]);
      extend(level + 1, grown, now_spanned);
    }
  }

  bool leads(std::size_t level, std::uint64_t key) {
    if (key < best_key_[level]) {
      for (std::size_t deeper = level; deeper < best_key_.size(); ++deeper)
        best_key_[deeper] = UINT64_MAX;
      best_key_[level] = key;
      winners_ = 0;
    }
    return key == best_key_[level];
  }

  void finish(std::size_t level, std::size_t size) {
    PointMask image;
    for (std::size_t i = 0; i < size; ++i)
      if (set_.mask.contains(flat_[i])) image.insert(i);
    if (winners_ == 0 || image < image_) {
      image_ = image;
      winners_ = 0;
      frame_size_ = static_cast<int>(level);
      span_size_ = size;
      if (flats_ != nullptr) flats_->clear();
    }
    if (image != image_) return;
    ++winners_;
    if (flats_ != nullptr) flats_->push_back(flat_);
  }

  ColoredPoints set_;
  std::vector<PointMap>* flats_;
  PointMap flat_{};
  std::array<std::uint64_t, 5> best_key_{};
  PointMask image_;
  std::uint64_t winners_ = 0;
  int frame_size_ = 0;
  std::size_t span_size_ = 0;
};

/// A large set goes by its complement, which keeps the ties to a few hundred thousand.
template <class = Lazy>
PointClass class_of(PointMask points, int dimension) {
  if (2 * points.size() < power_of_three(dimension)) return FrameSearch<>(points).result(dimension);
  const PointClass rest = FrameSearch<>(complement(points, dimension)).result(dimension);
  return {.points = complement(rest.points, dimension), .symmetries = rest.symmetries};
}

/// The ways in which a set's symmetries move its own points.
template <class = Lazy>
std::vector<PointMap> symmetries_of(PointMask points) {
  std::vector<PointMap> maps;
  const std::size_t size = FrameSearch<>(points, &maps).span_size();
  const PointMap first = maps.front();
  for (PointMap& map : maps) {
    const PointMap flat = map;
    for (std::size_t i = 0; i < size; ++i) map[first[i]] = flat[i];
  }
  return maps;
}

}  // namespace tercet::detail
