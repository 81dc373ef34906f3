#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/names.h"

namespace mw {

/// A figure of the bot's games from which players' results can be predicted. More moves raise each of them.
enum class RateFeature : std::uint8_t { WinRate, TwoFewerMoves, TwoMoreMoves, FiveMoreMoves, BestRuns, TypicalRun };
template <>
struct EnumNames<RateFeature> {
    static constexpr std::array names{"winRate",       "twoFewerMoves", "twoMoreMoves",
                                      "fiveMoreMoves", "bestRuns",      "typicalRun"};
};

/// What players made of one level.
struct PlayerData {
    std::string file;         ///< Its name in the pack's folder.
    std::string fingerprint;  ///< Of the level as it was when the data came.
    std::int64_t attempts = 0;
    std::int64_t wins = 0;
    double predicted = 0;  ///< What the calibration expects of the level with that fingerprint.

    double rate() const { return static_cast<double>(wins) / static_cast<double>(attempts); }

    friend bool operator==(const PlayerData&, const PlayerData&) = default;
};

/// How the player bot is set to stand in for a studio's players.
struct StandIn {
    double skill = 0;
    double pace = 1;  ///< See PlaytestOptions.

    friend bool operator==(const StandIn&, const StandIn&) = default;
};

/// The log odds that a player wins are the intercept plus each feature times its weight.
struct RateCurve {
    struct Term {
        RateFeature feature = RateFeature::WinRate;
        double weight = 0;

        friend bool operator==(const Term&, const Term&) = default;
    };

    double intercept = 0;
    std::vector<Term> terms;

    friend bool operator==(const RateCurve&, const RateCurve&) = default;
};

/// A fit of the player bot to a studio's players. Its numbers have no more decimals than its file keeps.
struct Calibration {
    static constexpr int kDecimals = 4;
    static constexpr double kUnit = 10'000;
    static constexpr double kLargest = 1'000;  ///< Of a weight or an intercept, either way.

    StandIn bot;
    RateCurve curve;
    /// Half of the 95% interval, on the scale of asin(sqrt(rate)), where errors are of one size at every rate.
    double margin = 0;
    double error = 0;                ///< The mean absolute error on levels that the fit had not seen.
    std::vector<PlayerData> levels;  ///< Sorted by file.

    /// Null if players have no data for this file.
    const PlayerData* find(std::string_view file) const;
    void sortLevels();

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

}  // namespace mw
