// Where the cap search draws its symmetries from. Two random affine maps generate nearly the whole
// affine group, whose one orbit is no use; maps from one small, structured family do not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "tercet/math/caps/detail/affine_map.hpp"
#include "tercet/math/caps/space.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/random.hpp"

namespace tercet::detail {

/// Random choices, one to a statement: compilers differ in the order that they evaluate operands.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t step) : random_(seed, step, Stream::search) {}

  std::size_t below(std::size_t bound) { return random_.below(static_cast<std::uint32_t>(bound)); }
  bool one_in(std::size_t ways) { return below(ways) == 0; }
  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }
  template <class Items>
  void shuffle(Items& items) {
    random_.shuffle(items);
  }
  template <class = Lazy>
  std::size_t divisor_of(std::size_t number) {
    std::vector<std::size_t> divisors;
    for (std::size_t divisor = 1; divisor * divisor <= number; ++divisor) {
      if (number % divisor != 0) continue;
      divisors.push_back(divisor);
      if (divisor * divisor < number) divisors.push_back(number / divisor);
    }
    return pick(divisors);
  }

 private:
  Random random_;
};

template <class = Lazy>
class GroupFamily {
 public:
  GroupFamily(const Space& space, Dice& dice) : space_(space) {
    const auto dimension = static_cast<std::size_t>(space.dimension());
    if (dimension >= 7 && dice.one_in(3)) {
      const std::size_t paired = dice.one_in(5) ? dimension / 2 * 2 : 0;
      if (paired > 0) add_binary_block(0, paired, 2, dice);
      if (paired < dimension) add_binary_block(paired, dimension - paired, 1, dice);
      return;
    }
    std::size_t first = 0;
    if (dimension >= 4 && dice.one_in(3)) {  // Twins, as large as fit or nearly.
      const Block twin = random_block(0, (dimension / 2) - (dice.one_in(4) ? 1 : 0), dice);
      blocks_ = {twin, twin};
      blocks_.back().first = twin.digits;
      first = 2 * twin.digits;
    }
    for (; first < dimension; first += blocks_.back().digits) {
      const std::size_t left = dimension - first;
      const bool last = blocks_.size() == 2 || dice.below(3) < 1 + blocks_.size();
      blocks_.push_back(random_block(first, last ? left : 1 + dice.below(left), dice));
    }
  }

  /// Each of two families on digits of its own.
  GroupFamily(const Space& space, const GroupFamily& low, const GroupFamily& high)
      : space_(space), blocks_(low.blocks_) {
    for (const Block& block : high.blocks_)
      blocks_.emplace_back(block).first += static_cast<std::size_t>(low.space_.dimension());
  }

  /// A random member, on all blocks or on one, raised to a power that shortens its order.
  Motion draw(Dice& dice) const {
    Motion motion = identity_motion(space_);
    const Block* only = dice.one_in(2) ? &dice.pick(blocks_) : nullptr;
    for (const Block& block : blocks_) {
      if (only != nullptr && only != &block) continue;
      if (block.kind == Block::Kind::affine) {
        draw_affine(block, motion, dice);
      } else {
        draw_monomial(block, motion, dice);
      }
    }
    const std::uint64_t order = order_of(space_, motion);
    const std::size_t exponent = dice.divisor_of(static_cast<std::size_t>(order));
    return exponent == order ? motion : power(space_, motion, exponent);
  }

  [[nodiscard]] bool is_binary() const noexcept {
    return blocks_.front().kind == Block::Kind::binary;
  }

  /// In words, the first coordinates first.
  [[nodiscard]] std::string describe() const {
    std::string text;
    for (std::size_t i = blocks_.size(); i-- > 0;) {
      const Block& block = blocks_[i];
      const std::size_t cells = block.digits / block.cell_digits;
      const bool monomial = block.kind != Block::Kind::affine;
      if (block.kind == Block::Kind::binary) text += "binary ";
      if (!monomial) text += "affine maps";
      if (monomial) text += block.cell_digits == 1 ? "signed permutations" : "field maps";
      text += " of F" + std::to_string(place_value(static_cast<int>(block.cell_digits)));
      if (cells > 1) text += "^" + std::to_string(cells);
      if (i > 0) text += " x ";
    }
    return text;
  }

 private:
  /// Some neighboring digits, and the maps that may act on them.
  struct Block {
    enum class Kind : std::uint8_t {
      monomial,  // Cells, each a field element, are permuted, multiplied and cubed.
      binary,    // The same, but cells only trade places by halves: every order is a power of 2.
      affine,
    };

    Kind kind = Kind::monomial;
    std::size_t first = 0;
    std::size_t digits = 0;
    std::size_t cell_digits = 1;
    /// The cells move in bundles of this many.
    std::size_t bundle = 1;
    /// Whether all cells are cubed equally often.
    bool semilinear = true;
    /// The powers of a generator of the field.
    std::vector<caps::Point> powers;
  };

  void add_binary_block(std::size_t first, std::size_t digits, std::size_t cell_digits,
                        Dice& dice) {
    blocks_.push_back({.kind = Block::Kind::binary,
                       .first = first,
                       .digits = digits,
                       .cell_digits = cell_digits,
                       .semilinear = false,
                       .powers = field_powers(static_cast<int>(cell_digits), dice)});
  }

  Block random_block(std::size_t first, std::size_t digits, Dice& dice) const {
    Block block;
    block.first = first;
    block.digits = digits;
    if (dice.one_in(6)) {
      block.kind = Block::Kind::affine;
      return block;
    }
    block.cell_digits = dice.one_in(2) ? 1 : dice.divisor_of(digits);
    const std::size_t cells = digits / block.cell_digits;
    block.bundle = dice.divisor_of(cells);
    if (block.bundle == 1) block.bundle = dice.divisor_of(cells);  // 1 acts just as `cells` does.
    block.semilinear = dice.one_in(2);
    block.powers = field_powers(static_cast<int>(block.cell_digits), dice);
    return block;
  }

  // Tries polynomials until the powers of x reach every element of the field but 0.
  std::vector<caps::Point> field_powers(int digits, Dice& dice) const {
    const caps::Point size = place_value(digits);
    std::vector<caps::Point> powers;
    while (powers.size() + 1 != size) {
      const auto top_power = static_cast<caps::Point>(dice.below(size));
      if (top_power % 3 == 0) continue;
      powers.clear();
      for (caps::Point element = 1; powers.empty() || element != 1;) {
        powers.push_back(element);
        Halves next = space_.split(3 * element % size);
        for (caps::Point i = 0; i < 3 * element / size; ++i)
          next = space_.sum(next, space_.split(top_power));
        element = space_.join(next);
      }
    }
    return powers;
  }

  static void swap_halves(std::vector<std::size_t>& cells, Dice& dice) {
    for (std::size_t half = 1; 2 * half <= cells.size(); half *= 2) {
      for (std::size_t first = 0; first + (2 * half) <= cells.size(); first += 2 * half)
        if (dice.one_in(2))
          for (std::size_t i = first; i < first + half; ++i) std::swap(cells[i], cells[i + half]);
    }
  }

  static std::vector<std::size_t> draw_cell_order(const Block& block, Dice& dice) {
    std::vector<std::size_t> cells(block.digits / block.cell_digits);
    std::iota(cells.begin(), cells.end(), std::size_t{0});
    if (dice.one_in(4)) return cells;
    if (block.kind == Block::Kind::binary) {
      swap_halves(cells, dice);
      return cells;
    }
    std::vector<std::size_t> bundles(cells.size() / block.bundle);
    std::iota(bundles.begin(), bundles.end(), std::size_t{0});
    dice.shuffle(bundles);
    cells.clear();
    for (const std::size_t bundle : bundles) {
      std::vector<std::size_t> members(block.bundle);
      std::iota(members.begin(), members.end(), bundle * block.bundle);
      dice.shuffle(members);
      cells.insert(cells.end(), members.begin(), members.end());
    }
    return cells;
  }

  void draw_monomial(const Block& block, Motion& motion, Dice& dice) const {
    std::size_t cubings = dice.one_in(2) ? 0 : dice.below(block.cell_digits);
    std::size_t digit = block.first;
    for (const std::size_t cell : draw_cell_order(block, dice)) {
      const auto place = place_value(static_cast<int>(block.first + (cell * block.cell_digits)));
      if (!block.semilinear) cubings = dice.below(block.cell_digits);
      std::size_t exponent = dice.below(block.powers.size());
      for (std::size_t i = 0; i < block.cell_digits; ++i) {
        motion.columns[digit++] =
            space_.split(block.powers[exponent % block.powers.size()] * place);
        exponent += place_value(static_cast<int>(cubings));
      }
    }
  }

  void draw_affine(const Block& block, Motion& motion, Dice& dice) const {
    for (std::size_t i = 0; i < 3 * block.digits * block.digits; ++i) {
      Halves& column = motion.columns[block.first + dice.below(block.digits)];
      const Halves other = motion.columns[block.first + dice.below(block.digits)];
      if (dice.one_in(4)) continue;
      column = space_.sum(column, other);  // Doubling a column is invertible too.
    }
    const auto shift = dice.below(place_value(static_cast<int>(block.digits)));
    const auto place = place_value(static_cast<int>(block.first));
    motion.shift = space_.sum(motion.shift, space_.split(static_cast<caps::Point>(shift) * place));
  }

  Space space_;
  std::vector<Block> blocks_;
};

}  // namespace tercet::detail
