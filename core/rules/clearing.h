#pragma once

#include <array>

#include "core/model/token.h"

namespace mw {

/// What one round is about to clear.
template <class Cells>
struct Clearing {
    Cells matched;                             ///< The tiles of its groups.
    Cells blasted;                             ///< The cells that specials reach.
    Cells fired;                               ///< The specials that have gone off.
    Cells born;                                ///< The cells on which groups leave a special.
    std::array<Special, Cells::kBits> bornAs;  ///< Unset outside `born`.

    void leave(int cell, Special special) {
        born.add(cell);
        bornAs[cell] = special;
    }
};

}  // namespace mw
