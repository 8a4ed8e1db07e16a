// Puzzles, the daily game and data sets.
#pragma once

#include "tercet/puzzles/daily.hpp"
#include "tercet/puzzles/puzzle.hpp"
#include "tercet/puzzles/sample.hpp"
