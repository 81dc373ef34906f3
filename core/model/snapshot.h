#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/model/battle.h"
#include "core/model/board.h"
#include "core/model/booster.h"

namespace mw {

enum class Status : std::uint8_t { Playing, Won, Lost };
template <>
struct EnumNames<Status> {
    static constexpr std::array names{"playing", "won", "lost"};
};

enum class Loss : std::uint8_t { None, OutOfMoves, NoMove, HeroesDead, Timer, OutOfTime };
template <>
struct EnumNames<Loss> {
    static constexpr std::array names{"none", "outOfMoves", "noMove", "heroesDead", "timer", "outOfTime"};
};

/// Whether extra moves would let the game go on.
constexpr bool ranOut(Loss loss) {
    return loss == Loss::OutOfMoves || loss == Loss::OutOfTime;
}

constexpr int kSecond = 1'000;

/// In milliseconds since the deal. All 0 in a level without a clock.
struct Clock {
    int now = 0;        ///< The time of the last move.
    int deadline = 0;   ///< A move must come before it. 0 means none.
    int combo = 0;      ///< What the last pair's score was multiplied by, in a level that has combos.
    int comboEnds = 0;  ///< A pair before this time raises the combo.

    bool hasRunOutAt(int time) const { return deadline > 0 && time >= deadline; }

    friend bool operator==(const Clock&, const Clock&) = default;
};

struct GoalProgress {
    std::int64_t remaining = 0;  ///< 0 when the goal is met.
    std::int64_t total = 0;      ///< What remained at the start. Things that spread can push `remaining` above it.

    friend bool operator==(const GoalProgress&, const GoalProgress&) = default;
};

struct ActiveEffect {
    EffectType type = EffectType::AttackUp;
    int amount = 0;  ///< Percent, damage a turn, or what is left of a shield.
    int turns = 0;   ///< Left.

    friend bool operator==(const ActiveEffect&, const ActiveEffect&) = default;
};

struct FighterState {
    int health = 0;
    int mana = 0;
    int countdown = 0;  ///< Enemies: moves until the next attack.
    std::vector<ActiveEffect> effects;
    int phase = 0;  ///< Enemies: see inPhase.

    friend bool operator==(const FighterState&, const FighterState&) = default;
};

struct BattleState {
    int wave = 0;
    std::vector<FighterState> enemies;  ///< Of that wave, in file order.
    std::vector<FighterState> heroes;

    friend bool operator==(const BattleState&, const BattleState&) = default;
};

/// How a game stands, apart from its board.
struct Standing {
    Status status = Status::Playing;
    Loss loss = Loss::None;
    std::int64_t score = 0;
    int movesPlayed = 0;
    int shuffles = 0;                 ///< Used so far.
    std::vector<GoalProgress> goals;  ///< In the level's order.
    BattleState battle;
    int movesGained = 0;  ///< Beyond the limit, from behaviours and boosters.
    std::array<int, kBoosterTypes.size()> boostersUsed{};
    Clock clock;

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// All that a player sees at one moment of a game.
struct Snapshot : Standing {
    Board board;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

}  // namespace mw
