#pragma once

#include "core/analysis/course.h"
#include "core/modes/battle/combat.h"
#include "core/modes/engine.h"

namespace mw {

/// The part of a Follower that counts who deals a battle's damage, and when heroes fall. In other modes it is idle.
class FightFollower {
public:
    FightFollower(const Engine& game, Course& course);

    /// After the opening turn.
    void begin(Moment now);
    /// After each later one.
    void played(Moment now);

private:
    void shareTiles(int color, std::int64_t damage);

    const Engine& game_;
    const Combat* combat_;
    Course& course_;

    // As they stood after the turn before.
    Combat::Ledger ledger_;
    int wave_ = 0;
    unsigned living_ = 0;
    unsigned neverFell_ = 0;
};

}  // namespace mw
