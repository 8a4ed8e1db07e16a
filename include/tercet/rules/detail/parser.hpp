// The grammar of a whole rule file: its declarations and its rules.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "tercet/rules/detail/parse_statements.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"

namespace tercet::rules::detail {

class Parser : public StatementParser {
 public:
  explicit Parser(const Source& text) : StatementParser(text, {0, text.text.size()}) {}

  Syntax file() {
    Syntax declarations = make(Form::list, "", {});
    if (at("language")) language();
    while (peek().kind != TokenKind::end) {
      const Place start = peek().place;
      if (accept("solver")) {
        braced(declarations, [&] { return hint(); });
        unhashed_.push_back(since(start));
      } else {
        add(declarations, declaration());
      }
      end_line();
    }
    return declarations;
  }

  /// FNV-1a of the tokens that decide play: comments, spacing and solver hints do not count.
  [[nodiscard]] std::uint64_t fingerprint() const {
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto mix = [&](char byte) {
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    };
    auto block = unhashed_.begin();
    for (const Token& token : tokens()) {
      const std::size_t offset = token.place.offset;
      while (block != unhashed_.end() && offset >= block->offset + block->length) ++block;
      if ((block != unhashed_.end() && offset >= block->offset) || token.spelling == ";") continue;
      for (const char byte : token.spelling) mix(byte);
      mix('\n');
    }
    return hash;
  }

 private:
  // A file without this line is in version 1.
  void language() {
    const Place start = take().place;
    if (peek().kind != TokenKind::number) expected("the language's version, as in 'language 1'");
    if (!accept("1")) {
      source().refuse(peek().place, "this file is in version " + quote(peek().spelling) +
                                        " of the rule language; this release reads version 1");
    }
    unhashed_.push_back(since(start));
    end_line();
  }

  Syntax declaration() {
    const Words openings{"game", "players", "option", "cards", "card",  "zone",
                         "var",  "let",     "phases", "move",  "rule",  "on",
                         "win",  "lose",    "end",    "score", "solver"};
    const Place start = peek().place;
    if (at("language")) source().refuse(start, "'language' belongs on the file's first line");
    if (!is_among(peek().spelling, openings)) expected("a declaration or a rule", openings);
    if (accept("game")) return make(Form::title, "", start, literal());
    if (accept("players")) return players(start);
    if (accept("option")) return option();
    if (accept("cards")) return cards("", start, accept("where") ? expression() : Syntax{});
    if (accept("card")) {
      const Syntax card = peek().kind == TokenKind::text ? literal() : name("the card's name");
      if (card.word.empty()) source().refuse(card.place, "a card needs a name");
      return cards(card.word, card.place, {});
    }
    if (accept("zone")) return zone();
    if (accept("let")) return let();
    if (accept("phases")) return phases(start);
    if (accept("move")) return move();
    if (accept("var")) {
      Syntax variable = family(Form::variable);
      expect("=");
      add(variable, expression());
      return variable;
    }
    if (accept("score")) {
      Syntax player = at("=") ? Syntax{} : name();
      expect("=");
      return make(Form::score, "", start, std::move(player), expression());
    }
    return rule();
  }

  Syntax players(Place start) {
    Syntax made = make(Form::players, "", start, range());
    if (accept(",")) {
      for (const std::string_view word : {"any", "may", "move"}) expect(word);
      made.word = "any";
    }
    return made;
  }

  Syntax option() {
    const Syntax named = name("the option's name");
    expect("=");
    Syntax value = sum();
    return make(Form::option, named.word, named.place, std::move(value),
                accept("in") ? range() : Syntax{});
  }

  // Names up to the end of the line or `stop`, with or without commas.
  Syntax names(Form form, std::string_view stop = "{") {
    Syntax list = make(form, "", peek().place);
    do {
      add(list, peek().kind == TokenKind::text ? literal() : name());
    } while (accept(",") || !(at_line_end() || at(stop)));
    return list;
  }

  Syntax cards(std::string_view card, Place place, Syntax filter) {
    Syntax made = make(Form::cards, card, place, std::move(filter));
    if (card.empty() || at("{")) braced(made, [&] { return card_item(); });
    return made;
  }

  Syntax card_item() {
    if (at("on") || at("rule")) return rule();
    if (accept("tags")) return names(Form::tags);
    const Syntax field = name("a field, 'tags', 'copies' or a rule");
    if (field.word == "copies") {
      if (!accept(":")) accept("=");
      return make(Form::command, field.word, field.place, expression());
    }
    if (expect_one_of({":", "="}) == "=")
      return make(Form::field, field.word, field.place, expression());
    const bool listed =
        peek().kind == TokenKind::text ||
        (peek().kind == TokenKind::word && !is_among(peek(1).spelling, {"..", "+", "-", "*"}));
    Syntax values = listed ? names(Form::list, "written") : numbers();
    return make(Form::attribute, field.word, field.place, std::move(values),
                accept_on_line("written") ? literal() : Syntax{});
  }

  Syntax numbers() {
    Syntax list = make(Form::tuple, "", peek().place);
    do {
      add(list, range());
    } while (accept(",") || !(at_line_end() || at("written")));
    return list;
  }

  // `name`, `name[keys]` or `name[k in keys]`.
  Syntax family(Form form) {
    const Syntax named = name();
    Syntax keys;
    if (accept("[")) {
      const Place start = peek().place;
      keys = peek(1).spelling == "in" ? binder()
                                      : make(Form::binder, "", start, expression(), Syntax{});
      expect("]");
    }
    return make(form, named.word, named.place, std::move(keys));
  }

  Syntax zone() {
    Syntax made = family(Form::zone);
    if (!accept(":")) return made;
    do {
      add(made, trait());
    } while (accept(","));
    return made;
  }

  Syntax trait() {
    const Place start = peek().place;
    Syntax made = make(Form::command,
                       expect_one_of({"pile", "stack", "fan", "row", "grid", "slots", "face",
                                      "seen", "starts", "at", "tags"}),
                       start);
    if (made.word == "face") {
      made.word += " " + expect_one_of({"up", "down"});
    } else if (made.word == "grid") {
      add(made, sum());
      add(made, accept_on_line("by") ? sum() : Syntax{});
    } else if (made.word == "seen") {
      expect("by");
      add(made, sum());
    } else if (made.word == "at") {
      add(made, sum());
    } else if (made.word == "starts") {
      expect("with");
      const bool all = at("all") && peek(1).spelling == "cards";
      if (all) take();
      add(made, expression());
    } else if (made.word == "tags") {
      do {
        add(made, name());
      } while (!at_line_end() && !at(","));
    }
    return made;
  }

  Syntax phases(Place start) {
    Syntax loop;
    if (peek(1).spelling == ":") {
      loop = name();
      take();
    }
    Syntax made = names(Form::phases);
    made.word = loop.word;
    made.place = loop ? loop.place : start;
    return made;
  }

  Syntax move() {
    const Syntax named = name("the move's name");
    Syntax parameters = make(Form::list, "", named.place);
    if (accept("(") && !accept(")")) {
      do {
        add(parameters, binder());
      } while (expect_one_of({",", ")"}) == ",");
    }
    Syntax made = make(Form::move, named.word, named.place, std::move(parameters));
    add(made, accept("by") ? name() : Syntax{});
    add(made, accept("during") ? names(Form::list) : Syntax{});
    add(made, block());
    add(made, accept("otherwise") ? block() : Syntax{});
    return made;
  }

  Syntax rule() {
    Syntax named;
    if (accept("rule")) {
      named = name("the rule's name");
      expect(":");
    }
    const Place start = peek().place;
    const std::string opening = expect_one_of({"on", "win", "lose", "end"});
    Syntax made = opening == "on" ? make(Form::trigger, "", start, event())
                                  : make(Form::ending, "", start, ending(opening, start));
    made.place = named ? named.place : since(start);
    made.word = source().at(made.place);
    if (opening != "on") {
      expect("when");
      add(made, expression());
      return made;
    }
    add(made, accept("when") ? expression() : Syntax{});
    add(made, block());
    add(made, accept("otherwise") ? block() : Syntax{});
    return made;
  }

  Syntax ending(const std::string& opening, Place start) {
    return make(Form::command, opening, start,
                opening == "win" && !at("when") ? name("'when'") : Syntax{});
  }

  Syntax name_unless(Words following) {
    return is_among(peek().spelling, following) ? Syntax{} : name();
  }

  // An event's parts are [subject], [zone's name], [zones].
  Syntax event() {
    const Place start = peek().place;
    Syntax subject;
    Syntax zone_name;
    Syntax zones;
    std::string kind;
    if (peek(1).spelling == "changes" || peek(1).spelling == "[") {
      subject = name();
      if (accept("[")) {
        zone_name = name();
        expect("]");
      }
      kind = expect_one_of({"changes"});
    } else {
      kind = expect_one_of(
          {"start", "end", "turn", "phase", "card", "this", "zone", "action", "message", "rule"});
    }
    if (kind == "turn" || kind == "phase") {
      if (kind == "phase") subject = name_unless({"starts", "ends"});
      kind += " " + expect_one_of({"starts", "ends"});
    } else if (kind == "card" || kind == "this") {
      subject = kind == "this" ? make(Form::name, kind, start)
                               : name_unless({"enters", "leaves", "used"});
      kind = "card " + expect_one_of({"enters", "leaves", "used"});
      if (kind != "card used") zones_of_event(zone_name, zones);
    } else if (kind == "zone") {
      zones_of_event(zone_name, zones);
      expect("used");
    } else if (kind == "message") {
      if (peek().kind == TokenKind::text) subject = literal();
    } else if (kind == "action" || kind == "rule") {
      subject = name();
    }
    return make(Form::command, kind, start, std::move(subject), std::move(zone_name),
                std::move(zones));
  }

  void zones_of_event(Syntax& zone_name, Syntax& zones) {
    if (peek(1).spelling == "in") {
      zone_name = name();
      take();
    }
    zones = sum();
  }

  Syntax hint() {
    const Place start = peek().place;
    const std::string kind = expect_one_of({"prefer", "safe", "skip", "estimate", "let"});
    if (kind == "let") return make(Form::hint, kind, start, Syntax{}, let());
    Syntax subject;
    if (kind != "estimate") {
      subject = name("the name of a move");
      expect(kind == "prefer" ? "by" : "when");
    }
    return make(Form::hint, kind, start, std::move(subject), expression());
  }

  Array<Place> unhashed_;  // What the fingerprint leaves out.
};

}  // namespace tercet::rules::detail
