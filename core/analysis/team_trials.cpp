#include "core/analysis/team_trials.h"

#include <cmath>
#include <map>

#include "core/model/teams.h"

namespace mw {
namespace {

class TeamTrier {
public:
    TeamTrier(const Level& level, const PlaytestOptions& options) : level_(level), options_(options) {}

    std::optional<TeamTrials> run(const Report& played) {
        TeamTrials found{{{}, strengthOf(level_.battle.heroes), played.winCount()}};
        std::int64_t weakest = found.own.strength;
        std::int64_t strongest = weakest;
        for (const Team& team : teamsFor(level_)) {
            found.teams.push_back(measure(team.heroes, options_.runs));
            found.teams.back().name = team.name;
            weakest = std::min(weakest, found.teams.back().strength);
            strongest = std::max(strongest, found.teams.back().strength);
        }
        curve_[kOwn] = found.own;
        walk({90, 80, 70, 60, 45, 30, 20, 10, 4},
             [&](const Trial& at) { return at.games.rate() <= kHardly && at.strength <= weakest; });
        walk({110, 125, 140, 160, 200, 260, 350, 500, 1'000, 2'500},
             [&](const Trial& at) { return at.games.rate() >= 1 - kHardly && at.strength >= strongest; });
        fillSteepestStretches();
        for (const auto& point : curve_) found.curve.push_back(point.second);
        return isWhole_ ? std::optional(found) : std::nullopt;
    }

private:
    using Trial = TeamTrials::Trial;

    static constexpr int kOwn = 100;
    static constexpr double kHardly = 0.03;

    Trial measure(const std::vector<Hero>& heroes, std::int64_t runs) {
        PlaytestOptions trial{options_.bot, runs, options_.seed, options_.threads};
        trial.skill = options_.skill;
        trial.stop = options_.stop;
        const WinCount games = isWhole_ ? playtest(withHeroes(level_, heroes), trial).winCount() : WinCount();
        isWhole_ = games.runs == runs;
        return {{}, strengthOf(heroes), games};
    }

    const Trial& addPoint(int percent) {
        constexpr std::int64_t kFewestRuns = 50;
        const std::int64_t runs = std::max(std::min(options_.runs, kFewestRuns), options_.runs / 4);
        return curve_[percent] =
                   measure(withStrength(level_.battle.heroes, curve_[kOwn].strength * percent / 100), runs);
    }

    void walk(std::initializer_list<int> percents, const auto& isFarEnough) {
        if (isFarEnough(curve_[kOwn])) return;
        for (const int percent : percents)
            if (isFarEnough(addPoint(percent))) return;
    }

    /// That is where a strength is read off.
    void fillSteepestStretches() {
        constexpr int kMostAdded = 5;
        constexpr double kSmoothRise = 0.2;
        for (int added = 0; added < kMostAdded; ++added) {
            double steepest = kSmoothRise;
            int middle = 0;
            for (auto low = curve_.begin(), high = std::next(low); high != curve_.end(); ++low, ++high) {
                const double rise = high->second.games.rate() - low->second.games.rate();
                if (rise <= steepest || high->first - low->first < 2) continue;
                steepest = rise;
                middle = (low->first + high->first) / 2;
            }
            if (middle == 0) return;
            addPoint(middle);
        }
    }

    const Level& level_;
    const PlaytestOptions& options_;
    std::map<int, Trial> curve_;  ///< By percent of the level's own team.
    bool isWhole_ = true;
};

}  // namespace

std::optional<std::int64_t> TeamTrials::strengthFor(double rate) const {
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const Trial& high = curve[index];
        if (high.games.rate() < rate) continue;
        if (index == 0) return high.strength;
        const Trial& low = curve[index - 1];
        const double way = (rate - low.games.rate()) / (high.games.rate() - low.games.rate());
        return low.strength + std::llround(way * static_cast<double>(high.strength - low.strength));
    }
    return std::nullopt;
}

double recommendingRate(const Level& level) {
    return level.targetWinRate.value_or(50) / 100.0;
}

bool hasTeamTrials(const Level& level) {
    return hasCombat(level.mode) && !level.battle.heroes.empty() && hasWinCondition(level);
}

std::optional<TeamTrials> tryTeams(const Level& level, const PlaytestOptions& options, const Report& played) {
    return TeamTrier(level, options).run(played);
}

}  // namespace mw
