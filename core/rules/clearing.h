#pragma once

#include <array>

#include "core/rules/catalog.h"

namespace mw {

/// What one round is about to clear.
template <class Cells>
struct Clearing {
    Cells matched;                                     ///< The tiles of its groups.
    Cells blasted;                                     ///< The cells that specials reach.
    Cells fired;                                       ///< The specials that have gone off.
    Cells born;                                        ///< The cells on which groups leave a special.
    Cells coated;                                      ///< The cells on which they lay a floor.
    std::array<Slot, Cells::kBits> bornAs;             ///< Unset outside `born`.
    std::array<std::uint16_t, Cells::kBits> coatedBy;  ///< An element's type. Unset outside `coated`.

    void leave(int cell, Special special) {
        born.add(cell);
        bornAs[cell] = Slot::of(special);
    }
};

}  // namespace mw
