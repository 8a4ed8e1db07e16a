// Cards to text and back.
#include <pybind11/pybind11.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "areas.hpp"
#include "core/cards.hpp"
#include "core/quick.hpp"
#include "support/classes.hpp"
#include "tercet/notation/board_stream.hpp"
#include "tercet/notation/detail/fields.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/support/detail/text/worded.hpp"

namespace tercet::python {
namespace {

namespace reading = detail::reading;

Notation to_notation(py::handle name) { return notation_named(to_name(name, "notation")); }

/// None, a notation's name, or a declaration. The result views the str.
NotationChoice to_choice(py::handle notation) {
  if (notation.is_none()) return {};
  if (to_name(notation, "notation").find('=') == std::string::npos) return to_notation(notation);
  return declared_notation(notation.cast<std::string_view>());
}

/// Whether text with no deck named could be of Mega's.
bool allows_mega(NotationChoice choice) {
  const Notation notation = choice.named.value_or(Notation::code);
  return choice.declaration.empty() && (notation == Notation::code || notation == Notation::words);
}

/// With no `deck`, the text shows whether it is the 81 or Mega's.
reading::Language language_of(std::string_view text, std::optional<Deck> deck,
                              NotationChoice choice, reading::Reads reads) {
  const bool may_be_mega = !deck && allows_mega(choice) && reads != reading::Reads::deck;
  reading::Language language(may_be_mega ? deck_of(text) : deck.value_or(decks::set), choice,
                             reads);
  language.deck_is_guessed = !deck && reads != reading::Reads::deck;
  return language;
}

reading::Reads reads_of(bool as_deck) {
  return as_deck ? reading::Reads::deck : reading::Reads::board;
}

reading::Reading read_text(const std::string& text, std::optional<Deck> deck,
                           NotationChoice choice = {}, bool as_deck = false) {
  return reading::read_text(text, language_of(text, deck, choice, reads_of(as_deck)));
}

/// Python tells tables and JSON from plain text, and reads all three.
std::vector<AnyCard> read_in_python(const std::string& text, std::optional<Deck> deck) {
  const py::object name = deck ? py::object(from_text(deck->name())) : py::none();
  return to_cards(support_value("cards_in_text", text, py::none(), name), deck);
}

AnyCard read_one(const std::string& text, std::optional<Deck> deck, NotationChoice choice = {}) {
  if (const auto card = reading::plain_card(text, deck.value_or(decks::set), choice)) return *card;
  if (!deck && allows_mega(choice))
    if (const auto card = reading::plain_card(text, decks::mega, choice)) return *card;
  const bool is_json = text.find("\":") != std::string::npos || text.starts_with("[[");
  if (is_json && !choice.named && choice.declaration.empty()) {
    const std::vector<AnyCard> cards = read_in_python(text, deck);
    if (cards.size() == 1) return cards[0];
    detail::fail<ParseError>(ErrorKind::bad_size,
                             detail::worded("this is {} cards, not one", cards.size()));
  }
  return reading::read_one(text, language_of(text, deck, choice, reading::Reads::card));
}

std::vector<AnyCard> read_board(py::handle text, std::optional<Deck> deck) {
  const std::string bytes = to_text(text, "a board");
  Board board;
  const bool is_plain = deck.value_or(decks::set) == decks::set && bytes.size() <= max_text_bytes &&
                        reading::read_plain_board(bytes, {}, board);
  if (is_plain) return {board.begin(), board.end()};
  const bool may_be_table = bytes.find_first_of("\n\r[{") != std::string::npos;
  return may_be_table ? read_in_python(bytes, deck) : read_text(bytes, deck).cards;
}

/// plain_board(text, notation, Board): the Board if `text` is a str of bare codes or names, or else
/// None. It skips pybind11 and Board.__init__, either of which would take longer than the reading.
PyObject* plain_board(PyObject* /*module*/, PyObject* const* arguments, py::ssize_t count) {
  if (count != 3 || !PyType_Check(arguments[2])) Py_RETURN_NONE;
  auto* const board_class = reinterpret_cast<PyTypeObject*>(arguments[2]);
  const std::string_view text = ascii_in(arguments[0]);
  NotationChoice choice;
  for (const Notation notation : {Notation::code, Notation::words})
    if (ascii_in(arguments[1]) == name_of(notation)) choice = notation;
  Board board;
  if (PyType_IsSubtype(board_class, &PyList_Type) == 0 ||
      (!choice.named && arguments[1] != Py_None) || text.size() > max_text_bytes ||
      !reading::read_plain_board(text, choice, board))
    Py_RETURN_NONE;
  const auto cards =
      py::reinterpret_steal<py::object>(PyTuple_New(static_cast<py::ssize_t>(board.size())));
  if (!cards) return nullptr;
  py::ssize_t position = 0;
  for (const Card card : board)
    PyTuple_SET_ITEM(cards.ptr(), position++, from_card(card).release().ptr());
  auto result = py::reinterpret_steal<py::object>(board_class->tp_alloc(board_class, 0));
  if (!result || PyList_SetSlice(result.ptr(), 0, 0, cards.ptr()) != 0) return nullptr;
  return result.release().ptr();
}

PyObject* known_card(PyObject* const* text) {
  if (!PyUnicode_CheckExact(*text)) return nullptr;
  return Py_XNewRef(PyDict_GetItemWithError(cards_by_text, *text));
}

PyObject* code_of_card(PyObject* const* card) {
  static const py::handle code = PyUnicode_InternFromString("code");
  const std::uint64_t index = quick_card(*card);
  if (index >= Card::deck_size) return nullptr;
  return PyObject_GetAttr(object_of(Card::unchecked(index)), code.ptr());
}

/// A table's cell of whole cards, or a row's attributes in `fields`.
struct Cell {
  std::size_t line = 0;
  std::string text;
  std::vector<std::string> fields;

  [[nodiscard]] detail::Excerpt place() const { return {line, text}; }
};

Cell to_cell(py::handle value, py::handle line) {
  Cell cell;
  cell.line = to_size(line, "a line");
  if (!PyTuple_Check(value.ptr())) {
    cell.text = reading::folded_text(to_name(value, "a cell"));
    return cell;
  }
  for (const py::handle item : value) {
    const std::string field = reading::folded_text(to_name(item, "a field"));
    cell.text.append(cell.fields.empty() ? "" : ",").append(field);
    cell.fields.push_back(detail::lowered(detail::as_whole_number(detail::trimmed(field))));
  }
  return cell;
}

reading::Language language_of(const std::vector<Cell>& cells, std::optional<Deck> deck,
                              NotationChoice choice, reading::Reads reads) {
  std::string sample;
  for (const Cell& cell : cells) {
    if (!deck && cell.fields.size() == static_cast<std::size_t>(decks::mega.attributes()))
      deck = decks::mega;
    if (sample.size() + cell.text.size() < max_text_bytes) sample.append(cell.text).append("\n");
  }
  return language_of(sample, deck, choice, reads);
}

py::tuple read_cells(const py::sequence& values, const py::sequence& lines, py::handle notation,
                     py::handle deck, bool as_deck) {
  std::vector<Cell> cells;
  cells.reserve(values.size());
  for (std::size_t at = 0; at < values.size(); ++at)
    cells.push_back(to_cell(values[at], lines[at]));
  const reading::Language language =
      language_of(cells, to_optional_deck(deck), to_choice(notation), reads_of(as_deck));
  reading::FieldReader field_reader(language);
  for (const Cell& cell : cells)
    if (!cell.fields.empty()) field_reader.survey(cell.fields, cell.place());

  reading::Entries entries;
  std::vector<std::size_t> ends;
  for (const Cell& cell : cells) {
    if (cell.fields.empty()) {
      reading::add_cell(cell.text, cell.place(), language, entries);
    } else {
      entries.push_back(field_reader.read(cell.fields, cell.place()));
    }
    ends.push_back(entries.size());
  }
  const Notation found = entries.empty()
                             ? language.named.value_or(Notation::code)
                             : reading::notation_of(entries, language.candidates, language);
  py::list cards;
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    cards.append(from_cards(reading::cards_of({entries.data() + start, end - start}, found)));
    start = end;
  }
  return py::make_tuple(cards, name_of(found));
}

bool could_be_card(py::handle cell, py::handle notation, py::handle deck_or_none) {
  const std::string text = detail::folded(to_name(cell, "a cell"));
  const std::optional<Deck> deck = to_optional_deck(deck_or_none);
  const NotationChoice choice = to_choice(notation);
  const auto is_of = [&](Deck one) {
    return reading::could_be_cards(text, reading::Language(one, choice));
  };
  return is_of(deck.value_or(decks::set)) || (!deck && allows_mega(choice) && is_of(decks::mega));
}

py::object meaning(py::handle word, py::handle notation, py::handle deck) {
  const NotationChoice choice = declared_notation(to_choice(notation).declaration);
  const Deck widest = allows_mega(choice) ? decks::mega : decks::set;
  const std::string text = detail::folded(to_name(word, "a word"));
  const std::optional<reading::Meaning> meant =
      reading::Language(to_optional_deck(deck).value_or(widest), choice)
          .meaning(detail::lowered(detail::trimmed(text)));
  return meant ? py::object(py::make_tuple(meant->place, meant->value)) : py::none();
}

py::list headings(py::handle deck_or_none) {
  const Deck deck = to_optional_deck(deck_or_none).value_or(decks::set);
  py::list names;
  for (int place = 0; place < deck.attributes() && !deck.has_marks(); ++place) {
    const auto attribute = static_cast<std::size_t>(*deck.attribute(place));
    names.append(py::tuple(from_text(reading::attribute_words[attribute]).attr("split")()));
  }
  return names;
}

/// The indices of the boards that `read` visits, run together, and the size of each.
template <class Read>
py::tuple boards_of(Read read) {
  std::string cards;
  std::string sizes;
  read([&](const Board& board) {
    static_assert(sizeof(Card) == 1);
    cards.append(reinterpret_cast<const char*>(board.begin()), board.size());
    sizes += static_cast<char>(board.size());
  });
  return py::make_tuple(py::bytes(cards), py::bytes(sizes));
}

void bind_board_stream(py::module_& module) {
  public_class<BoardStream>(module, "tercet._native.notation", "BoardStream", "A board to a line.")
      .def(py::init([](py::handle notation) { return BoardStream(to_choice(notation)); }))
      .def("feed",
           [](BoardStream& stream, std::string_view piece) {
             return boards_of([&](auto visit) { stream.feed(piece, visit); });
           })
      .def("finish",
           [](BoardStream& stream) { return boards_of([&](auto visit) { stream.finish(visit); }); })
      .def_property_readonly("notation", [](const BoardStream& stream) {
        return stream.notation() ? from_text(name_of(*stream.notation())) : py::none();
      });
}

Board deck_from_text(py::handle text, py::handle columns, py::handle header) {
  const py::none none;
  return to_board(support_value("cards_in_text", text, none, "set", columns, header, true));
}

}  // namespace

void bind_notation(py::module_& module) {
  using py::arg;
  using py::handle;
  card_reader = {
      .card = [](handle text,
                 std::optional<Deck> deck) { return read_one(to_text(text, "a card"), deck); },
      .cards = &read_board,
      .deck = &deck_from_text};
  py::list names;
  for (const Notation notation : notations) names.append(name_of(notation));
  module.attr("NOTATIONS") = py::tuple(names);
  module.attr("MAX_TEXT_BYTES") = max_text_bytes;

  static PyMethodDef quick_methods[]{
      {"plain_board", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(&plain_board)),
       METH_FASTCALL, "plain_board(text, notation, board_class, /)\n--\n\nBare codes or names."},
      {}};
  if (PyModule_AddFunctions(module.ptr(), quick_methods) != 0) throw py::error_already_set();

  module.def(
      "checked_cards",
      [](handle cards, handle deck) { return from_cards(to_cards(cards, to_optional_deck(deck))); },
      arg("cards"), arg("deck") = py::none());
  module.def("read_cards", [](handle text, handle notation, handle deck) {
    return from_cards(
        read_text(to_text(text, "text"), to_optional_deck(deck), to_choice(notation)).cards);
  });
  module.def(
      "read_text",
      [](handle text, handle notation, handle deck, bool as_deck) {
        const reading::Reading read =
            read_text(to_text(text, "text"), to_optional_deck(deck), to_choice(notation), as_deck);
        return py::make_tuple(from_cards(read.cards), name_of(read.notation));
      },
      arg("text"), arg("notation"), arg("deck"), arg("as_deck") = false);
  module.def("read_cells", &read_cells, arg("cells"), arg("lines"), arg("notation"), arg("deck"),
             arg("as_deck") = false);
  module.def("could_be_card", &could_be_card);
  module.def("meaning", &meaning);
  module.def("headings", &headings);
  module.def(
      "read_card",
      [](handle text, handle notation, handle deck) {
        return from_card(
            read_one(to_text(text, "text"), to_optional_deck(deck), to_choice(notation)));
      },
      arg("text"), arg("notation") = py::none(), py::kw_only(), arg("deck") = py::none());
  quicken<known_card>(module, "read_card", {"text"}, R"(read_card(text, notation=None, *, deck=None)
--

One card, as Card(text) reads it, or in the notation or of the deck named.)");
  module.def(
      "write_card",
      [](handle card, handle notation) { return write_card(to_card(card), to_notation(notation)); },
      arg("card"), arg("notation") = "code");
  quicken<code_of_card>(module, "write_card", {"card"}, R"(write_card(card, notation='code')
--

The card in one of NOTATIONS.)");
  module.def(
      "write_cards",
      [](handle cards, handle notation) {
        return write_cards(to_cards(cards), to_notation(notation));
      },
      arg("cards"), arg("notation") = "code", "The cards on one line, in one of NOTATIONS.");
  bind_board_stream(module);
}

}  // namespace tercet::python
