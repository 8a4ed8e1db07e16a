// One game of any variant, for one player or several.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tercet/core/card.hpp"
#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/detail/found_claims.hpp"
#include "tercet/game/detail/position_key.hpp"
#include "tercet/game/detail/refusal.hpp"
#include "tercet/game/detail/table.hpp"
#include "tercet/game/detail/trail.hpp"
#include "tercet/game/game_options.hpp"
#include "tercet/game/hint.hpp"
#include "tercet/game/move.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/error.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/support/random.hpp"

namespace tercet {

/// Of one player in one game. It bounds the size of a record.
inline constexpr int max_wrong_guesses = 10'000;

/// A value: a copy plays on by itself. A move that the rules refuse throws MoveError and changes
/// nothing. A wrong guess is a legal move.
class Game {
 public:
  explicit Game(const GameOptions& options = {})
      : options_(seeded(detail::checked_options(options))),
        table_(options_.variant.deck(options_.seed.value_or(0), options_.game), table_size(),
               options_.level) {
    start();
  }

  /// Plays some or all of the variant's cards, in the order given.
  explicit Game(const Cards& deck, const GameOptions& options = {})
      : options_(detail::checked_options(options)), table_(deck, table_size(), options_.level) {
    if (options.seed || options.game != 0) detail::fail("give a deck or a seed, not both");
    detail::check_deck(variant(), deck);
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
  /// The table with its gaps. Only Gaps::in_place leaves any: once the deck is empty, and in
  /// Way::memory also where extra cards were dealt.
  [[nodiscard]] std::vector<std::optional<AnyCard>> table_with_gaps() const {
    return table_.with_gaps();
  }
  /// Every card of the game, in the order of dealing.
  [[nodiscard]] const Cards& deck() const noexcept { return table_.whole_deck(); }
  [[nodiscard]] std::size_t cards_in_deck() const noexcept { return table_.cards_in_deck(); }
  /// The cards still in the deck, in order of index.
  [[nodiscard]] Cards unseen() const { return table_.unseen(); }
  /// The last claim that was taken, which a chain links to.
  [[nodiscard]] const Claim& previous() const noexcept { return table_.context().previous; }
  /// In Way::find_all, the claims that have been found on this table.
  [[nodiscard]] std::span<const Claim> found() const noexcept { return found_.in_order(); }
  /// In Way::memory, the cards that have been turned since the last claim, right or wrong.
  [[nodiscard]] const Claim& face_up() const noexcept { return face_up_; }

  /// In lexicographic order of their positions on the table. Those of found() are left out.
  [[nodiscard]] std::vector<Claim> claims(std::size_t limit = SIZE_MAX) const {
    if (found().empty()) return variant().find_claims(table(), table_.context(), limit);
    std::vector<Claim> left;
    const std::size_t enough = std::max(limit, limit + found_.size());
    for (const Claim& claim : variant().find_claims(table(), table_.context(), enough))
      if (left.size() < limit && !found_.contains(claim)) left.push_back(claim);
    return left;
  }
  [[nodiscard]] std::size_t count_claims() const {
    return variant().count_claims(table(), table_.context()) - found_.size();
  }
  [[nodiscard]] bool has_claim() const {
    const detail::ClaimSink one_more{.limit = found_.size() + 1};
    return detail::VariantAccess::find(variant(), table(), table_.context(), one_more) >
           found_.size();
  }
  [[nodiscard]] bool can_deal() const {
    if (cards_in_deck() == 0 || has_reached_goal()) return false;
    return (options_.dealing == Dealing::any_time && has_room()) || !has_claim();
  }
  [[nodiscard]] bool is_over() const {
    return has_reached_goal() || (cards_in_deck() == 0 && !has_claim());
  }
  /// What is true of this table when it holds no claim, such as "No SET here".
  [[nodiscard]] std::string no_claim_text() const {
    return detail::no_claim_text(variant(), table_.context());
  }

  /// Whether hints and reasons use the words that match color-blind cards. It is no part of the
  /// game's record.
  [[nodiscard]] bool color_blind() const noexcept { return table_.context().color_blind; }
  void set_color_blind(bool color_blind) noexcept { table_.set_color_blind(color_blind); }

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

  /// A hash of the position: all that decides which claims can follow, and so not the scores, the
  /// hints or the way here. It may differ between releases.
  template <class = detail::Lazy>
  [[nodiscard]] std::uint64_t key() const {
    return detail::position_key(*this, options_.goal ? *options_.goal - claims_made_ : SIZE_MAX);
  }

  /// What claim() would answer.
  [[nodiscard]] Verdict check(const Claim& cards) const {
    detail::fail_if(refusal_of_cards(cards));
    auto fault = detail::VariantAccess::judge(variant(), cards, table_.context());
    if (!fault) return {.valid = true, .points = variant().points_for(cards) * multiplier()};
    return {.failing_attribute = fault->attribute, .reason = std::move(fault->reason)};
  }

  /// Why claim() would refuse, if it would. A program without exceptions asks this first.
  template <class = detail::Lazy>
  [[nodiscard]] std::optional<std::string> why_not(const Claim& cards,
                                                   std::size_t player = 0) const {
    if (const Refusal refusal = refusal_of_move_by(player)) return refusal->what();
    if (const Refusal refusal = refusal_of_cards(cards)) return refusal->what();
    if (check(cards).valid) return std::nullopt;
    if (const Refusal refusal = refusal_of_wrong_guess_by(player)) return refusal->what();
    return std::nullopt;
  }
  /// The same for turn().
  template <class = detail::Lazy>
  [[nodiscard]] std::optional<std::string> why_not_turn(std::size_t slot,
                                                        std::size_t player = 0) const {
    const auto cards = table_.with_gaps();
    if (const Refusal refusal = refusal_of_slot(cards, slot)) return refusal->what();
    if (const Refusal refusal = refusal_of_turn(*cards[slot], player)) return refusal->what();
    return std::nullopt;
  }

  /// Takes the cards, in any order, if they are a claim; otherwise counts a wrong guess.
  Verdict claim(const Claim& given, std::size_t player = 0) {
    // A copy, since `given` may be this game's own face_up(), which is about to change.
    const Claim cards = given;
    detail::fail_if(refusal_of_move_by(player));
    Player& claimant = players_[player];
    Verdict verdict = check(cards);
    if (!verdict) detail::fail_if(refusal_of_wrong_guess_by(player));
    log(verdict ? Move::Kind::claim : Move::Kind::wrong_guess, player, cards);
    ++(verdict ? claimant.sets_found : claimant.wrong_guesses);
    face_up_.clear();
    if (!verdict) return verdict;
    claimant.score += verdict.points;
    take(cards);
    hints_given_ = 0;
    deal_if_automatic();
    return verdict;
  }

  /// Three more cards, or what is left.
  void deal() {
    if (cards_in_deck() == 0) refuse("the deck is empty");
    if (has_reached_goal()) refuse("the game is over");
    if (!can_deal()) {
      if (options_.dealing == Dealing::any_time)
        refuse("a table of {} holds at most {} cards", variant().name(), variant().largest_table());
      refuse("more cards are dealt only when there is nothing to claim");
    }
    log(Move::Kind::deal, 0);
    table_.deal();
  }

  /// In Way::memory, turns up the card at a place of table_with_gaps(). The next claim must hold
  /// it.
  AnyCard turn(std::size_t slot, std::size_t player = 0) {
    const auto cards = table_.with_gaps();
    detail::fail_if(refusal_of_slot(cards, slot));
    turn_up(*cards[slot], player);
    return *cards[slot];
  }

  /// What hint() would take now: 0 with no claim on the table, or with nothing more to tell.
  [[nodiscard]] int hint_cost() const {
    // Hints stop one card short of a whole claim.
    if (hints_given_ + 1 == hinted_.size() || has_reached_goal() || !has_claim()) return 0;
    return variant().has_levels() ? static_cast<int>(hints_given_ + 1) * multiplier() : 1;
  }

  /// The hints since the last valid claim, which are all about one claim. Their costs read 0.
  [[nodiscard]] std::vector<Hint> hints() const {
    std::vector<Hint> given;
    for (std::size_t step = 1; step <= hints_given_; ++step)
      given.push_back(detail::hint_about(hinted_, step, variant(), table_.context()));
    return given;
  }

  /// The next hint, or the last one again for free.
  Hint hint(std::size_t player = 0) {
    detail::fail_if(refusal_of_player(player));
    Player& asker = players_[player];
    if (!has_claim()) return {.text = no_claim_text()};
    if (has_reached_goal()) return {.text = "The game is over"};
    const int cost = hint_cost();
    if (cost > 0) {
      log(Move::Kind::hint, player);
      if (hints_given_ == 0) hinted_ = claims(1).front();
      ++hints_given_;
      ++asker.hints;
      asker.score -= cost;
    }
    Hint given = detail::hint_about(hinted_, hints_given_, variant(), table_.context());
    given.cost = cost;
    return given;
  }

  /// This game before its first move.
  [[nodiscard]] Game restarted() const {
    Game fresh = options_.seed ? Game(options_) : Game(deck(), options_);
    fresh.set_color_blind(color_blind());
    return fresh;
  }

  /// Takes back the last of moves(), whatever its kind.
  void undo() {
    if (moves_.empty()) refuse("there is no move to undo");
    const Move& move = moves_.back();
    Before before;
    trail_.restore(&before);
    if (move.kind == Move::Kind::claim || move.kind == Move::Kind::deal) table_.restore(trail_);
    if (move.kind == Move::Kind::claim) {
      --claims_made_;
      if (options_.way == Way::find_all) found_.undo(before.found);
    }
    players_[move.player] = before.player;
    face_up_ = before.face_up;
    hinted_ = before.hinted;
    hints_given_ = before.hints_given;
    moves_.pop_back();
  }

  /// Makes a move from another game's moves(). It is refused unless it turns out as its kind says.
  void apply(const Move& move) {
    if (move.kind == Move::Kind::deal) {
      deal();
    } else if (move.kind == Move::Kind::hint) {
      if (hint_cost() == 0) refuse("there is no hint to give");
      hint(move.player);
    } else if (move.kind == Move::Kind::turn) {
      if (move.cards.size() != 1) refuse("one card is turned at a time");
      turn_up(move.cards[0], move.player);
    } else {
      const bool valid = move.kind == Move::Kind::claim;
      if (check(move.cards).valid != valid)
        refuse("the claim{} is {}", detail::spaced_codes(move.cards), valid ? "wrong" : "right");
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
  using Refusal = detail::Refusal;

  /// What a move may change, apart from the table.
  struct Before {
    Player player;
    Claim face_up;
    Claim hinted;
    std::size_t hints_given = 0;
    std::size_t found = 0;
  };

  template <class... Values>
  static Refusal illegal(const char* pattern, const Values&... values) {
    return detail::refusal(ErrorKind::illegal_move, {}, pattern, {values...});
  }
  template <class... Values>
  static void refuse(const char* pattern, const Values&... values) {
    detail::fail_if(illegal(pattern, values...));
  }

  static GameOptions seeded(GameOptions options) {
    if (!options.seed) options.seed = fresh_seed();
    return options;
  }

  [[nodiscard]] bool has_reached_goal() const noexcept { return options_.goal == claims_made_; }
  [[nodiscard]] bool has_room() const noexcept {
    return table().size() + std::min(detail::extra_cards, cards_in_deck()) <=
           variant().largest_table();
  }

  void take(const Claim& cards) {
    ++claims_made_;
    if (options_.way == Way::memory) return table_.take_and_move_nothing(cards);
    if (options_.way != Way::find_all) {
      table_.take(cards, options_.gaps);
      if (options_.way == Way::shuffle) table_.shuffle();
      return;
    }
    found_.add(cards);
    if (has_claim()) return;
    found_.start_new_table();
    table_.replace();
  }

  void turn_up(AnyCard card, std::size_t player) {
    detail::fail_if(refusal_of_turn(card, player));
    log(Move::Kind::turn, player, {card});
    face_up_.push_back(card);
  }

  void start() {
    players_ = std::vector<Player>(options_.players);
    deal_if_automatic();
  }

  void deal_if_automatic() {
    while (options_.dealing == Dealing::automatic && can_deal()) table_.deal();
  }

  /// Before the move changes anything.
  void log(Move::Kind kind, std::size_t player, const Claim& cards = {}) {
    if (kind == Move::Kind::claim || kind == Move::Kind::deal) table_.save(trail_);
    const Before before{players_[player], face_up_, hinted_, hints_given_, found_.size()};
    trail_.save(&before);
    moves_.push_back({.kind = kind, .player = static_cast<std::uint8_t>(player), .cards = cards});
  }

  [[nodiscard]] Refusal refusal_of_player(std::size_t player) const {
    if (player < players_.size()) return {};
    return illegal("there is no player {}: they run from 0 to {}", player, players_.size() - 1);
  }

  [[nodiscard]] Refusal refusal_of_move_by(std::size_t player) const {
    if (Refusal refusal = refusal_of_player(player)) return refusal;
    return is_over() ? illegal("the game is over") : Refusal{};
  }

  [[nodiscard]] Refusal refusal_of_wrong_guess_by(std::size_t player) const {
    if (players_[player].wrong_guesses < max_wrong_guesses) return {};
    return illegal("a player may make at most {} wrong guesses", max_wrong_guesses);
  }

  static Refusal refusal_of_slot(std::span<const std::optional<AnyCard>> cards, std::size_t slot) {
    if (slot < cards.size() && cards[slot]) return {};
    return illegal("there is no card in slot {}", slot);
  }

  [[nodiscard]] Refusal refusal_of_turn(AnyCard card, std::size_t player) const {
    if (options_.way != Way::memory) return illegal("cards are turned only in a game of memory");
    if (Refusal refusal = refusal_of_move_by(player)) return refusal;
    if (!table().contains(card)) return illegal("card {} is not on the table", card.code());
    if (face_up_.contains(card)) return illegal("card {} is face up already", card.code());
    if (face_up_.size() + (previous().empty() ? 0 : variant().links()) == variant().claim_size())
      return illegal("no more cards may be turned until these are claimed");
    return {};
  }

  [[nodiscard]] Refusal refusal_of_cards(const Claim& cards) const {
    if (Refusal refusal = detail::refusal_of_size(variant(), cards.size())) return refusal;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      const AnyCard card = cards[i];
      if (card.deck() != variant().card_deck())
        return MoveError(ErrorKind::bad_card, detail::not_in_deck(variant(), card),
                         {.position = i});
      if (cards.find(card) != i) {
        return detail::refusal(ErrorKind::repeated_card, {.position = i},
                               "card {} is in the claim twice", {card.code()});
      }
      if (!table().contains(card) && !(variant().reuses_previous() && previous().contains(card))) {
        return detail::refusal(ErrorKind::illegal_move, {.position = i},
                               "card {} is not on the table", {card.code()});
      }
    }
    for (const AnyCard card : face_up_)
      if (!cards.contains(card))
        return illegal("card {} is face up, so the claim must hold it", card.code());
    if (!found().empty() && found_.contains(cards))
      return illegal("that one has been found already");
    return {};
  }

  GameOptions options_;
  detail::GameTable table_;
  std::vector<Player> players_;
  std::vector<Move> moves_;
  detail::Trail trail_;
  detail::FoundClaims found_;
  Claim face_up_;
  Claim hinted_;
  std::size_t hints_given_ = 0;
  std::size_t claims_made_ = 0;
};

}  // namespace tercet

template <std::same_as<tercet::Game> Game>
struct std::hash<Game> {
  std::size_t operator()(const Game& game) const { return static_cast<std::size_t>(game.key()); }
};
