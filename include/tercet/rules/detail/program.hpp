// A compiled rule file: everything about a game that stays the same through a match.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/rules/detail/node.hpp"
#include "tercet/rules/detail/source.hpp"
#include "tercet/rules/info.hpp"
#include "tercet/rules/limits.hpp"

namespace tercet::rules::detail {

using ZoneSet = std::bitset<limits::zones>;
using CardSet = std::bitset<limits::cards + 1>;

/// The variables that every match has, by address.
enum Address : std::uint8_t {
  outcome_at,
  winners_at,
  player_at,
  next_player_at,
  phase_at,
  outer_phase_at,
  turn_at,
  draws_at,
  first_free_address
};

/// A position: the variables, then the bytes that Shelves lays out.
using State = Array<int>;

/// Byte offsets of a state's arrays. A zone is a list linked downward from its top card, so that
/// moving a card changes a few bytes. Each array is a whole number of 8-byte words.
struct Shelves {
  int below = 0;    // For each card: the card under it.
  int zone = 0;     // For each card.
  int face_up = 0;  // For each card.
  int cell = 0;     // For each card, in games with a grid.
  int top = 0;      // For each zone.
  int size = 0;     // For each zone.
  int end = 0;
};

struct Field {
  std::string name;
  Type type;
  Array<int> values;   // For each card.
  int address = 0;     // If rules change it: where card 0 would be.
  Array<int> choices;  // Of an attribute: its values, in the order declared.
};

/// Who may know something: bit p for player p, and bit 0 for a spectator.
inline constexpr unsigned everyone = ~0U;

constexpr bool includes(unsigned audience, int viewer) noexcept {
  return viewer == all_seeing || (audience >> viewer & 1U) != 0;
}

/// A zone or variable, or a run of them with a key or two each.
struct Family {
  std::string name;
  Type type;
  int first = 0;  // Zone or address.
  Type key_type;
  Array<int> keys;
  bool keyed = false;
  bool is_variable = false;
  Place place;
  Type second_key_type;       // An effect, unless it has two keys.
  Array<int> second_keys;     // For each member.
  Array<unsigned> audiences;  // For each member of a variable that not everyone sees.
  bool unlisted = false;

  [[nodiscard]] int size() const { return keyed ? keys.count() : 1; }
  [[nodiscard]] bool has_two_keys() const { return second_key_type != effect_type; }
  [[nodiscard]] unsigned audience(int member) const {
    return audiences.empty() ? everyone : audiences[member];
  }
  [[nodiscard]] bool shows(int viewer, int member) const {
    return includes(audience(member), viewer);
  }
};

struct Phase {
  int name = 0;
  int loop = 0;  // The word that names its loop, or 0 for a phase of the turn.
  int next = 0;  // Where `end phase` leads; 0 ends the turn.
};

/// One `require`, or part of one, applied to all the candidates for a parameter at once.
struct Sieve {
  enum Method : std::uint8_t {
    has_partner,
    table,
    table_by_top,
    table_by_pile,
    visible,
    empty,
    differs,
    general
  };
  Method method = general;
  const Node* test = nullptr;
  const Node* other = nullptr;  // The operand that is the same for every candidate.
  int own_stride = 1;
  int other_stride = 0;
  /// For `has_partner`, where `other` is the next parameter's zones: the cards that could go with
  /// each top card.
  Array<CardSet> partners = {};
};

struct Parameter {
  std::string name;
  int slot = 0;
  const Node* source = nullptr;
  const Node* fast_source = nullptr;
  Array<Sieve> sieves;
  int cost = 1;  // Steps for each candidate.
};

struct MoveRule {
  int rule = 0;
  int name = 0;
  int player_slot = 0;
  bool secret = false;  // Only its player reads its values.
  Array<Parameter> parameters;
  Array<int> phases;
  const Node* condition = nullptr;  // As written, for reasons and as the slow path.
  bool planned = false;             // Whether the gates and sieves are there.
  Nodes gates;                      // The requires that name no parameter.
  const Node* effects = nullptr;
  const Node* otherwise = nullptr;
  const Node* prefer = nullptr;
  const Node* safe = nullptr;
  const Node* skip = nullptr;
  bool free = false;  // The file says that it can wait until another move needs it.
};

enum class Signal : std::uint8_t {
  match_starts,
  match_ends,
  turn_starts,
  turn_ends,
  phase_starts,
  phase_ends,
  card_enters,
  card_leaves,
  card_used,
  zone_used,
  action,
  message,
  variable_changes,
  rule_fired
};
inline constexpr std::size_t signal_count = 14;

struct Trigger {
  int rule = 0;
  Signal signal = Signal::match_starts;
  int subject = -1;  // The phase, action, message, variable or rule; -1 for any.
  const Node* zones = nullptr;
  ZoneSet zone_set;
  int subject_slot = 0;
  int detail_slot = 0;  // The zone, or the variable's key.
  Array<int> owners;    // The cards whose own rule it is.
  int owner_slot = 0;   // The subject's slot, if the event must be about the owner.
  const Node* condition = nullptr;
  const Node* written_condition = nullptr;  // With no tables, so that it tells what it reads.
  const Node* effects = nullptr;
  const Node* otherwise = nullptr;
};

struct Ending {
  int rule = 0;
  Outcome outcome = Outcome::ended;
  int player_slot = -1;
  const Node* condition = nullptr;
};

/// A `show` line.
struct Caption {
  int family = -1;  // -1 for the phase.
  int key_slot = 0;
  const Node* condition = nullptr;
  const Node* text = nullptr;
};

/// What the rules can tell apart. The solver treats the rest as one position.
struct Symmetry {
  Array<int> zone_class;  // Interchangeable zones share one.
  ZoneSet sinks;          // Only their size and their top card's fields are ever read.
  Array<int> card_class;  // Cards that look the same on top of a sink share one.
  Array<int> alike;       // Cards that no rule tells apart share one. Empty if there are none.
  Array<int> live_addresses;
};

/// Zones in which, the file says, it does not matter which face-up card another lies on.
struct Looseness {
  ZoneSet zones;
  const Node* condition = nullptr;  // Of the position that a search starts from.
};

struct Program {
  Source source;
  std::uint64_t fingerprint = 0;
  std::string name;
  Array<OptionInfo> options;
  std::vector<std::string> help;
  int players = 1;
  std::vector<std::vector<int>> teams;
  bool any_may_move = false;

  Array<std::string> words{""};
  std::map<std::string, int, std::less<>> word_numbers{{"", 0}};
  Array<std::string> card_names{"none"};
  Array<Field> fields;
  Array<CardInfo> card_infos;
  Array<ZoneInfo> zones;
  Array<Family> families;  // Of zones and of variables.
  Array<Phase> phases;
  Array<int> first_zone;  // For each card.
  Array<int> first_values = Array<int>(as_size(first_free_address));
  Shelves shelves;

  Array<RuleInfo> rules;
  Array<Place> rule_places;
  Array<MoveRule> moves;
  Array<MoveRule> unskipped;    // For each move: the same, but requiring that no `skip` holds.
  bool lists_by_name = false;   // Some parameter takes cards in an order that goes by faces.
  bool sorts = false;           // Some rule has a `sort`.
  bool arranges_hands = false;  // A zone that not all see may be in an order that goes by faces.
  bool mixes_places = false;    // And a move may pick from one: see blind_places.hpp.
  Array<Trigger> triggers;
  Array<Ending> endings;
  const Node* score = nullptr;
  int score_slot = 0;
  Array<Caption> captions;
  const Node* estimate = nullptr;
  const Node* stage = nullptr;
  const Node* hopeless = nullptr;
  Array<Looseness> loose;
  std::unique_ptr<Program> easier;  // A game that can be won wherever this one can.
  bool hints_checked = false;       // The `checked` line is for this very text.
  const Node* assumption =
      nullptr;  // What the hints need of the position that a search starts from.

  std::array<Array<int>, signal_count> listeners;
  /// What moving a card needs to know about each zone.
  enum ZoneFlag : std::uint8_t { face_down = 1, gridded = 2, hears_enter = 4, hears_leave = 8 };
  std::array<std::uint8_t, limits::zones> zone_flags{};
  Array<unsigned> zone_audiences;  // Who sees the cards that are face up there.
  Symmetry symmetry;

  int slots = 1;  // Slot 0 takes values that no rule names.
  std::deque<Node> nodes;
  std::deque<Array<int>> tables;

  Program() = default;
  Program(const Program&) = delete;  // Nodes point at each other.
  Program& operator=(const Program&) = delete;
  ~Program() = default;

  [[nodiscard]] int card_count() const { return card_names.count() - 1; }
  [[nodiscard]] const Array<int>& listening(Signal signal) const {
    return listeners[static_cast<std::size_t>(signal)];
  }
  /// A player and their team, with bit p for player p.
  [[nodiscard]] int side_of(int player) const {
    for (const std::vector<int>& team : teams) {
      int members = 0;
      for (const int member : team) members |= 1 << member;
      if ((members >> player & 1) != 0) return members;
    }
    return 1 << player;
  }
  [[nodiscard]] int find_word(std::string_view word) const {
    const auto found = word_numbers.find(word);
    return found == word_numbers.end() ? -1 : found->second;
  }

  int intern(std::string_view word) {
    const auto [entry, added] = word_numbers.emplace(word, words.count());
    if (added) words.emplace_back(word);
    return entry->second;
  }

  /// A value as rule files, moves and layouts write it.
  [[nodiscard]] std::string spell(Kind kind, int value) const {
    switch (kind) {
      case Kind::truth:
        return value != 0 ? "true" : "false";
      case Kind::word:
        return words[value];
      case Kind::card:
        return card_names[value];
      case Kind::zone:
        return zones[value].name;
      case Kind::field:
        return fields[value].name;
      default:
        return std::to_string(value);
    }
  }

  [[nodiscard]] Value publish(Kind kind, int value) const {
    if (kind == Kind::number) return value;
    if (kind == Kind::truth) return value != 0;
    return spell(kind, value);
  }

  [[nodiscard]] std::string member_name(const Family& family, int member) const {
    if (!family.keyed) return family.name;
    std::string keys = spell(family.key_type.kind, family.keys[member]);
    if (family.has_two_keys())
      keys += "][" + spell(family.second_key_type.kind, family.second_keys[member]);
    return family.name + "[" + keys + "]";
  }
};

inline bool can_win(const Program& program) {
  for (const Node& node : program.nodes)
    if (node.op == Op::finish && node.value == static_cast<int>(Outcome::won)) return true;
  return program.endings.find(Outcome::won, &Ending::outcome) >= 0;
}

}  // namespace tercet::rules::detail
