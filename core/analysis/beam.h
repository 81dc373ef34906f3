#pragma once

#include <functional>

#include "core/analysis/evaluation.h"

namespace mw {

struct BeamOptions {
    Objective objective = Objective::Win;
    int width = 1;
    int mostMoves = 1'000;  ///< Lines are not followed past this many moves of the game.
    int workers = 1;
    std::uint64_t variant = 0;  ///< Each one but 0 breaks near ties in its own way, and so explores other lines.
    int favorite = 0;           ///< See outlookOf.
    /// Asked between steps with the positions weighed so far. May be empty.
    std::function<bool(std::int64_t)> stop;
    /// Asked every few moves, on any of the threads, since one step of a large board can take seconds. May be empty.
    std::function<bool()> interrupt;
    int widest = 0;  ///< Above `width`, the beam widens up to this as moves get scarce, which costs little.
};

struct BeamResult {
    /// The first win; or under Objective::Score the game that ends with the most points; or else the one that got
    /// furthest.
    std::vector<Action> line;
    Status status = Status::Playing;
    std::int64_t score = 0;
    int moves = 0;
    std::int64_t nodes = 0;
    bool stopped = false;
    bool narrowed = false;  ///< Some position was dropped for lack of width.
    bool cutShort = false;  ///< Some line reached `mostMoves`.
};

/// Plays every move in the `width` best positions, step by step. The result does not depend on the workers.
BeamResult searchBeam(const Engine& start, const BeamOptions& options);

}  // namespace mw
