#pragma once

#include <string>

#include "core/model/extras.h"
#include "core/model/field.h"

namespace mw {

/// Bounds on a piece that spawners offer. 0 leaves a bound out.
struct Quota {
    std::string piece;  ///< An element's or a rider's name, or a special.
    int least = 0;
    int most = 0;
    int every = 0;
    int total = 0;
    Extras extras;

    friend bool operator==(const Quota&, const Quota&) = default;
};
template <>
struct Fields<Quota> {
    static void visit(const auto& row) {
        row({.key = "piece",
             .help = "An element's or a rider's name, or a special.",
             .content = Content::Name,
             .presence = Presence::Required},
            &Quota::piece);
        row({.key = "least",
             .help = "While fewer are on the board, it is the next piece of a spawner that offers it.",
             .range = {0, limits::kCells},
             .look = {Topic::Limits, 0, "At least", "None"}},
            &Quota::least);
        row({.key = "most",
             .help = "None enters while so many are on the board.",
             .range = {0, limits::kCells},
             .look = {Topic::Limits, 10, "At most", "No limit"}},
            &Quota::most);
        row({.key = "every",
             .help = "None enters within so many moves of the last.",
             .range = {0, limits::kMoves},
             .look = {Topic::Limits, 20, "Moves apart", "Any"}},
            &Quota::every);
        row({.key = "total",
             .help = "None enters once so many have entered or been painted.",
             .range = {0, limits::kMoves},
             .look = {Topic::Limits, 30, "In all", "No limit"}},
            &Quota::total);
    }
};

}  // namespace mw
