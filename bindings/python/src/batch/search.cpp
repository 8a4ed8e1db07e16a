// The searches that take one board or many.
#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <span>

#include "areas.hpp"
#include "batch/boards.hpp"
#include "batch/claims.hpp"
#include "core/quick.hpp"
#include "core/set_deck.hpp"
#include "support/arguments.hpp"
#include "support/gil.hpp"
#include "tercet/batch.hpp"

namespace tercet::python {
namespace {

/// For one board, where `threads` is only checked.
std::optional<Backend> to_backend(py::handle threads, py::handle backend) {
  if (threads.is_none() && backend.is_none()) return std::nullopt;
  return to_execution(threads, backend).backend;
}

/// Boards as rows of bytes, or of 16 bits for six attributes.
template <class Index>
struct Source {
  static constexpr int largest_deck = detail::large_deck<Index>;
  using Count = SetCount<largest_deck>;
  using Set = BasicTriple<largest_deck>;

  const BoardArray& boards;
  Execution execution;
  std::size_t count = boards.count;
  std::size_t size = boards.size;

  detail::DeckRows<Index> read(detail::Chunk chunk, detail::Scratch<std::uint8_t>& scratch) const {
    return {boards.read<Index>(chunk, scratch), boards.set_deck().attributes()};
  }

  void write_counts(Count* target) const {
    const GilReleased released;
    const Backend backend = detail::backend_of(execution);
    detail::for_each_chunk<detail::Scratch<std::uint8_t>>(
        count, size, execution, [&](detail::Chunk chunk, auto& scratch) {
          if constexpr (sizeof(Index) == 1) {
            const auto columns = boards.columns(chunk);
            if (columns && detail::count_columns(backend, *columns, target + chunk.first)) return;
          }
          const auto deck = read(chunk, scratch);
          if (!detail::count_any_rows(backend, deck, target + chunk.first))
            detail::fail_on_bad_board(deck, chunk.first);
        });
  }

  [[nodiscard]] py::object counts() const {
    auto answers = boards.answers<Count>();
    write_counts(answers.mutable_data());
    return answers;
  }

  [[nodiscard]] py::object any() const {
    auto answers = boards.answers<bool>();
    for_each_count([target = answers.mutable_data()](std::size_t first, std::span<Count> found) {
      for (const Count sets : found) target[first++] = sets != 0;
    });
    return answers;
  }

  [[nodiscard]] py::object firsts() const {
    auto answers = boards.answers<Index>({3});
    auto* const target = reinterpret_cast<Set*>(answers.mutable_data());
    without_gil([&] { detail::first_from(*this, target, execution); });
    return answers;
  }

  [[nodiscard]] py::object lists() const {
    py::array_t<std::int64_t> offsets(static_cast<py::ssize_t>(count + 1));
    std::int64_t* const target = offsets.mutable_data();
    // If the guess is too small, the first pass has at least found the number.
    for (std::size_t room = likely_sets();;) {
      py::array_t<Index> positions({room, std::size_t{3}});
      const std::span sets(reinterpret_cast<Set*>(positions.mutable_data()), room);
      room = without_gil([&] { return detail::list_from(*this, target, sets, execution); });
      if (room > sets.size()) continue;
      // A little spare room is kept: the allocator could not use a shrunk block for the next such
      // call, and fresh pages cost more than the search.
      if (room > sets.size() / 10 * 9)
        return py::make_tuple(offsets, positions[py::slice(0, static_cast<py::ssize_t>(room), 1)]);
      positions.resize({room, std::size_t{3}}, /*refcheck=*/false);
      return py::make_tuple(offsets, positions);
    }
  }

  /// Calls `use(first board, counts)` for each chunk, so that the counts are never held whole.
  void for_each_count(const std::function<void(std::size_t, std::span<Count>)>& use) const {
    const GilReleased released;
    detail::search_from(*this, execution,
                        [&](Backend backend, const auto& deck, std::size_t first) {
                          detail::Scratch<Count> scratch;
                          const std::span found(scratch.room_for(deck.rows.count), deck.rows.count);
                          if (!detail::count_any_rows(backend, deck, found.data())) return false;
                          use(first, found);
                          return true;
                        });
  }

  /// Enough for random boards of one size: of the 81 cards, three are a SET one time in 79.
  [[nodiscard]] std::size_t likely_sets() const {
    if (boards.is_ragged()) {
      std::atomic<std::size_t> total = 0;
      for_each_count([&](std::size_t /*first*/, std::span<Count> found) {
        total += std::accumulate(found.begin(), found.end(), std::size_t{0});
      });
      return total;
    }
    const auto cards = static_cast<double>(size);
    const double mean = static_cast<double>(count) * cards * (cards - 1) * (cards - 2) / 6 /
                        static_cast<double>(boards.set_deck().size() - 2);
    const auto generous = static_cast<std::size_t>(mean + (8 * std::sqrt(mean)) + 1100);
    return std::min(generous, count * detail::most_sets(size));
  }
};

py::object answer_for_set_board(Question question, const OneBoard& board,
                                std::optional<Backend> backend) {
  if (question == Question::count) return py::int_(board.count(backend));
  const py::object first = board.first(backend);
  return question == Question::first ? first : py::bool_(!first.is_none());
}

py::object answer_for_set_boards(Question question, const BoardArray& boards,
                                 const Execution& execution) {
  const auto search = [=](const auto& source) {
    if (question == Question::count) return source.counts();
    if (question == Question::any) return source.any();
    return question == Question::first ? source.firsts() : source.lists();
  };
  return boards.naming_boards([&] {
    if (boards.set_deck().is_wide()) return search(Source<std::uint16_t>{boards, execution});
    return search(Source<std::uint8_t>{boards, execution});
  });
}

template <Question Asked>
py::object answer(py::handle boards, py::handle threads, py::handle backend, py::handle sizes,
                  py::handle attributes, py::handle variant_given) {
  const std::optional<Variant> variant = to_batch_variant(variant_given, attributes);
  auto cards = py::reinterpret_borrow<py::object>(boards);
  if (Asked != Question::list && sizes.is_none()) {
    const OneOrMany given(boards, /*empty_is_many=*/Asked == Question::count,
                          variant ? variant->card_deck() : SetDeck(attributes).given());
    cards = given.cards;
    if (given.is_one && variant)
      return answer_for_board(Asked, *variant, cards, to_execution(threads, backend));
    if (given.is_one)
      return answer_for_set_board(Asked, {SetDeck(attributes), cards},
                                  to_backend(threads, backend));
  }
  const Execution execution = to_execution(threads, backend);
  if (!variant) return answer_for_set_boards(Asked, {cards, sizes, attributes}, execution);
  if (!detail::VariantAccess::is_one_of<Standard, Mega>(*variant))
    return answer_for_boards(Asked, *variant, cards, sizes, execution);
  return answer_for_set_boards(Asked, {cards, sizes, py::int_(variant->attributes())}, execution);
}

PyObject* quick_count(const Board& board) {
  return board.empty() ? nullptr : PyLong_FromSize_t(count_sets(board));
}
PyObject* first_or_none(const Board& board) { return first_of(board, std::nullopt); }
PyObject* any_set(const Board& board) { return PyBool_FromLong(has_set(board) ? 1 : 0); }

template <Question Asked>
PyObject* of_variant(PyObject* const* arguments, PyObject* variant) {
  return quick_answer(Asked, arguments[0], variant);
}

}  // namespace

void bind_batch_search(py::module_& module) {
  const auto define = [&](const char* name, auto* call, const char* boards, const char* doc = "") {
    module.def(name, call, py::arg(boards), py::arg("threads") = py::none(),
               py::arg("backend") = py::none(), py::kw_only(), py::arg("sizes") = py::none(),
               py::arg("attributes") = py::none(), py::arg("variant") = py::none(), doc);
  };
  define("count_sets", &answer<Question::count>, "boards");
  quicken<on_board<quick_count>, of_variant<Question::count>>(
      module, "count_sets", {"boards", "variant"},
      R"(count_sets(boards, threads=None, backend=None, *, sizes=None, attributes=None, variant=None)
--

The number of SETs on each board, as a (...,) uint16 array; for one board, an int.

boards is a (..., size) integer array of card indices, lists of cards of any
lengths, a (..., 81) boolean mask, or Hands. With sizes, board i is the first
sizes[i] cards of row i. An empty list is no boards.
attributes is 1 to 6; unset, it is the cards' own, and 4 for indices.
With a variant, the cards are of its deck, and its claims are counted.
Counts are uint32 for 6 attributes, ghost, quads-256 and your own variants.
A value out of range or a repeated card raises tercet.Error, naming the board.)");
  define("first_set", &answer<Question::first>, "board");
  quicken<on_board<first_or_none>, of_variant<Question::first>>(
      module, "first_set", {"board", "variant"},
      R"(first_set(board, threads=None, backend=None, *, sizes=None, attributes=None, variant=None)
--

The first SET of find_sets, or a variant's first claim, or None.

Many boards, in any form that count_sets takes, give uint8 (..., 3): the
positions of each board's first SET, or 255 three times if it has none.
For 6 attributes, that is uint16 and 65535. For a variant, the last axis is as
in list_sets.)");
  define("has_set", &answer<Question::any>, "board");
  quicken<on_board<any_set>, of_variant<Question::any>>(
      module, "has_set", {"board", "variant"},
      R"(has_set(board, threads=None, backend=None, *, sizes=None, attributes=None, variant=None)
--

Whether the board holds a SET, or a claim of the variant.

Many boards, in any form that count_sets takes, give a (...,) bool array.)");
  define("list_sets", &answer<Question::list>, "boards",
         R"(Every SET of each board, as (offsets, positions). The boards are as for count_sets.

offsets is int64 (n + 1,) and positions is uint8 (m, 3). Board i, in C order,
has the SETs positions[offsets[i]:offsets[i + 1]], in lexicographic order. In a
mask, a card's position is its index. For 6 attributes, positions is uint16.
For a variant, a row is as long as its largest claim, and 255 pads a shorter one.)");
}

}  // namespace tercet::python
