#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

enum class Allowance : std::uint8_t { Barred, Free, Due };

/// What its quota makes of a piece that a spawner offers now.
Allowance allowanceFor(State& state, const Token& piece);

/// A new piece has entered the board.
void countEntry(State& state, const Token& piece);

}  // namespace mw::naive
