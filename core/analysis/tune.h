#pragma once

#include "core/analysis/counted_rate.h"

namespace mw {

/// What tuning changes. Moves is the time limit in a level that has only that, and no clock.
enum class Knob : std::uint8_t { Moves, EnemyStrength, LinkDifficulty, Seconds };
template <>
struct EnumNames<Knob> {
    static constexpr std::array names{"moves", "enemyStrength", "linkDifficulty", "seconds"};
};

/// The level with this many moves, as its move limit, or as its time limit if it has only that and no clock.
Level withMoveBudget(Level level, int moves);

/// The setting is in moves, in percent of the enemies' present strength, a difficulty, or in seconds.
Level withSetting(Level level, Knob knob, int setting);

/// What a level's games are lost to: its seconds if it is timed, and else its move budget.
int limitOf(const Level& level);
Level withLimit(Level level, int limit);

/// Those that have an effect on this level, the default first.
std::vector<Knob> knobsFor(const Level& level);

struct TuneOptions {
    double target = 0.5;
    BotKind bot = BotKind::Player;
    std::optional<Knob> knob;  ///< One of knobsFor.
    std::int64_t runs = 0;     ///< Of the confirmation; the search takes up to five times as many. 0 picks by the bot.
    std::uint64_t seed = 0;
    int threads = 0;
    double skill = kTypicalSkill;          ///< Of the player bot.
    std::function<bool()> stop;            ///< Asked often, on any of the threads. May be empty.
    std::function<void(double)> progress;  ///< From 0 to 1, on any of the threads. May be empty.
    /// In a calibrated pack, the player bot then takes the fitted skill, and the target is the predicted rate.
    bool aimsAtPlayers = true;
    std::optional<Team> team;  ///< Plays in place of the level's heroes, which the tuned level keeps.
};

struct Tuning {
    Level level;  ///< With the nearest setting.
    Knob knob = Knob::Moves;
    int before = 0;  ///< Moves, or 0 for no limit; strength in percent of what it was; difficulty; or seconds.
    int after = 0;
    Report confirmation;  ///< On seeds that the search did not see.
    CountedRate rate;     ///< Of the confirmation.
    /// False if the confirmed rate is more than kTolerance from the target, beyond its own noise.
    bool reached = false;

    static constexpr double kTolerance = 0.03;
};

/// Empty if it was stopped.
std::optional<Tuning> tune(const Level& level, const TuneOptions& options);

}  // namespace mw
