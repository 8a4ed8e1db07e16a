// What a picture of a table shows, whatever its deck and rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "tercet/core/board.hpp"
#include "tercet/core/search.hpp"
#include "tercet/core/set_list.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/support/detail/lazy.hpp"

namespace tercet::detail::drawing {

struct Scene {
  Cards cards = {};
  Cards face_down = {};
  /// The first of `claim_count`.
  std::vector<Claim> claims = {};
  std::size_t claim_count = 0;
  std::string_view claim_name = "SET";

  [[nodiscard]] std::size_t longest_claim() const noexcept {
    std::size_t longest = 3;
    for (const Claim& claim : claims) longest = std::max(longest, claim.size());
    return longest;
  }
};

template <class = Lazy>
Scene scene_of(const Board& board) {
  Scene scene{.cards = board};
  for (const Triple set : find_sets(board))
    scene.claims.push_back({board[set.i], board[set.j], board[set.k]});
  scene.claim_count = scene.claims.size();
  return scene;
}

}  // namespace tercet::detail::drawing
