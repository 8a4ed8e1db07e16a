// Cards to text and pictures, and back.
#pragma once

#include "tercet/notation/board_stream.hpp"
#include "tercet/notation/board_svg.hpp"
#include "tercet/notation/card_svg.hpp"
#include "tercet/notation/name.hpp"
#include "tercet/notation/notations.hpp"
#include "tercet/notation/read.hpp"
#include "tercet/notation/sheet.hpp"
#include "tercet/notation/terminal.hpp"
