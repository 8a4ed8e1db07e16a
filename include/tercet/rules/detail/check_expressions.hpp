// Resolves names and checks the types of expressions.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "tercet/rules/detail/check_operations.hpp"
#include "tercet/support/detail/text/messages.hpp"
#include "tercet/support/detail/text/names.hpp"
#include "tercet/support/detail/text/numbers.hpp"

namespace tercet::rules::detail {

/// What a name at the top of a file stands for: one of these.
struct Meaning {
  const Node* node = nullptr;
  const Syntax* let = nullptr;
  int family = -1;
  int attribute = -1;
};

using Scope = Array<std::pair<std::string, const Node*>>;

struct Binding {
  const Node* source;
  int slot;
};

class ExpressionChecker : public OperationChecker {
 public:
  using OperationChecker::OperationChecker;

 protected:
  /// Forgets, when it ends, the local names given since it began.
  class Inner {
   public:
    explicit Inner(ExpressionChecker& checker) : scope_(checker.scope_), size_(scope_.size()) {}
    Inner(const Inner&) = delete;
    Inner& operator=(const Inner&) = delete;
    ~Inner() { scope_.resize(size_); }

   private:
    Scope& scope_;
    std::size_t size_;
  };

  Scope& scope() { return scope_; }

  [[nodiscard]] const Meaning* global(const std::string& name) const {
    const auto found = globals_.find(name);
    return found == globals_.end() ? nullptr : &found->second;
  }

  void define(const std::string& name, Place place, Meaning meaning) {
    if (!globals_.emplace(name, meaning).second)
      refuse(place, "the name " + quote(name) + " is taken; choose another");
  }

  /// Gives a meaning to a name that was reserved with none.
  void define_builtin(const std::string& name, const Node* node) {
    globals_[name] = {.node = node};
  }

  /// A word, such as a suit or a phase, may be declared more than once.
  int define_word(const Syntax& name) {
    const int word = intern(name.word);
    const Meaning* known = global(name.word);
    const bool same = known != nullptr && known->node != nullptr &&
                      known->node->op == Op::constant && known->node->type == word_type;
    if (name.form == Form::name && !same)
      define(name.word, name.place, {.node = constant(word_type, word, name.place)});
    return word;
  }

  int bind(const Syntax& name, Type type) {
    if (!name) return 0;
    const int slot = new_slot(name.place);
    scope_.emplace_back(name.word, local(type, slot, name.place));
    return slot;
  }

  /// Brings a binder's name into scope.
  Binding bind_over(const Syntax& binder) {
    const Node* source = as_source(expression(binder[0]));
    const int slot = bind(binder, source->type.item());
    if (!binder[1]) return {source, slot};
    if (source->type.shape == Shape::subsets)
      refuse(binder[1].place, "'where' cannot follow 'choose'; test each choice afterwards");
    return {make(Op::filter, source->type, source->place, {source, condition(binder[1])}, slot),
            slot};
  }

  const Node* condition(const Syntax& syntax) { return as(truth_type, expression(syntax)); }
  const Node* number(const Syntax& syntax) { return as(number_type, expression(syntax)); }

  const Node* one_value(const Syntax& syntax) {
    const Node* value = expression(syntax);
    if (value->type.shape != Shape::one) mismatch(value, "one value");
    return value;
  }

  /// Conditions are tested many times and in any order, so they cannot draw random numbers.
  const Node* pure(const Node* node) const {
    any_node(node, [&](const Node& part) {
      if (part.op == Op::random)
        refuse(part.place,
               "'random' cannot be used here; name it with 'let' among a rule's effects");
      return false;
    });
    return node;
  }

  const Node* expression(const Syntax& syntax) {
    if (++depth_ > 2 * limits::nesting)
      refuse(syntax.place, "this is nested too deep, with each 'let' written out");
    const Node* node = translate(syntax);
    --depth_;
    return node;
  }

  const Node* text(const Syntax& syntax) {
    Nodes parts;
    for (const Syntax& part : syntax.parts) {
      const Node* value = pure(expression(part));
      parts.push_back(value->type.shape == Shape::one ? value : as_list(value));
    }
    return make(Op::text, word_type, syntax.place, std::move(parts));
  }

 private:
  const Node* translate(const Syntax& syntax) {
    const Place place = syntax.place;
    switch (syntax.form) {
      case Form::number:
        return numeral(syntax);
      case Form::literal:
        return constant(word_type, intern(syntax.word), place);
      case Form::name:
        return named(syntax);
      case Form::tuple:
        return syntax.parts.size() == 1 ? expression(syntax[0]) : join(operands(syntax), place);
      case Form::unary:
        if (syntax.word == "not")
          return make(Op::negate, truth_type, place, {condition(syntax[0])});
        return binary("-", constant(number_type, 0, place), expression(syntax[0]), place);
      case Form::binary: {
        const Nodes both = operands(syntax);
        return binary(syntax.word, both[0], both[1], place);
      }
      case Form::conditional:
        return conditional(syntax);
      case Form::member: {
        const Node* owner = expression(syntax[0]);
        return member(owner, syntax[1], operands(syntax, 2), place);
      }
      case Form::index:
        return index(syntax);
      case Form::call:
        return call(syntax);
      case Form::quantifier:
        return quantifier(syntax);
      default:
        return choose(syntax);
    }
  }

  Nodes operands(const Syntax& syntax, int first = 0) {
    Nodes nodes;
    for (int i = first; i < syntax.parts.count(); ++i) nodes.push_back(expression(syntax[i]));
    return nodes;
  }

  const Node* numeral(const Syntax& syntax) {
    if (const auto value = parse_integer<int>(syntax.word))
      return constant(number_type, *value, syntax.place);
    if (std::ranges::all_of(syntax.word, is_digit))
      refuse(syntax.place, "a number is at most " + std::to_string(INT_MAX));
    const bool is_card = program().card_names.find(syntax.word) >= 0;
    refuse(syntax.place, quote(syntax.word) + " is not a number" +
                             (is_card ? "; write card(\"" + syntax.word + "\")" : ""));
  }

  [[nodiscard]] const Node* in_scope(const std::string& name) const {
    for (int i = scope_.count() - 1; i >= 0; --i)
      if (scope_[i].first == name) return scope_[i].second;
    return nullptr;
  }

  [[noreturn]] void unknown(const Syntax& name) const {
    Array<std::string> known;
    for (const auto& entry : scope_) known.push_back(entry.first);
    for (const auto& entry : globals_) known.push_back(entry.first);
    if (name.form == Form::call)
      for (const std::string_view builtin : function_names()) known.emplace_back(builtin);
    refuse({name.place.offset, name.word.size()},
           "unknown name " + quote(name.word) + did_you_mean(name.word, known));
  }

  const Node* named(const Syntax& name) {
    if (const Node* node = in_scope(name.word)) return placed(node, name.place);
    const Meaning* meaning = global(name.word);
    if (meaning == nullptr) unknown(name);
    if (meaning->node != nullptr) return placed(meaning->node, name.place);
    if (meaning->let != nullptr) return expand(*meaning->let, {}, name.place);
    if (meaning->attribute >= 0) return attribute_values(meaning->attribute, name.place);
    if (meaning->family < 0)
      refuse(name.place, quote(name.word) + " is not known yet at this point");
    const Family& family = program().families[meaning->family];
    if (!family.is_variable) {
      return family.keyed ? run_of(zone_type, family.first, family.size(), name.place)
                          : constant(zone_type, family.first, name.place);
    }
    if (family.keyed) refuse(name.place, "say which one, as in " + quote(name.word + "[...]"));
    return make(Op::variable, family.type, name.place,
                {constant(number_type, family.first, name.place)}, meaning->family);
  }

  const Node* attribute_values(int attribute, Place place) {
    const Field& field = program().fields[attribute];
    return constants(field.type, field.choices, place);
  }

  [[nodiscard]] const Meaning* global_meaning(const Syntax& syntax) const {
    const bool is_global = syntax.form == Form::name && in_scope(syntax.word) == nullptr;
    return is_global ? global(syntax.word) : nullptr;
  }

  [[nodiscard]] bool names_attribute(const Syntax& syntax) const {
    const Meaning* meaning = global_meaning(syntax);
    return meaning != nullptr && meaning->attribute >= 0;
  }

  const Node* index(const Syntax& syntax) {
    const Meaning* meaning = global_meaning(syntax[0]);
    if (meaning == nullptr || meaning->family < 0 || !program().families[meaning->family].keyed) {
      const Nodes both = operands(syntax);
      if (both[0]->type == card_type && names_attribute(syntax[1]))
        return member(both[0], syntax[1], {}, syntax.place);
      return indexed(both[0], both[1], syntax.place);
    }
    const Family& family = program().families[meaning->family];
    const Node* found =
        make(Op::member_of, family.is_variable ? number_type : zone_type, syntax.place,
             {as(family.key_type, expression(syntax[1]))}, meaning->family);
    if (!family.is_variable) return found;
    return make(Op::variable, family.type, syntax.place, {found}, meaning->family);
  }

  const Node* call(const Syntax& syntax) {
    const Meaning* meaning = global(syntax.word);
    const bool defined = meaning != nullptr && meaning->let != nullptr;
    if (!defined && !is_among(syntax.word, function_names())) {
      if (is_among(syntax.word, {"all", "any", "filter", "each"}))
        refuse(syntax.place, "write it as " + syntax.word + "(x in collection: ...)");
      if (meaning == nullptr && in_scope(syntax.word) == nullptr) unknown(syntax);
      refuse(syntax.place, quote(syntax.word) + " is not a function");
    }
    const Nodes given = operands(syntax);
    if (!defined && syntax.word == "distinct" && given.size() == 2 && names_attribute(syntax[1]))
      return function(syntax, {member(as_cards(given[0]), syntax[1], {}, syntax.place)});
    // These operands are written out at each use, where chance would give each its own value.
    if (defined || syntax.word == "abs")
      for (const Node* operand : given) pure(operand);
    return defined ? expand(*meaning->let, given, syntax.place) : function(syntax, given);
  }

  const Node* expand(const Syntax& let, const Nodes& given, Place place) {
    const Array<Syntax>& parameters = let[0].parts;
    if (given.size() != parameters.size()) {
      refuse(place, quote(let.word) + " takes " + std::to_string(parameters.size()) +
                        " in brackets, not " + std::to_string(given.size()));
    }
    if (expanding_.find(&let) >= 0) refuse(place, quote(let.word) + " cannot use itself");
    Scope own;
    for (int i = 0; i < given.count(); ++i) own.emplace_back(parameters[i].word, given[i]);
    expanding_.push_back(&let);
    std::swap(scope_, own);
    const Node* body = expression(let[1]);
    std::swap(scope_, own);
    expanding_.pop_back();
    return placed(body, place);
  }

  const Node* conditional(const Syntax& syntax) {
    const Node* test = condition(syntax[0]);
    const Node* then = expression(syntax[1]);
    const Node* otherwise = expression(syntax[2]);
    if (then->type.shape != Shape::one || otherwise->type.shape != Shape::one) {
      const Node* both = join({then, otherwise}, syntax.place);
      then = both->a;
      otherwise = both->b;
    }
    return make(Op::conditional, then->type, syntax.place, {test, then, as(then->type, otherwise)});
  }

  const Node* quantifier(const Syntax& syntax) {
    const Inner inner(*this);
    const std::string& name = syntax.word;
    const auto [source, slot] = bind_over(syntax[0]);
    if (!syntax[1] && !is_among(name, {"any", "count", "filter"}))
      refuse(syntax.place, "write it as " + name + "(x in collection: ...)");
    const Node* body = syntax[1] ? one_value(syntax[1]) : constant(truth_type, 1, syntax.place);
    const auto loop = [&, from = source, over = slot](Op op, Type type, Type body_type) {
      const Node* items = type.shape == Shape::list ? as_list(from) : from;
      return make(op, type, syntax.place, {items, as(body_type, body)}, over);
    };
    if (name == "all" || name == "any")
      return loop(name == "all" ? Op::all : Op::any, truth_type, truth_type);
    if (name == "count") return loop(Op::sum, number_type, truth_type);
    if (name == "sum") return loop(Op::sum, number_type, number_type);
    if (name == "filter") return loop(Op::filter, source->type.list(), truth_type);
    if (name == "each") return loop(Op::map, body->type.list(), body->type);
    return loop(name == "min" ? Op::least : Op::greatest, number_type, number_type);
  }

  const Node* choose(const Syntax& syntax) {
    const Node* count = pure(expression(syntax[0]));
    const bool ranged = count->op == Op::range;
    const Node* items = as_list(as_source(expression(syntax[1])));
    // Collections may overlap, but a card or a zone is there to be chosen only once.
    if ((items->type.kind == Kind::card || items->type.kind == Kind::zone) &&
        items->op != Op::cards)
      items = make(Op::unique, items->type, items->place, {items});
    return make(Op::subsets, {items->type.kind, Shape::subsets}, syntax.place,
                {items, ranged ? count->a : as(number_type, count), ranged ? count->b : count});
  }

  std::map<std::string, Meaning> globals_;
  Scope scope_;
  Array<const Syntax*> expanding_;
  int depth_ = 0;
};

}  // namespace tercet::rules::detail
