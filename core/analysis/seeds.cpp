#include "core/analysis/seeds.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

#include "core/analysis/parallel.h"
#include "core/base/random.h"

namespace mw {
namespace {

/// What a seed's games are seeded from. Every seed has its own, so that their errors are independent.
std::uint64_t gamesSeedOf(std::uint64_t seed, const PlaytestOptions& games) {
    return Random(games.seed, Stream::Bot).at(seed);
}

}  // namespace

bool isHarder(const SeedRate& one, const SeedRate& other) {
    return std::pair(one.counted(), one.seed) < std::pair(other.counted(), other.seed);
}

std::vector<std::uint64_t> seedsToRank(const Level& level, int count, std::uint64_t first) {
    std::vector<std::uint64_t> seeds;
    std::set<std::uint64_t> listed;
    const auto offer = [&](std::uint64_t seed) {
        if (std::ssize(seeds) < count && listed.insert(seed).second) seeds.push_back(seed);
    };
    for (const std::uint64_t seed : level.seeds) offer(seed);
    while (std::ssize(seeds) < count) offer(first++ & limits::kSeed);
    return seeds;
}

std::vector<SeedRate> rankSeeds(const Level& level, const std::vector<std::uint64_t>& seeds,
                                const PlaytestOptions& games, const std::function<void(const SeedRate&)>& measured) {
    const int threads = workersFor(games.threads);
    const int workers = static_cast<int>(std::clamp<std::int64_t>(std::ssize(seeds), 1, threads));
    std::vector<SeedRate> ranking;
    std::atomic<std::size_t> next = 0;
    std::mutex adding;
    inParallel(workers, [&](int /*worker*/) {
        PlaytestOptions own = games;
        own.threads = threads / workers;
        own.progress = nullptr;
        for (std::size_t index = next++; index < seeds.size(); index = next++) {
            own.seed = gamesSeedOf(seeds[index], games);
            const Report report = playtest(withPool(level, {seeds[index]}), own);
            if (report.runs < games.runs) return;
            const CountedRate rate = countedRate(level, own, report);
            const std::lock_guard lock(adding);
            ranking.push_back(
                {seeds[index], report.wins, report.runs, rate.isPredicted ? std::optional(rate.rate) : std::nullopt});
            if (measured) measured(ranking.back());
        }
    });
    std::sort(ranking.begin(), ranking.end(), isHarder);
    return ranking;
}

std::vector<std::uint64_t> seedsWithin(const std::vector<SeedRate>& ranking, Interval band) {
    std::vector<std::uint64_t> seeds;
    for (const SeedRate& rate : ranking)
        if (rate.liesIn(band)) seeds.push_back(rate.seed);
    std::sort(seeds.begin(), seeds.end());
    if (seeds.size() > limits::kPoolSeeds) seeds.resize(limits::kPoolSeeds);
    return seeds;
}

Level withPool(Level level, std::vector<std::uint64_t> seeds) {
    level.deal = Dealing::Pool;
    level.seeds = std::move(seeds);
    level.seed = previewSeed(level);
    return level;
}

Report confirmPool(const Level& pooled, PlaytestOptions games) {
    constexpr std::int64_t kConfirmingGames = 2'000;
    constexpr std::int64_t kConfirmingExpertGames = 400;
    games.runs = games.bot == BotKind::Expert ? kConfirmingExpertGames : kConfirmingGames;
    return playtest(pooled, games);
}

}  // namespace mw
