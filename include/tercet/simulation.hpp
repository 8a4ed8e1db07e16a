// Many games at once.
#pragma once

#include "tercet/simulation/options.hpp"
#include "tercet/simulation/policy.hpp"
#include "tercet/simulation/result.hpp"
#include "tercet/simulation/simulate.hpp"
