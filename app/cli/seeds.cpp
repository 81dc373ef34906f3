#include "core/analysis/seeds.h"

#include <set>

#include "app/cli/bot_options.h"
#include "app/cli/progress.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "core/base/text.h"

namespace mw::cli {
namespace {

constexpr int kSeedRateDecimals = 6;

Interval bandOf(const Invocation& invocation) {
    const QString text = invocation.text("keep");
    bool hasLow = false;
    bool hasHigh = false;
    const Interval band{text.section('-', 0, 0).toDouble(&hasLow), text.section('-', 1).toDouble(&hasHigh)};
    if (hasLow && hasHigh && band.low >= 0 && band.low <= band.high && band.high <= 1) return band;
    throw UsageError("--keep needs two rates from 0 to 1, the lower first, such as 0.3-0.5, not " +
                     excerpt(text.toStdString()));
}

std::vector<SeedRate> rankWithBar(const Invocation& invocation, const Level& level, const PlaytestOptions& games) {
    constexpr int kUsualSeeds = 100;
    constexpr int kMostSeeds = 100'000;
    const std::size_t usual =
        level.seeds.empty() ? kUsualSeeds : std::set(level.seeds.begin(), level.seeds.end()).size();
    const auto count = static_cast<int>(invocation.number("count", 1, kMostSeeds).value_or(usual));
    ProgressBar bar("ranking");
    double done = 0;
    return rankSeeds(level, seedsToRank(level, count, games.seed), games,
                     [&](const SeedRate&) { bar.show(++done / count); });
}

std::string predictionWords(const CountedRate& rate) {
    return rate.isPredicted ? "; players are predicted to win " + rateWithInterval(rate) : "";
}

void printRanking(ResultPrinter& printer, const Level& level, const std::vector<SeedRate>& ranking) {
    for (const SeedRate& rate : ranking) {
        CountedRate players;
        if (rate.predicted)
            players = {*rate.predicted, predictionInterval(*calibrationOf(level), *rate.predicted, rate.runs), true};
        printer.print(withPrediction(Json::object()
                                         .add("seed", rate.seed)
                                         .add("runs", rate.runs)
                                         .add("wins", rate.wins)
                                         .add("winRate", fraction(rate.winRate(), kSeedRateDecimals)),
                                     players),
                      "Seed " + std::to_string(rate.seed) + ": " +
                          rateWithInterval(Report{.runs = rate.runs, .wins = rate.wins}) + predictionWords(players));
    }
}

ExitStatus keepBand(const Invocation& invocation, const LoadedLevel& loaded, const PlaytestOptions& games,
                    ResultPrinter& printer) {
    const Interval band = bandOf(invocation);
    const QString output = loaded.imported ? invocation.separateOutput() : invocation.output();
    throwIfFailed(refusalToSave(output));
    const std::vector<SeedRate> ranking = rankWithBar(invocation, loaded.level, games);
    const std::vector<std::uint64_t> kept = seedsWithin(ranking, band);
    const Level pooled = kept.empty() ? loaded.level : withPool(loaded.level, kept);
    const Report report = kept.empty() ? Report() : confirmPool(pooled, games);
    if (wasInterrupted()) {
        complain("stopped, and wrote nothing");
        return ExitStatus::Interrupted;
    }
    if (kept.empty()) {
        complain(invocation.file(), "no seed is in that band, so nothing was written; they win from " +
                                        percent(ranking.front().counted()) + " to " +
                                        percent(ranking.back().counted()));
        return ExitStatus::Failed;
    }
    if (loaded.hadComments) complain(invocation.file(), "warning: its comments are not in the saved level");
    keepLevel(pooled, output, invocation.file());
    const CountedRate players = countedRate(pooled, games, report);
    printer.print(withPrediction(Json::object()
                                     .add("file", invocation.file().toStdString())
                                     .add("output", output.toStdString())
                                     .add("bot", nameOf(games.bot))
                                     .add("ranked", std::ssize(ranking))
                                     .add("kept", std::ssize(kept))
                                     .add("runs", report.runs)
                                     .add("winRate", fraction(report.winRate(), kSeedRateDecimals)),
                                 players),
                  "Kept " + std::to_string(kept.size()) + " of " + counted(std::ssize(ranking), "seed") +
                      " as the pool.\nIn " + counted(report.runs, "fresh game") + " of it the " +
                      std::string(nameOf(games.bot)) + " bot wins " + rateWithInterval(report) +
                      predictionWords(players) + ".\nWrote " + output.toStdString());
    return ExitStatus::Success;
}

ExitStatus runSeeds(const Invocation& invocation) {
    constexpr int kUsualRuns = 100;
    PlaytestOptions games{.bot = botOf(invocation), .threads = threadsOf(invocation), .stop = wasInterrupted};
    games.skill = skillOf(invocation);
    games.runs = static_cast<std::int64_t>(invocation.number("runs", 1, limits::kCount).value_or(kUsualRuns));
    if (invocation.has("o") && !invocation.has("keep")) throw UsageError("-o needs --keep, to say which seeds to save");
    ResultPrinter printer(invocation);
    const LoadedLevel loaded = openLevel(invocation.file());
    games.seed = invocation.number("seed", 0, limits::kSeed).value_or(loaded.level.seed);
    if (!hasWinCondition(loaded.level)) {
        complain(invocation.file(), "nothing wins this level, so its seeds have no win rates; give it a goal");
        return ExitStatus::Failed;
    }
    if (!invocation.has("skill")) games = countingOptions(loaded.level, std::move(games));
    catchInterrupts();
    if (invocation.has("keep")) return keepBand(invocation, loaded, games, printer);
    printRanking(printer, loaded.level, rankWithBar(invocation, loaded.level, games));
    return wasInterrupted() ? ExitStatus::Interrupted : ExitStatus::Success;
}

}  // namespace

Command seedsCommand() {
    return {
        .name = "seeds",
        .usage =
            "LEVEL [--count N] [--bot BOT] [--skill S] [--runs N] [--seed S] [--threads T] [--csv] "
            "[--keep LOW-HIGH -o OUT]",
        .summary = "Rank a level's seeds by win rate, or keep a band of them as its pool.",
        .example = "ice-garden.json --count 300 --keep 0.3-0.5 -o ice-garden.json",
        .options =
            {QCommandLineOption("count", "Rank N seeds, the pool's first; by default the pool, or else 100.", "N"),
             botOption(), skillOption(), QCommandLineOption("runs", "Play N games of each seed; 100 by default.", "N"),
             seedOption("Count seeds up from this instead of the level's seed."), threadsOption(), csvOption(),
             QCommandLineOption("keep", "Make a pool of the seeds with these win rates, from 0 to 1.", "LOW-HIGH"),
             outputOption("Save the level with its pool here.")},
        .run = runSeeds};
}

}  // namespace mw::cli
