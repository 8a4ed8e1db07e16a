// A game as text that replays exactly. The format is in docs/games.md.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/game/built_in_variants.hpp"
#include "tercet/game/card_list.hpp"
#include "tercet/game/game.hpp"
#include "tercet/game/settings.hpp"
#include "tercet/game/variant.hpp"
#include "tercet/support/detail/lazy.hpp"
#include "tercet/support/detail/text/lines.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"
#include "tercet/support/detail/text/utf8_text.hpp"
#include "tercet/support/detail/text/worded.hpp"
#include "tercet/support/error.hpp"

namespace tercet {

/// The newest version. A record is written in the oldest that holds it.
inline constexpr int record_version = 3;

namespace detail {

inline constexpr std::array<std::string_view, 5> move_names{"claim", "wrong-guess", "deal", "hint",
                                                            "turn"};

/// Version 1 has no way or goal, and its codes are those of SET. Version 2 has no digest.
inline int oldest_version(const GameOptions& options) noexcept {
  if (!options.variant.digest().empty()) return 3;
  return options.way == Way::normal && !options.goal && options.variant.card_deck().has_sets() ? 1
                                                                                               : 2;
}

/// The last line. It shows that the record is whole, and that its replay came out the same.
inline std::string record_ending(const Game& game) {
  std::string ending = "end " + std::to_string(game.moves().size());
  for (const Player& player : game.players())
    ending.append(" ").append(std::to_string(player.score));
  return ending;
}

/// Reads a record word by word.
template <class = Lazy>
class RecordReader {
 public:
  Game read(std::string_view bytes, std::optional<Variant> own) {
#if defined(TERCET_DETAIL_EXCEPTIONS)
    try {
      return read_game(bytes, own);
    } catch (const ParseError& error) {
      fail<FormatError>(error.kind(), std::string("game record, ") + error.what(), error.place());
    } catch (const Error& error) {
      const ErrorKind kind = error.kind();
      const bool whole = kind == ErrorKind::wrong_file || kind == ErrorKind::newer_version;
      fail<FormatError>(whole ? kind : ErrorKind::damaged,
                        worded("game record, line {}: {}", line_, error.what()), {.line = line_});
    }
#else
    return read_game(bytes, own);
#endif
  }

 private:
  Game read_game(std::string_view bytes, std::optional<Variant> own) {
    const std::string text = utf8_text(bytes);
    lines_ = {text};
    if (next_line() != "tercet-game")
      fail(ErrorKind::wrong_file, "it does not start with 'tercet-game'");
    const int format = number<int>();
    if (format < 1 || format > record_version) {
      fail(format > record_version ? ErrorKind::newer_version : ErrorKind::damaged,
           worded("its version is {}, but this release reads versions 1 to {}", format,
                  record_version));
    }
    Game game = read_start(own, format);
    std::string_view name;
    while ((name = next_line()) != "end") game.apply(read_move(name));
    read_ending(game);
    return game;
  }

  Game read_start(std::optional<Variant> own, int format) {
    GameOptions options;
    const std::string_view name = field("variant").word();
    options.variant = format >= 3 ? tabulated(name, own) : typed(name, own);
    options.level = level_named(field("level").word());
    options.players = field("players").template number<std::size_t>();
    options.table_size = field("table-size").template number<std::size_t>();
    options.gaps = gaps_named(field("gaps").word());
    options.dealing = dealing_named(field("dealing").word());
    if (format >= 2) {
      options.way = way_named(field("way").word());
      if (field("goal").has_word()) options.goal = number<std::size_t>();
    }
    deck_ = options.variant.card_deck();
    if (format < oldest_version(options))
      fail(worded("in version 1, {} is a variant of one's own, which must be given", name));
    if (field("seed").has_word()) {
      options.seed = number<std::uint64_t>();
      options.game = number<std::uint64_t>();
    }
    const auto deck = field("deck").template cards<Cards>();
    Game game = options.seed ? Game(options) : Game(deck, options);
    if (game.deck() != deck) fail("this is not the deck that the seed gives");
    return game;
  }

  static Variant typed(std::string_view name, std::optional<Variant> own) {
    return own && own->name() == name && own->digest().empty() ? *own : variant_named(name);
  }

  Variant tabulated(std::string_view name, std::optional<Variant> own) {
    const std::string_view digest = field("claims").word();
    if (!own || own->name() != name) {
      fail(ErrorKind::wrong_file,
           worded("{} is a variant of one's own, which must be given", quote(name)));
    }
    if (own->digest() != digest) {
      fail(ErrorKind::wrong_file,
           worded("it was played with other claims than those of the {} given", quote(name)));
    }
    return *own;
  }

  Move read_move(std::string_view name) {
    Move move{.kind = static_cast<Move::Kind>(choice_named(name, "the move", move_names))};
    if (move.kind == Move::Kind::deal) return move;
    move.player = number<std::uint8_t>();
    if (move.kind != Move::Kind::hint) move.cards = cards<Claim>();
    return move;
  }

  void read_ending(const Game& game) {
    std::string ending = "end";
    while (has_word()) ending.append(" ").append(word());
    if (ending != record_ending(game))
      fail(worded("the moves lead to {}, not {}", quote(record_ending(game)), quote(ending)));
    if (!trimmed(lines_.rest).empty()) fail("text follows the end");
  }

  /// Moves to the next line that has a word, and gives that word.
  std::string_view next_line() {
    if (has_word()) fail(quote(word()) + " is one word too many");
    while (!has_word()) {
      if (!lines_.more()) fail("it stops before its 'end' line");
      line_ = lines_.line;
      rest_ = lines_.take_line().text;
    }
    return word();
  }

  RecordReader& field(std::string_view key) {
    const std::string_view found = next_line();
    if (found != key) fail(worded("expected {}, not {}", quote(key), quote(found)));
    return *this;
  }

  /// A search by the library for each letter would take longer than the replay.
  static bool is_blank(char letter) noexcept {
    return letter <= ' ' && (letter == ' ' || blanks.find(letter) != std::string_view::npos);
  }

  bool has_word() {
    while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
    return !rest_.empty();
  }

  std::string_view word() {
    if (!has_word()) fail("the line stops too soon");
    std::size_t length = 1;
    while (length < rest_.size() && !is_blank(rest_[length])) ++length;
    const std::string_view found = rest_.substr(0, length);
    rest_.remove_prefix(found.size());
    return found;
  }

  template <std::integral Number>
  Number number() {
    const std::string_view digits = word();
    const auto value = parse_integer<Number>(digits);
    if (!value) fail(quote(digits) + " is not a number that fits here");
    return *value;
  }

  template <class List>
  List cards() {
    List list;
    while (has_word()) list.push_back(AnyCard::from_code(number<int>(), deck_));
    return list;
  }

  Deck deck_;
  TextCursor lines_;
  std::string_view rest_;
  std::size_t line_ = 1;
};

}  // namespace detail

inline std::string write_record(const Game& game) {
  const GameOptions& options = game.options();
  std::string text;
  const auto line = [&](std::string_view key, std::string_view value) {
    text.append(key).append(value.empty() ? "" : " ").append(value).append("\n");
  };
  const int format = detail::oldest_version(options);
  line("tercet-game", std::to_string(format));
  line("variant", options.variant.name());
  if (format >= 3) line("claims", options.variant.digest());
  line("level", name_of(options.level));
  line("players", std::to_string(options.players));
  line("table-size", std::to_string(game.table_size()));
  line("gaps", name_of(options.gaps));
  line("dealing", name_of(options.dealing));
  if (format >= 2) {
    line("way", name_of(options.way));
    line("goal", options.goal ? std::to_string(*options.goal) : "");
  }
  line("seed",
       options.seed ? std::to_string(*options.seed) + " " + std::to_string(options.game) : "");
  line("deck" + detail::spaced_codes(game.deck()), "");
  for (const Move& move : game.moves()) {
    const bool has_player = move.kind != Move::Kind::deal;
    line(detail::move_names.at(static_cast<std::size_t>(move.kind)),
         has_player ? std::to_string(move.player) + detail::spaced_codes(move.cards) : "");
  }
  line(detail::record_ending(game), "");
  return text;
}

/// Replays a record under the rules; FormatError if it is damaged or from a newer release. A game
/// of one's own variant needs that variant as `own`.
template <class Lazy = detail::Lazy>
Game read_record(std::string_view text, std::optional<Variant> own = std::nullopt) {
  return detail::RecordReader<Lazy>().read(text, own);
}

}  // namespace tercet
