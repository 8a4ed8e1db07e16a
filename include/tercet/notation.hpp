// Cards to text and pictures, and back.
#pragma once

#include "tercet/notation/read.hpp"
