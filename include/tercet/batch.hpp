// Many boards at once.
#pragma once

#include "tercet/batch/deal.hpp"
#include "tercet/batch/search.hpp"
