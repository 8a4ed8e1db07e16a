// One game of any variant, for one player or several.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/game/any_card.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/detail/table.hpp"
#include "tercet/game/hint.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/support/random.hpp"

namespace tercet {

inline constexpr std::size_t max_players = 100;
/// Of one player in one game. It bounds the size of a record.
inline constexpr int max_wrong_guesses = 10'000;

struct GameOptions {
  Variant variant = Standard{};
  /// Only the standard game has levels below Expert.
  Level level = Level::expert;
  std::size_t players = 1;
  /// Unset means the variant's own.
  std::optional<std::size_t> table_size = std::nullopt;
  Gaps gaps = Gaps::close_up;
  Dealing dealing = Dealing::when_stuck;
  /// Unset means a fresh one, which Game::options() then holds.
  std::optional<std::uint64_t> seed = std::nullopt;
  /// Which of the seed's decks: the same as game number `game` of a simulation.
  std::uint64_t game = 0;

  friend bool operator==(const GameOptions&, const GameOptions&) = default;
};

struct Player {
  int score = 0;
  int sets_found = 0;
  int wrong_guesses = 0;
  /// Those that were paid for.
  int hints = 0;

  friend bool operator==(const Player&, const Player&) = default;
};

struct Move {
  enum class Kind : std::uint8_t { claim, wrong_guess, deal, hint };

  Kind kind = Kind::deal;
  std::uint8_t player = 0;
  Claim cards = {};

  friend bool operator==(const Move&, const Move&) = default;
};

/// The game's answer to a claim.
struct Verdict {
  bool valid = false;
  int points = 0;
  /// For a wrong guess: the attribute to blame, where there is one, and why in words.
  std::optional<Attribute> failing_attribute = std::nullopt;
  std::string reason = {};

  explicit operator bool() const noexcept { return valid; }
};

namespace detail {

inline void check_claim_size(Variant variant, std::size_t size) {
  if (size != variant.claim_size()) {
    fail<MoveError>(ErrorKind::bad_size, "a claim is " + std::to_string(variant.claim_size()) +
                                             " cards, not " + std::to_string(size));
  }
}

}  // namespace detail

/// A value: a copy plays on by itself. A move that the rules refuse throws MoveError and changes
/// nothing. A wrong guess is a legal move.
class Game {
 public:
  explicit Game(const GameOptions& options = {})
      : options_(seeded(checked(options))),
        table_(options_.variant.deck(options_.seed.value_or(0), options_.game), table_size(),
               options_.level) {
    start();
  }

  /// Plays some or all of the variant's cards, in the order given.
  explicit Game(const Cards& deck, const GameOptions& options = {})
      : options_(checked(options)), table_(deck, table_size(), options_.level) {
    if (options.seed || options.game != 0) detail::fail("give a deck or a seed, not both");
    for (std::size_t i = 0; i < deck.size(); ++i) {
      if (!variant().uses(deck[i])) {
        detail::fail(ErrorKind::bad_card,
                     named(deck[i]) + " is not in the " + std::string(variant().name()) + " deck",
                     {.position = i});
      }
      if (deck.find(deck[i]) != i) {
        detail::fail(ErrorKind::repeated_card, named(deck[i]) + " is in the deck twice",
                     {.position = i});
      }
    }
    start();
  }

  [[nodiscard]] const GameOptions& options() const noexcept { return options_; }
  [[nodiscard]] Variant variant() const noexcept { return options_.variant; }
  [[nodiscard]] std::size_t table_size() const noexcept {
    return options_.table_size.value_or(variant().table_size());
  }
  /// 1 in a variant without levels.
  [[nodiscard]] int multiplier() const noexcept {
    return variant().has_levels() ? multiplier_of(options_.level) : 1;
  }

  [[nodiscard]] const Cards& table() const noexcept { return table_.cards(); }
  /// The table with its gaps. Only Gaps::in_place leaves any, once the deck is empty.
  [[nodiscard]] std::vector<std::optional<AnyCard>> table_with_gaps() const {
    return table_.slots();
  }
  /// The same, under a name that Qt takes for a macro.
  [[nodiscard]] std::vector<std::optional<AnyCard>> slots() const { return table_.slots(); }
  /// Every card of the game, in the order of dealing.
  [[nodiscard]] const Cards& deck() const noexcept { return table_.whole_deck(); }
  [[nodiscard]] std::size_t cards_in_deck() const noexcept { return table_.cards_in_deck(); }
  /// The cards still in the deck, in order of index.
  [[nodiscard]] Cards unseen() const { return table_.unseen(); }
  /// The last valid claim, which Chain links to.
  [[nodiscard]] const Claim& previous() const noexcept { return table_.context().previous; }

  /// In lexicographic order of their positions on the table.
  [[nodiscard]] std::vector<Claim> claims(std::size_t limit = SIZE_MAX) const {
    return variant().find_claims(table(), table_.context(), limit);
  }
  [[nodiscard]] std::size_t count_claims() const {
    return variant().count_claims(table(), table_.context());
  }
  [[nodiscard]] bool has_claim() const { return variant().has_claim(table(), table_.context()); }
  [[nodiscard]] bool can_deal() const {
    return cards_in_deck() > 0 && (options_.dealing == Dealing::any_time || !has_claim());
  }
  [[nodiscard]] bool is_over() const { return cards_in_deck() == 0 && !has_claim(); }

  [[nodiscard]] std::span<const Player> players() const noexcept { return players_; }
  /// All who share the top score, once the game is over.
  [[nodiscard]] std::vector<std::size_t> winners() const {
    std::vector<std::size_t> winners;
    if (!is_over()) return winners;
    int top = players_.front().score;
    for (const Player& player : players_) top = std::max(top, player.score);
    for (std::size_t player = 0; player < players_.size(); ++player)
      if (players_[player].score == top) winners.push_back(player);
    return winners;
  }
  [[nodiscard]] std::span<const Move> moves() const noexcept { return moves_; }

  /// What claim() would answer.
  [[nodiscard]] Verdict check(const Claim& cards) const {
    check_cards(cards);
    auto fault = detail::VariantAccess::judge(variant(), cards, table_.context());
    if (!fault) return {.valid = true, .points = detail::claim_points * multiplier()};
    return {.failing_attribute = fault->attribute, .reason = std::move(fault->reason)};
  }

  /// Takes the cards, in any order, if they are a claim; otherwise counts a wrong guess.
  Verdict claim(const Claim& cards, std::size_t player = 0) {
    Player& claimant = player_at(player);
    if (is_over()) refuse("the game is over");
    Verdict verdict = check(cards);
    if (!verdict && claimant.wrong_guesses == max_wrong_guesses)
      refuse("a player may make at most " + std::to_string(max_wrong_guesses) + " wrong guesses");
    log(verdict ? Move::Kind::claim : Move::Kind::wrong_guess, player, cards);
    ++(verdict ? claimant.sets_found : claimant.wrong_guesses);
    if (!verdict) return verdict;
    claimant.score += verdict.points;
    table_.take(cards, options_.gaps);
    hints_given_ = 0;
    deal_if_automatic();
    return verdict;
  }

  /// Three more cards, or what is left.
  void deal() {
    if (cards_in_deck() == 0) refuse("the deck is empty");
    if (!can_deal()) refuse("more cards are dealt only when there is nothing to claim");
    log(Move::Kind::deal, 0);
    table_.deal();
  }

  /// What hint() would take now: 0 with no claim on the table, or with nothing more to tell.
  [[nodiscard]] int hint_cost() const {
    if (hints_given_ == detail::most_hints(variant()) || !has_claim()) return 0;
    return variant().has_levels() ? (hints_given_ + 1) * multiplier() : 1;
  }

  /// The hints since the last valid claim, which are all about one claim. Their costs read 0.
  [[nodiscard]] std::vector<Hint> hints() const {
    std::vector<Hint> given;
    for (int step = 1; step <= hints_given_; ++step)
      given.push_back(detail::hint_about(hinted_, step, variant(), options_.level));
    return given;
  }

  /// The next hint, or the last one again for free.
  Hint hint(std::size_t player = 0) {
    Player& asker = player_at(player);
    if (!has_claim()) return {};
    const int cost = hint_cost();
    if (cost > 0) {
      if (hints_given_ == 0) hinted_ = claims(1).front();
      log(Move::Kind::hint, player);
      ++hints_given_;
      ++asker.hints;
      asker.score -= cost;
    }
    Hint given = detail::hint_about(hinted_, hints_given_, variant(), options_.level);
    given.cost = cost;
    return given;
  }

  /// Takes back the last of moves(), whatever its kind.
  void undo() {
    if (moves_.empty()) refuse("there is no move to undo");
    Game earlier = options_.seed ? Game(options_) : Game(deck(), options_);
    for (const Move& move : moves().first(moves_.size() - 1)) earlier.apply(move);
    *this = std::move(earlier);
  }

  /// Makes a move from another game's moves(). It is refused unless it turns out as its kind says.
  void apply(const Move& move) {
    if (move.kind == Move::Kind::deal) {
      deal();
    } else if (move.kind == Move::Kind::hint) {
      if (hint_cost() == 0) refuse("there is no hint to give");
      hint(move.player);
    } else {
      const bool valid = move.kind == Move::Kind::claim;
      if (check(move.cards).valid != valid)
        refuse("the claim" + detail::spaced_codes(move.cards) +
               (valid ? " is wrong" : " is right"));
      claim(move.cards, move.player);
    }
  }

  /// A copy whose unseen cards are in a new order, which does not depend on the order here. So a
  /// rollout on it cannot see the future. It is a game of a given deck, with no seed.
  [[nodiscard]] Game reshuffled(Random& random) const {
    Game copy = *this;
    copy.options_.seed.reset();
    copy.options_.game = 0;
    copy.table_.reshuffle(random);
    return copy;
  }
  /// The same, by order number `game` of a seed. Unset means a fresh one.
  [[nodiscard]] Game reshuffled(std::optional<std::uint64_t> seed = std::nullopt,
                                std::uint64_t game = 0) const {
    Random random(seed ? *seed : fresh_seed(), game, Stream::sample);
    return reshuffled(random);
  }

  friend bool operator==(const Game& a, const Game& b) {
    return a.options_ == b.options_ && a.deck() == b.deck() && a.moves_ == b.moves_;
  }

 private:
  [[noreturn]] static void refuse(const std::string& why) { detail::fail<MoveError>(why); }
  static std::string named(AnyCard card) { return "card " + std::to_string(card.code()); }

  static GameOptions checked(GameOptions options) {
    options.table_size = detail::checked_table_size(options.variant, options.table_size);
    if (options.players < 1 || options.players > max_players) {
      detail::fail("players is " + std::to_string(options.players) + "; give 1 to " +
                   std::to_string(max_players));
    }
    if (options.level != Level::expert && !options.variant.has_levels())
      detail::fail("only the standard game has levels, not " + std::string(options.variant.name()));
    return options;
  }

  static GameOptions seeded(GameOptions options) {
    if (!options.seed) options.seed = fresh_seed();
    return options;
  }

  void start() {
    players_.resize(options_.players);
    deal_if_automatic();
  }

  void deal_if_automatic() {
    while (options_.dealing == Dealing::automatic && can_deal()) table_.deal();
  }

  void log(Move::Kind kind, std::size_t player, const Claim& cards = {}) {
    moves_.push_back({.kind = kind, .player = static_cast<std::uint8_t>(player), .cards = cards});
  }

  Player& player_at(std::size_t player) {
    if (player >= players_.size()) {
      refuse("there is no player " + std::to_string(player) + ": they run from 0 to " +
             std::to_string(players_.size() - 1));
    }
    return players_[player];
  }

  void check_cards(const Claim& cards) const {
    detail::check_claim_size(variant(), cards.size());
    for (std::size_t i = 0; i < cards.size(); ++i) {
      const AnyCard card = cards[i];
      if (cards.find(card) != i) {
        detail::fail<MoveError>(ErrorKind::repeated_card, named(card) + " is in the claim twice",
                                {.position = i});
      }
      if (!table().contains(card) && !(variant().reuses_previous() && previous().contains(card))) {
        detail::fail<MoveError>(ErrorKind::illegal_move, named(card) + " is not on the table",
                                {.position = i});
      }
    }
  }

  GameOptions options_;
  detail::GameTable table_;
  std::vector<Player> players_;
  std::vector<Move> moves_;
  Claim hinted_;
  int hints_given_ = 0;
};

}  // namespace tercet
