// Making a player better: reviews, a coach, a rival, the perfect game, and checking a real table.
#pragma once

#include "tercet/support/detail/prologue.inl"

#include "tercet/coach/check_table.hpp"
#include "tercet/coach/coach.hpp"
#include "tercet/coach/kinds.hpp"
#include "tercet/coach/perfect.hpp"
#include "tercet/coach/practice.hpp"
#include "tercet/coach/review.hpp"
#include "tercet/coach/rival.hpp"

#include "tercet/support/detail/epilogue.inl"
