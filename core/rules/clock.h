#pragma once

#include <algorithm>

#include "core/rules/state.h"

/// No rule reads a clock of the machine: time passes only as the moves say.
namespace mw {

inline void delayDeadline(Clock& clock, std::int64_t milliseconds) {
    if (clock.deadline == 0) return;
    clock.deadline = static_cast<int>(std::min<std::int64_t>(clock.deadline + milliseconds, limits::kClockTime));
}

inline void addSecondsOfMoves(Clock& clock, const Rules& rules, int moves) {
    delayDeadline(clock, std::int64_t{moves} * rules.secondsPerMove * kSecond);
}

/// What passes while a game is lost, and may yet go on, is given back.
inline void passTimeTo(Tally& tally, int time) {
    if (tally.status != Status::Playing) delayDeadline(tally.clock, time - tally.clock.now);
    tally.clock.now = time;
}

inline void rewardPair(Clock& clock, const Rules& rules) {
    delayDeadline(clock, std::int64_t{rules.pairSeconds} * kSecond);
    if (rules.comboSeconds == 0) return;
    clock.combo = clock.now < clock.comboEnds ? std::min(clock.combo + 1, limits::kCombo) : 1;
    clock.comboEnds = clock.now + rules.comboSeconds * kSecond;
}

}  // namespace mw
