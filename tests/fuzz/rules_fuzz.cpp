// Any text is refused with an Error, or is a game that plays the same with and without the
// optimizer, saves and loads, and gives solutions that replay. It is also tried as a save, a layout
// and a move.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "tercet/rules.hpp"

namespace {

using namespace tercet::rules;

void check(bool holds) {
  if (!holds) std::abort();
}

template <class Call>
void allow_refusal(const Call& call) {
  try {
    call();
  } catch (const tercet::Error& error) {
    check(*error.what() != '\0');
  }
}

void play(std::string_view text) {
  const Rules rules = compile(text);
  Match match(rules, {.seed = 1});
  Match slow(detail::RulesAccess::make(detail::check(text, {}, "")), {.seed = 1});
  for (std::size_t step = 0; step < 6; ++step) {
    const auto moves = match.move_texts();
    check(moves == slow.move_texts());
    if (moves.empty()) break;
    const std::string& move = moves[(step * 7) % moves.size()];
    check(!match.why_not(move));
    match.play(move);
    slow.play(move);
    check(match.view(1) == slow.view(1) && match.events(spectator) == slow.events(spectator));
  }
  try {
    check(load(rules, save(match)).layout() == match.layout());
  } catch (const tercet::FormatError&) {
    std::abort();
  }
  if (const auto move = bot_move(match, 0, Bot::greedy)) check(!match.why_not(move->text));
  const Solution solution = solve(match, {.seconds = 1, .positions = 30});
  for (const std::string& move : solution.moves) match.play(move);
  check((solution.result == Result::won) == (match.outcome() == Outcome::won));
}

// Other programs' layouts come out in our form, which must give the same position.
void lay_out(std::string_view text) {
  static const Rules patience = compile(R"(game "Patience"
    cards { rank: 1..2 written "A 2"; suit: clubs diamonds hearts spades written "C D H S" }
    zone stock: face down
    zone waste
    zone reserve: face down
    zone cell[1..2]
    zone foundation[s in suit]
    zone column[1..2]: fan
    on start { deal 2 from stock to column[1] face down; deal 2 from stock to reserve }
    move turn { deal up to 1 from stock to waste })");
  const Match match(patience, {.seed = 1, .layout = std::string(text)});
  try {
    check(load(patience, save(match)).layout() == match.layout());
  } catch (const tercet::FormatError&) {
    std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Rules host = compile(R"(game "Host"
    cards { rank: 1..3 written "A 2 3"; suit: clubs hearts written "C H" }
    zone stock: face down
    zone column[1..2]: grid 2 by 2
    var n = 0
    move build(cs in choose 1..2 of stock, z in column) { put cs on z })");
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  allow_refusal([&] { play(text); });
  allow_refusal([&] { read_save(text); });
  allow_refusal(
      [&] { Match(host, {.seed = 1, .layout = std::string(text)}).play("build stock@1 1"); });
  allow_refusal([&] { Match(host, {.seed = 1}).play(text); });
  allow_refusal([&] { lay_out(text); });
  return 0;
}
