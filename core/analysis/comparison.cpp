#include "core/analysis/comparison.h"

#include "core/analysis/sums.h"

namespace mw {

Reward rewardOf(double skillShare) {
    // The skilled player's odds are twice the beginner's at a third, and five times at two thirds.
    return skillShare < 1.0 / 3 ? Reward::Luck : skillShare < 2.0 / 3 ? Reward::Both : Reward::Skill;
}

std::optional<double> Comparison::skillShare() const {
    constexpr std::int64_t kEnoughGames = 40;
    const std::int64_t wins = beginner.wins + skilled().wins;
    if (isMisplayed() || std::min(wins, beginner.runs + skilled().runs - wins) < kEnoughGames) return std::nullopt;
    const double onlySkilled = skilled().rate() * (1 - beginner.rate());
    const double onlyBeginner = beginner.rate() * (1 - skilled().rate());
    return std::max(0.0, (onlySkilled - onlyBeginner) / (onlySkilled + onlyBeginner));
}

const Comparison::Boosted* Comparison::find(Special special) const {
    for (const Boosted& booster : boosters)
        if (booster.special == special) return &booster;
    return nullptr;
}

std::vector<Special> startingBoosters(const Level& level) {
    if (!allows(level.mode, Mechanic::Specials) || !level.rules.specials ||
        level.start.size() >= limits::kStartingSpecials)
        return {};
    std::vector<Special> specials(kStartingBoosters.begin(), kStartingBoosters.end());
    if (!mechanicsOf(level).has(Mechanic::Flyers)) std::erase(specials, Special::Flyer);
    return specials;
}

std::optional<Comparison> compare(const Level& level, const PlaytestOptions& options, const Report& played,
                                  const std::function<void(double)>& progress) {
    const std::vector<Special> specials = startingBoosters(level);
    const auto playtests = static_cast<double>(3 + specials.size());
    int finished = 0;
    bool isWhole = true;
    const auto measure = [&](const Level& tried, double skill) {
        PlaytestOptions trial{BotKind::Player, options.runs, options.seed, options.threads};
        trial.skill = skill;
        trial.pace = options.pace;
        trial.stop = options.stop;
        if (progress)
            trial.progress = [&](const Report& sofar) {
                progress((finished + ratio(sofar.runs, options.runs)) / playtests);
            };
        const bool isKnown = &tried == &level && options.bot == trial.bot && options.skill == skill;
        const WinCount games = isKnown ? played.winCount() : playtest(tried, trial).winCount();
        ++finished;
        isWhole = isWhole && games.runs == options.runs;
        return games;
    };
    Comparison found{measure(level, kBeginnerSkill), measure(level, kTypicalSkill), measure(level, kStrongSkill)};
    for (const Special special : specials) {
        Level boosted = level;
        boosted.start.push_back(special);
        found.boosters.push_back({special, measure(boosted, kTypicalSkill)});
    }
    return isWhole ? std::optional(found) : std::nullopt;
}

}  // namespace mw
