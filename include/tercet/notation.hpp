// Cards to text, and back.
#pragma once

#include "tercet/support/detail/prologue.inl"

#include "tercet/core/print.hpp"
#include "tercet/notation/board_stream.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/notation/read_any.hpp"
// Programs rely on this header for pictures too.
#include "tercet/drawing/board_svg.hpp"
#include "tercet/drawing/card_svg.hpp"
#include "tercet/drawing/sheet.hpp"
#include "tercet/drawing/terminal.hpp"

#include "tercet/support/detail/epilogue.inl"
