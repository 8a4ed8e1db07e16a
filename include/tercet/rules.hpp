// A rules engine for card games: see docs/rule-language.md. It knows nothing of SET, and
// tercet.hpp does not include it.
//
//   const auto klondike = tercet::rules::compile(text, {{"draw", 3}});
//   tercet::rules::Match match(klondike, {.seed = 7});
//   for (const auto& move : solve(match).moves) match.play(move);
//
// A file goes through the folders of rules/detail in this order:
//
//   syntax  turns its text into a tree. Its functions share a Cursor.
//   check   resolves names and types, and writes out each let and procedure. The optimizer then
//           makes look-up tables, and the tests compare that with the tree as written. They share
//           a Context.
//   run     interprets the tree, lists the legal moves and referees. A position is one flat block:
//           the variables, and a few bytes for each card and zone. They share a Machine.
//
// On `run` stand `text`, for what players read and type, `solve` and `bots`. Only compile.hpp
// includes `syntax` and `check`. No file overflows a stack of 512 KiB, even unoptimized.
//
// A new construct gets a Form in syntax/tree.hpp, a function in the grammar's file for its kind,
// and one in the matching file of `check`. A new operation is an Op in node.hpp, a runner in `run`,
// and a case in solve/symmetry.hpp if it can tell cards or zones apart.
#pragma once

#include "tercet/support/detail/prologue.inl"

#include "tercet/rules/advice.hpp"
#include "tercet/rules/bot.hpp"
#include "tercet/rules/compile.hpp"
#include "tercet/rules/errors.hpp"
#include "tercet/rules/events.hpp"
#include "tercet/rules/info.hpp"
#include "tercet/rules/limits.hpp"
#include "tercet/rules/match.hpp"
#include "tercet/rules/playtest.hpp"
#include "tercet/rules/position.hpp"
#include "tercet/rules/readings.hpp"
#include "tercet/rules/rules.hpp"
#include "tercet/rules/save.hpp"
#include "tercet/rules/solver.hpp"
#include "tercet/rules/solvitaire.hpp"
#include "tercet/rules/view.hpp"
#include "tercet/rules/winnability.hpp"

#include "tercet/support/detail/epilogue.inl"
