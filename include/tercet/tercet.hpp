// Everything about SET. The rules engine is apart, in <tercet/rules.hpp>.
#pragma once

#include "tercet/support/detail/prologue.inl"

#include "tercet/batch.hpp"
#include "tercet/coach.hpp"
#include "tercet/core.hpp"
#include "tercet/drawing.hpp"
#include "tercet/game.hpp"
#include "tercet/math.hpp"
#include "tercet/notation.hpp"
#include "tercet/puzzles.hpp"
#include "tercet/simulation.hpp"
#include "tercet/support/execution.hpp"
#include "tercet/support/fresh_seed.hpp"
#include "tercet/support/interval.hpp"

#include "tercet/support/detail/epilogue.inl"
