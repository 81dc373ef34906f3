#pragma once

#include <array>
#include <vector>

#include "core/rules/plan.h"

namespace mw {

/// What one type of element means to a player, as its traits tell. The goals are a bit each.
struct Role {
    unsigned cleared = 0;    ///< The goals that want it gone.
    unsigned collected = 0;  ///< Those that count it when it breaks.
    unsigned yields = 0;     ///< Those that count its hits.
    unsigned carried = 0;    ///< Those that want it at an exit.
    unsigned serves = 0;     ///< Those whose targets it makes or hits.
    int hitsAfter = 0;       ///< Of the stages that follow it.
    bool blocks = false;     ///< It keeps tiles off its cell, or from moving.
    bool isTough = false;    ///< Not just any clear hits it.
    bool isGift = false;
    bool isFatal = false;  ///< Its timer loses the game.
};

struct GoalRole {
    int hits = 1;             ///< That it takes to collect one.
    bool needsStock = false;  ///< It collects things that break, of which too few may be on the board.
    bool canDieOut = false;   ///< They come only from spreading.
};

struct Roles {
    explicit Roles(const Tables& tables);

    std::vector<Role> types;
    std::array<GoalRole, limits::kGoals> goals;
};

}  // namespace mw
