#include "app/panels/seeds/seed_survey.h"

#include <cmath>
#include <set>

namespace mw {

SeedSurvey::SeedSurvey(std::shared_ptr<const Level> level, PlaytestOptions games)
    : level_(std::move(level)), games_(countingOptions(*level_, std::move(games))) {}

void SeedSurvey::measure(int count, int runs) {
    const std::vector<std::uint64_t> wanted = seedsToRank(*level_, count, games_.seed);
    std::set<std::uint64_t> missing(wanted.begin(), wanted.end());
    std::erase_if(ranking_, [&](const SeedRate& rate) { return rate.runs != runs || !missing.contains(rate.seed); });
    for (const SeedRate& rate : ranking_) missing.erase(rate.seed);
    games_.runs = runs;
    measuring_ = true;
    confirmation_.reset();
    job_.start([this, level = level_, options = games_,
                seeds = std::vector(missing.begin(), missing.end())](const Job::Run& run) {
        PlaytestOptions games = options;
        games.stop = run.stop();
        rankSeeds(*level, seeds, games, [&](const SeedRate& rate) {
            run.post([this, rate] {
                ranking_.insert(std::upper_bound(ranking_.begin(), ranking_.end(), rate, isHarder), rate);
                emit changed();
            });
        });
        run.post([this] { stop(); });
    });
    emit changed();
}

void SeedSurvey::stop() {
    measuring_ = false;
    confirm();
    emit changed();
}

Interval SeedSurvey::band() const {
    constexpr int kReach = 10;
    if (chosen_) return *chosen_;
    if (const std::optional<int> target = level_->targetWinRate)
        return {std::max(0, *target - kReach) / 100.0, std::min(100, *target + kReach) / 100.0};
    if (ranking_.empty()) return {};
    const SeedRate& low = ranking_[ranking_.size() / 4];
    const SeedRate& high = ranking_[ranking_.size() * 3 / 4];
    constexpr double kSlack = 1e-9;  // 100 times 0.29 is a little under 29.
    return {std::floor(100 * low.counted() + kSlack) / 100, std::ceil(100 * high.counted() - kSlack) / 100};
}

void SeedSurvey::chooseBand(Interval band) {
    const std::vector<std::uint64_t> before = kept();
    chosen_ = {std::round(band.low * 100) / 100, std::round(band.high * 100) / 100};
    if (!measuring_ && kept() != before) confirm();
    emit changed();
}

void SeedSurvey::confirm() {
    confirmation_.reset();
    if (kept().empty()) return job_.cancel();
    job_.start([this, pooled = withPool(*level_, kept()), options = games_](const Job::Run& run) {
        PlaytestOptions games = options;
        games.stop = run.stop();
        run.post([this, report = confirmPool(pooled, games)] {
            confirmation_ = report;
            emit changed();
        });
    });
}

}  // namespace mw
