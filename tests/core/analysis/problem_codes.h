#pragma once

#include <gtest/gtest.h>

#include "core/analysis/problems.h"

namespace mw::test {

using Codes = std::vector<std::string>;

/// Errors are marked with a `!`.
inline Codes codesOf(const Level& level, bool playtests = false) {
    Codes codes;
    for (const Problem& problem : findProblems(level, {playtests})) {
        EXPECT_FALSE(problem.message.empty() || problem.fix.empty());
        codes.push_back(problem.code + (problem.severity == Severity::Error ? "!" : ""));
    }
    return codes;
}

inline Level soundLevel(Mode mode = Mode::Swap) {
    Level level = blankLevel(mode, 6, 6);
    level.moves = 10;
    level.goals = {{GoalType::Score, "", 500}};
    return level;
}

}  // namespace mw::test
