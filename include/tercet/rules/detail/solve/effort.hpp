// Counts a search's work, and every so often asks whether it may go on.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "tercet/rules/detail/run/machine.hpp"

namespace tercet::rules::detail {

class Effort {
 public:
  struct Spent {};  // Thrown when `keep_going` says no.

  /// `keep_going(positions)` is asked every so often, and at exactly `pause_at` positions.
  Effort(std::uint64_t pause_at, std::function<bool(std::uint64_t)> keep_going)
      : keep_going_(std::move(keep_going)), pause_at_(pause_at) {}

  [[nodiscard]] std::uint64_t positions() const noexcept { return positions_; }

  /// For work that must be finished, as writing out a win.
  void lift_limits() {
    keep_going_ = [](std::uint64_t) { return true; };
  }

  void count_position() {
    if (positions_ == pause_at_ || work_ > work_between_questions) ask();
    ++positions_;
  }

  /// What the machine did since it began. One position of a heavy game can take seconds.
  void count_steps(const Machine& m) {
    work_ += 16 + (limits::steps - m.steps_left);
    if (work_ > 2 * work_between_questions && positions_ != pause_at_) ask();
  }

 private:
  static constexpr std::int64_t work_between_questions = 200'000;

  void ask() {
    work_ = 0;
    if (!keep_going_(positions_)) throw Spent{};
  }

  std::function<bool(std::uint64_t)> keep_going_;
  std::uint64_t pause_at_;
  std::uint64_t positions_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace tercet::rules::detail
