#pragma once

#include "core/model/extras.h"
#include "core/model/field.h"
#include "core/model/limits.h"

namespace mw {

/// What tuning may change, and how far. A range that is all 0 leaves the thing as it is.
struct TuneLimits {
    int leastMoves = 10;
    int mostMoves = 40;
    int time = 50;  ///< In percent, either way, as are the next two.
    int goalCounts = 30;
    int enemies = 50;
    int mostHits = 3;
    int leastColors = 4;
    int mostColors = 6;
    int colorWeights = 90;  ///< In percent, by which one colour may become rarer.
    int timers = 3;         ///< In moves, either way, as is the next.
    int quotas = 2;
    Extras extras;

    friend bool operator==(const TuneLimits&, const TuneLimits&) = default;
};
template <>
struct Fields<TuneLimits> {
    static void visit(const auto& row) {
        constexpr int kMostPercent = 500;
        row({.key = "leastMoves", .range = {0, limits::kMoves}}, &TuneLimits::leastMoves);
        row({.key = "mostMoves",
             .help = "0 keeps the move limit.",
             .range = {0, limits::kMoves},
             .presence = Presence::Always},
            &TuneLimits::mostMoves);
        row({.key = "time", .help = "Percent of a time limit, either way.", .range = {0, kMostPercent}},
            &TuneLimits::time);
        row({.key = "goalCounts", .help = "Percent of a goal's count, either way.", .range = {0, kMostPercent}},
            &TuneLimits::goalCounts);
        row({.key = "enemies", .help = "Percent of their health and attack, either way.", .range = {0, kMostPercent}},
            &TuneLimits::enemies);
        row({.key = "mostHits", .help = "Of an obstacle. 0 keeps all hits.", .range = {0, limits::kHits}},
            &TuneLimits::mostHits);
        row({.key = "leastColors", .range = {0, limits::kColors}}, &TuneLimits::leastColors);
        row({.key = "mostColors", .help = "0 keeps the colours.", .range = {0, limits::kColors}},
            &TuneLimits::mostColors);
        row({.key = "colorWeights", .help = "Percent by which one colour may become rarer.", .range = {0, 90}},
            &TuneLimits::colorWeights);
        row({.key = "timers", .help = "Moves, either way.", .range = {0, limits::kTimer}}, &TuneLimits::timers);
        row({.key = "quotas", .help = "Moves between two pieces, either way.", .range = {0, limits::kTimer}},
            &TuneLimits::quotas);
    }
};

}  // namespace mw
