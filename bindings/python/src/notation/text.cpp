// Cards to text and back.
#include <pybind11/pybind11.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cards.hpp"
#include "notation/bindings.hpp"
#include "tercet/core/search.hpp"
#include "tercet/notation/board_stream.hpp"
#include "tercet/notation/read.hpp"

namespace tercet::python {
namespace {

Notation to_notation(py::handle name) { return notation_named(to_utf8(name, "notation")); }

std::optional<Notation> to_optional_notation(py::handle name) {
  return name.is_none() ? std::nullopt : std::optional(to_notation(name));
}

std::string to_text(py::handle text) {
  if (py::isinstance<py::bytes>(text)) return text.cast<std::string>();
  if (py::isinstance<py::str>(text)) return to_utf8(text, "text");
  throw py::type_error("text must be a str or bytes, not " + type_name(text) +
                       (py::hasattr(text, "read_bytes") ? "; pass its .read_bytes()" : ""));
}

/// The counts of the boards that `read` visits, as native uint16.
template <class Read>
py::bytes counts_of(Read read) {
  std::vector<std::uint16_t> counts;
  read(
      [&](const Board& board) { counts.push_back(static_cast<std::uint16_t>(count_sets(board))); });
  return {reinterpret_cast<const char*>(counts.data()), counts.size() * sizeof(std::uint16_t)};
}

}  // namespace

void bind_text(py::module_& module) {
  using py::arg;
  using py::handle;
  py::list names;
  for (const Notation notation : notations) names.append(name_of(notation));
  module.attr("NOTATIONS") = py::tuple(names);
  module.attr("MAX_TEXT_BYTES") = max_text_bytes;

  module.def("checked_cards", [](handle cards) { return from_cards(to_board(cards)); });
  module.def("read_cards", [](handle text, handle notation) {
    return from_cards(read_cards(to_text(text), to_optional_notation(notation)));
  });
  module.def(
      "read_card",
      [](handle text, handle notation) {
        return from_card(read_card(to_text(text), to_optional_notation(notation)));
      },
      arg("text"), arg("notation") = py::none(),
      "One card, as Card(text) reads it, or in the notation named.");
  module.def(
      "write_card",
      [](handle card, handle notation) { return write_card(to_card(card), to_notation(notation)); },
      arg("card"), arg("notation") = "code", "The card in one of NOTATIONS.");
  module.def(
      "write_cards",
      [](handle cards, handle notation) {
        return write_cards(to_board(cards), to_notation(notation));
      },
      arg("cards"), arg("notation") = "code", "The cards on one line, in one of NOTATIONS.");

  py::class_<BoardStream>(module, "SetCounter", py::module_local())
      .def(py::init([](handle notation) { return BoardStream(to_optional_notation(notation)); }))
      .def("feed",
           [](BoardStream& stream, const py::bytes& piece) {
             return counts_of([&](auto visit) { stream.feed(std::string_view(piece), visit); });
           })
      .def("finish", [](BoardStream& stream) {
        return counts_of([&](auto visit) { stream.finish(visit); });
      });
}

}  // namespace tercet::python
