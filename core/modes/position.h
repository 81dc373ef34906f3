#pragma once

#include <variant>

#include "core/rules/state.h"

namespace mw {

class Combat;

/// A game as it stands, to be read. It is valid for as long as its engine lives.
template <class S>
struct Position {
    const Plan<typename S::Cells>& plan;
    const S& state;
    const Combat* combat;  ///< Null outside battles.
};

using AnyPosition = std::variant<Position<State<Cells64>>, Position<State<Cells128>>, Position<State<Cells256>>,
                                 Position<State<Cells512>>, Position<State<CellsFull>>,
                                 Position<State<CellsFull, KindTable<CellsFull>>>>;

}  // namespace mw
