// Puzzles and data sets.
#include <pybind11/pybind11.h>

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "areas.hpp"
#include "core/cards.hpp"
#include "support/errors.hpp"
#include "support/gil.hpp"
#include "tercet/notation/detail/vocabulary.hpp"
#include "tercet/puzzles/daily.hpp"
#include "tercet/puzzles/grade.hpp"
#include "tercet/puzzles/prompt.hpp"
#include "tercet/puzzles/puzzle.hpp"
#include "tercet/puzzles/sample.hpp"
#include "tercet/support/detail/text/messages.hpp"

namespace tercet::python {
namespace {

std::optional<Attribute> to_constant(py::handle value) {
  if (value.is_none()) return std::nullopt;
  const std::string name = to_name(value, "constant");
  const std::optional<Attribute> attribute = detail::reading::attribute_named(name);
  if (attribute && attribute != Attribute::background) return attribute;
  detail::fail(ErrorKind::unknown_name, "constant is " + detail::quote(name) +
                                            ", but must be number, color, shading or shape");
}

py::list make_puzzle(py::handle size, py::handle sets, py::handle seed, py::handle constant) {
  const std::size_t card_count = to_size(size, "size");
  const std::size_t set_count = to_size(sets, "sets");
  const std::uint64_t seed_value = to_unsigned(seed, "seed");
  const std::optional<Attribute> attribute = to_constant(constant);
  return from_cards(
      without_gil([&] { return puzzle(card_count, set_count, seed_value, attribute); }));
}

template <class Number>
py::bytearray to_bytearray(const std::vector<Number>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Number)};
}

Disjoint to_disjoint(py::handle value) {
  const std::string name = to_name(value, "disjoint");
  if (name == "cards") return Disjoint::cards;
  if (name == "relabel") return Disjoint::relabel;
  detail::fail(ErrorKind::unknown_name,
               "disjoint is " + detail::quote(name) + ", but must be cards or relabel");
}

/// The indices have 16 bits.
py::list make_hands(py::handle size, const py::iterable& splits, py::handle seed,
                    py::handle disjoint, bool near_misses, py::handle sets, py::handle attributes,
                    py::handle progress) {
  std::vector<std::size_t> counts;
  for (const py::handle count : splits) counts.push_back(to_size(count, "the size of a split"));
  detail::sampling::Request request{
      .size = to_size(size, "size"),
      .attributes = static_cast<int>(to_unsigned(attributes, "attributes", 4, 6)),
      .splits = counts,
      .seed = to_unsigned(seed, "seed"),
      .options = {.disjoint = to_disjoint(disjoint), .near_misses = near_misses}};
  if (!sets.is_none()) request.options.sets = to_size(sets, "sets");
  const Execution execution = to_execution(py::none(), py::none(), progress);
  const auto data_set = without_gil([&] { return detail::sampling::data_set(request, execution); });
  py::list result;
  for (const auto& hands : data_set)
    result.append(py::make_tuple(to_bytearray(hands.indices), to_bytearray(hands.labels)));
  return result;
}

py::list from_card_triples(const std::vector<CardTriple>& triples) {
  py::list list;
  for (const CardTriple& cards : triples) list.append(from_cards<py::tuple>(cards));
  return list;
}

py::tuple grade_answer(py::handle cards, py::handle answer, py::handle first_position,
                       py::handle notation) {
  GradeOptions options{.first_position = to_size(first_position, "first_position")};
  if (!notation.is_none()) options.notation = notation_named(to_name(notation, "notation"));
  const Grade result = grade(to_board(cards), to_text(answer, "answer"), options);
  py::list unread;
  for (const Unread& part : result.unread)
    unread.append(py::make_tuple(part.line, from_text(part.text), from_text(part.reason)));
  return py::make_tuple(from_card_triples(result.right), from_card_triples(result.wrong),
                        from_card_triples(result.missed), unread);
}

py::tuple make_prompt(py::handle cards, py::handle notation) {
  const Prompt prompt =
      puzzle_prompt(to_board(cards), notation_named(to_name(notation, "notation")));
  return py::make_tuple(prompt.text, prompt.answer);
}

}  // namespace

void bind_puzzles(py::module_& module) {
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const ImpossiblePuzzle& error) {
      raise_as("ImpossiblePuzzle", error);
    } catch (const PuzzleNotFound& error) {
      raise_as("PuzzleNotFound", error);
    }
  });
  module.def("puzzle", &make_puzzle);
  module.def("daily_seed", [](py::handle date) { return daily_seed(to_name(date, "date")); });
  module.def("daily_puzzle",
             [](py::handle date) { return from_cards(daily_puzzle(to_name(date, "date"))); });
  module.def("sample_hands", &make_hands);
  module.def("puzzle_prompt", &make_prompt);
  module.def("grade", &grade_answer);
  module.attr("MAX_ANSWER_BYTES") = max_answer_bytes;
}

}  // namespace tercet::python
