// The Card class. It is a plain type of the C API, so that a search can read a card's index
// straight from the object.
#include <pybind11/pybind11.h>
#include <structmember.h>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>

#include "areas.hpp"
#include "core/cards.hpp"
#include "support/arguments.hpp"
#include "support/classes.hpp"
#include "tercet/core/deal.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

py::object card_from_value(py::handle value, py::handle deck) {
  return from_card(to_card(value, to_optional_deck(deck)));
}

py::object card_from_code(py::handle code, py::handle deck) {
  const bool has_deck = !deck.is_none();
  const auto digits = static_cast<int>(to_unsigned(code, "a card's code", has_deck ? 1 : 1111,
                                                   has_deck ? 999999 : 33333, ErrorKind::bad_card));
  if (has_deck) return from_card(AnyCard::from_code(digits, to_deck(deck)));
  return from_card(digits > 9999 ? AnyCard::from_code(digits, decks::mega)
                                 : AnyCard(Card::from_code(digits)));
}

/// The reader knows the synonyms: `pattern` is a card's name with a gap for this word.
template <class Value>
Value value_named(py::handle word, Attribute attribute, const char* pattern, const char* choices) {
  const std::string name = to_name(word, std::string(name_of(attribute)).c_str());
  for (const auto value : {Value{0}, Value{1}, Value{2}})
    if (name == name_of(value)) return value;
  try {
    if (name.find_first_of(" \t\r\n,;#") == std::string::npos)
      return static_cast<Value>(
          to_card(py::str(detail::worded(pattern, name)), decks::set).digit(attribute));
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the error below says more
  }
  detail::fail(ErrorKind::bad_card, detail::worded("a card's {} is {}, not {}", name_of(attribute),
                                                   choices, std::string(py::repr(word))));
}

py::object card_from_attributes(py::handle number, py::handle color, py::handle shading,
                                py::handle shape) {
  return from_card(Card{
      static_cast<int>(to_unsigned(number, "a card's number", 1, 3, ErrorKind::bad_card)),
      value_named<Color>(color, Attribute::color, "1 {} solid oval", "red, green or purple"),
      value_named<Shading>(shading, Attribute::shading, "1 red {} oval", "empty, striped or solid"),
      value_named<Shape>(shape, Attribute::shape, "1 red solid {}", "diamond, squiggle or oval")});
}

/// The number as an int, and the rest as words.
template <Attribute Wanted>
py::object attribute_of(AnyCard card) {
  const Deck deck = card.deck();
  for (int place = 0; place < deck.attributes(); ++place) {
    if (deck.attribute(place) != Wanted) continue;
    return Wanted == Attribute::number ? py::cast(card.number())
                                       : py::cast(deck.value_name(place, card.value(place)));
  }
  throw py::attribute_error(
      detail::worded("a card of the {} deck has no {}", deck.name(), name_of(Wanted)));
}

py::object attributes_of(AnyCard card) {
  py::dict values;
  for (int place = 0; place < card.attributes(); ++place)
    values[py::cast(card.deck().attribute_name(place))] =
        card.deck().value_name(place, card.value(place));
  return values;
}

py::object code_of(AnyCard card) { return py::str(std::to_string(card.code())); }
py::object words_of(AnyCard card) { return py::str(name_of(card)); }
py::object deck_of_card(AnyCard card) { return py::cast(card.deck()); }

py::object repr_of_card(AnyCard card) {
  const bool code_shows_deck = card.deck() == decks::set || card.deck() == decks::mega;
  return py::str(code_shows_deck
                     ? detail::worded("Card('{}')", card.code())
                     : detail::worded("Card('{}', deck='{}')", card.code(), card.deck().name()));
}

py::tuple reduce_card(py::handle self) {
  const AnyCard card = to_card(self);
  py::list arguments;
  arguments.append(card.index());
  if (card.deck() != decks::set) arguments.append(card.deck().name());
  return py::make_tuple(py::type::handle_of(self), py::tuple(arguments));
}

// Python calls the type's slots directly, so they set an error and throw nothing.

/// `Make(card)`, which is worked out once for each card and never freed.
template <py::object (*Make)(AnyCard)>
PyObject* remembered(PyObject* self) noexcept {
  static PyObject* values[std::size(detail::deck_entries)][256];
  const AnyCard card = *card_in(self);
  PyObject*& value = values[detail::DeckAccess::id(card.deck())][card.index()];
  try {
    if (value == nullptr) value = Make(card).release().ptr();
  } catch (...) {
    py::detail::try_translate_exceptions();
  }
  return Py_XNewRef(value);
}

template <py::object (*Make)(AnyCard)>
PyObject* get(PyObject* self, void* /*closure*/) noexcept {
  return remembered<Make>(self);
}

/// A copy, since the caller may change it.
PyObject* get_attributes(PyObject* self, void* /*closure*/) noexcept {
  const auto values = py::reinterpret_steal<py::object>(remembered<attributes_of>(self));
  return values ? PyDict_Copy(values.ptr()) : nullptr;
}

PyObject* format_card(PyObject* self, PyObject* specification) noexcept {
  if (!PyUnicode_Check(specification))
    return PyErr_Format(PyExc_TypeError, "a format is a str, not %R", specification);
  const auto words = py::reinterpret_steal<py::object>(remembered<words_of>(self));
  return words ? PyObject_Format(words.ptr(), specification) : nullptr;
}

/// The overloads of Card(...), which pybind11 chooses among.
PyObject* card_constructor = nullptr;

PyObject* new_card(PyTypeObject* /*type*/, PyObject* arguments, PyObject* keywords) noexcept {
  if (keywords == nullptr && PyTuple_GET_SIZE(arguments) == 1) {
    const std::uint64_t index = quick_card(PyTuple_GET_ITEM(arguments, 0));
    if (index < Card::deck_size) return Py_NewRef(object_of(Card::unchecked(index)));
  }
  return PyObject_Call(card_constructor, arguments, keywords);
}

Py_hash_t hash_card(PyObject* self) noexcept { return card_in(self)->index(); }

PyObject* compare_cards(PyObject* self, PyObject* other, int operation) noexcept {
  if (!card_in(other)) Py_RETURN_NOTIMPLEMENTED;
  const AnyCard a = *card_in(self);
  const AnyCard b = *card_in(other);
  if (a.deck() != b.deck() && operation != Py_EQ && operation != Py_NE)
    return PyErr_Format(PyExc_TypeError, "%R and %R are of different decks, and have no order",
                        self, other);
  Py_RETURN_RICHCOMPARE(a, b, operation);
}

/// An integer alone is one of the 81, so a card of another deck must never turn into one unasked.
PyObject* card_as_integer(PyObject* self) noexcept {
  const AnyCard card = *card_in(self);
  if (card.deck() == decks::set) return PyLong_FromLong(card.index());
  return PyErr_Format(PyExc_TypeError,
                      "%R is not one of the 81 cards, so it does not stand for an integer; "
                      "use its .index",
                      self);
}

py::handle make_card_type() {
  static char doc[] = R"(A card of any deck: hashable, ordered by index, and picklable.

Card(32), Card("2123"), Card("2 red striped ovals") and
Card(2, "red", "striped", "oval") are the same one of the 81 cards.
An integer alone is always an index, and digits in a string are always a code.
Card("442", deck="quads") is of another deck. A five-digit code is Mega's.)";
  static PyMemberDef members[]{
      {"index", T_OBJECT_EX, offsetof(CardObject, index), READONLY,
       "A digit from 0 for each attribute, as one integer: 0 to 80 for the 81 cards."},
      {}};
  const auto property = [](const char* name, getter read,
                           const char* help = "A word, if its deck has this attribute.") {
    return PyGetSetDef{name, read, nullptr, help, nullptr};
  };
  static PyGetSetDef properties[]{
      property("code", get<code_of>,
               "A digit from 1 for each attribute, or in ProSet for each dot."),
      property("deck", get<deck_of_card>, "Its Deck."),
      property("attributes", get_attributes, "The word for each."),
      property("number", get<attribute_of<Attribute::number>>, "How many symbols it shows."),
      property("color", get<attribute_of<Attribute::color>>),
      property("shading", get<attribute_of<Attribute::shading>>),
      property("shape", get<attribute_of<Attribute::shape>>),
      property("background", get<attribute_of<Attribute::background>>),
      {}};
  static PyMethodDef methods[]{{"__format__", format_card, METH_O, nullptr}, {}};
  PyType_Slot slots[]{{Py_tp_doc, doc},
                      {Py_tp_members, members},
                      {Py_tp_getset, properties},
                      {Py_tp_methods, methods},
                      {Py_tp_str, reinterpret_cast<void*>(&remembered<words_of>)},
                      {Py_tp_repr, reinterpret_cast<void*>(&remembered<repr_of_card>)},
                      {Py_tp_new, reinterpret_cast<void*>(&new_card)},
                      {Py_tp_hash, reinterpret_cast<void*>(&hash_card)},
                      {Py_tp_richcompare, reinterpret_cast<void*>(&compare_cards)},
                      {Py_nb_index, reinterpret_cast<void*>(&card_as_integer)},
                      {0, nullptr}};
  PyType_Spec spec{"tercet.Card", sizeof(CardObject), 0, Py_TPFLAGS_DEFAULT, slots};
  PyObject* const type = PyType_FromSpec(&spec);
  if (type == nullptr) throw py::error_already_set();
  return type;
}

void make_card_objects() {
  for (const Deck deck : decks::all) {
    for (int index = deck.first_index(); index < deck.end_index(); ++index) {
      CardObject* const object = PyObject_New(CardObject, card_type);
      if (object == nullptr) throw py::error_already_set();
      object->card = AnyCard::unchecked(index, deck);
      object->index = py::int_(index).release().ptr();
      object_of(object->card) = &object->header;
    }
  }
  py::dict by_text;
  for (const Card card : full_deck()) {
    by_text[code_of(card)] = from_card(card);
    by_text[words_of(card)] = from_card(card);
  }
  cards_by_text = by_text.release().ptr();
}

}  // namespace

void bind_card(py::module_& module) {
  using py::arg;
  const py::handle type = make_card_type();
  card_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  make_card_objects();

  const auto deck = arg("deck") = py::none();
  const py::cpp_function from_value(&card_from_value, py::name("Card"), arg("card"), deck);
  card_constructor =
      py::cpp_function(&card_from_attributes, py::name("Card"), py::sibling(from_value),
                       arg("number"), arg("color"), arg("shading"), arg("shape"))
          .release()
          .ptr();
  type.attr("from_code") = py::staticmethod(py::cpp_function(
      &card_from_code, py::name("from_code"), arg("code"), deck, "The card of a code, as 2123."));
  add_method(type, "__reduce__", &reduce_card);

  module.attr("Card") = type;
  module.attr("DECK") = from_cards<py::tuple>(full_deck());
}

}  // namespace tercet::python
