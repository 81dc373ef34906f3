#pragma once

#include "core/analysis/playtest.h"

namespace mw {

enum class Reward : std::uint8_t { Luck, Both, Skill };
template <>
struct EnumNames<Reward> {
    static constexpr std::array names{"luck", "both", "skill"};
};

/// For a skill share.
Reward rewardOf(double skillShare);

/// The same runs of a level, played by three players, and by the typical one with each starting booster.
struct Comparison {
    struct Boosted {
        Special special = Special::None;
        WinCount games;
        friend bool operator==(const Boosted&, const Boosted&) = default;
    };

    WinCount beginner;
    WinCount typical;
    WinCount strong;
    std::vector<Boosted> boosters;

    /// Whether the strong player wins less than the typical one by more than chance, which is a fault of the bot's.
    bool isMisplayed() const { return strong.rate() < typical.rate() && differsBeyondNoise(strong, typical); }
    /// The strong player, or the typical one on a level where that wins more.
    const WinCount& skilled() const { return strong.rate() < typical.rate() ? typical : strong; }
    /// How far skill decides, from 0 to 1 (Yule's Q). When a beginner and the skilled player try once each and only one
    /// wins, this is the chance that it is the skilled one, less the chance that it is not. Empty where nearly all
    /// games end alike, or the level is misplayed, which tells nothing.
    std::optional<double> skillShare() const;
    /// Null unless it was tried.
    const Boosted* find(Special special) const;
    double gain(const Boosted& booster) const { return booster.games.rate() - typical.rate(); }
    bool isNoise(const Boosted& booster) const { return !differsBeyondNoise(booster.games, typical); }

    friend bool operator==(const Comparison&, const Comparison&) = default;
};

inline constexpr std::array kStartingBoosters{Special::Row, Special::Column, Special::Bomb, Special::Rainbow,
                                              Special::Flyer};
/// Those of them that a player of the level could bring.
std::vector<Special> startingBoosters(const Level& level);

/// Plays up to eight playtests with the runs, seed, threads and stop of `options`. `played` is the report that those
/// options gave, which spares one if it is of one of the three players. `progress` runs from 0 to 1. Empty if stopped.
std::optional<Comparison> compare(const Level& level, const PlaytestOptions& options, const Report& played,
                                  const std::function<void(double)>& progress = {});

}  // namespace mw
