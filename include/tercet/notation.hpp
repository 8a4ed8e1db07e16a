// Cards to text and pictures, and back.
#pragma once

#include "tercet/notation/card_svg.hpp"
#include "tercet/notation/name.hpp"
#include "tercet/notation/read.hpp"
