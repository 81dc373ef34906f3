#include "core/advice/judge.h"

#include <cmath>

#include "core/base/random.h"

namespace mw {
namespace {

/// The expert is some fifty times slower, and a little more patience makes up for a part of that.
int affordable(int runs, BotKind bot) {
    return bot == BotKind::Expert ? std::max(1, runs / 8) : runs;
}

}  // namespace

PlaytestOptions playtestOptionsFor(const Level& level, const AdviceOptions& options, SeedSet seeds) {
    const PlaytestOptions played{.bot = options.bot,
                                 .seed = Random(options.seed).at(static_cast<std::uint64_t>(seeds)),
                                 .threads = options.threads,
                                 .skill = options.skill,
                                 .stop = options.stop};
    return options.aimsAtPlayers ? countingOptions(level, played) : played;
}

Measured measure(const Level& level, const AdviceOptions& options, SeedSet seeds, int runs) {
    PlaytestOptions played = playtestOptionsFor(level, options, seeds);
    played.runs = affordable(runs, options.bot);
    played.heatMaps = true;
    Measured measured{playtest(level, played)};
    measured.counted = countedRate(level, played, measured.report);
    return measured;
}

Measured measureAgainst(double target, const Level& level, const AdviceOptions& options, SeedSet seeds, int mostRuns) {
    constexpr int kFirstRuns = 80;
    constexpr double kSure = 3;  // Standard errors.
    PlaytestOptions played = playtestOptionsFor(level, options, seeds);
    const std::int64_t most = affordable(mostRuns, options.bot);
    played.followedRuns = 0;
    Random batches(played.seed);
    Measured measured;
    for (std::int64_t runs = 0; runs < most && !options.isStopped(); runs += played.runs) {
        played.runs = std::min(most - runs, std::max<std::int64_t>(runs, affordable(kFirstRuns, options.bot)));
        played.seed = batches.next();
        if (runs == 0)
            measured.report = playtest(level, played);
        else
            measured.report += playtest(level, played);
        measured.counted = countedRate(level, played, measured.report);
        const double spread = std::max(0.03, target * (1 - target)) / static_cast<double>(runs + played.runs);
        if (std::abs(measured.rate() - target) > kSure * std::sqrt(spread)) break;
    }
    return measured;
}

}  // namespace mw
