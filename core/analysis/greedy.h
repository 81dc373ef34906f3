#pragma once

#include <memory>
#include <vector>

#include "core/analysis/evaluation.h"
#include "core/modes/engine.h"

namespace mw {

/// Takes the move that leaves the best board, by a measure that never changes: its figures are a yardstick that holds
/// from release to release.
class Greedy {
public:
    explicit Greedy(const Engine& game);

    Action choose(const Engine& game, Random& random);

private:
    std::unique_ptr<Engine> scratch_;
    Evaluator evaluate_;
    std::vector<std::byte> seen_;
    std::vector<Action> actions_;
};

}  // namespace mw
