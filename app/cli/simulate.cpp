#include <QFileInfo>
#include <iostream>

#include "app/cli/bot_options.h"
#include "app/cli/levels.h"
#include "app/cli/measures.h"
#include "app/cli/progress.h"
#include "app/cli/team_measures.h"
#include "app/cli/wording.h"
#include "core/analysis/sums.h"
#include "core/model/teams.h"

namespace mw::cli {
namespace {

constexpr int kRateDecimals = 6;

/// The limits at which the win rate changes.
Json curveJson(const Report& report) {
    const int last = report.isTimed() ? static_cast<int>(report.winsBySeconds.size()) - 1 : report.lastMove;
    Json curve = Json::array();
    for (int limit = 0; limit <= last; ++limit)
        if (report.winRateWithin(limit) != report.winRateWithin(limit - 1))
            curve.items.push_back(Json::object()
                                      .add(report.isTimed() ? "seconds" : "moves", limit)
                                      .add("winRate", fraction(report.winRateWithin(limit), kRateDecimals)));
    return curve;
}

Json reportJson(const Report& report, const LevelSource& source, const PlaytestOptions& options) {
    const auto goalJson = [](const Report::GoalCount& goal) {
        return Json::object()
            .add("failed", goal.failed)
            .add("meanLeft", fraction(ratio(goal.remaining, goal.failed), 2));
    };
    const auto waveJson = [](const Report::WaveCount& wave) {
        return Json::object()
            .add("reached", wave.reached)
            .add("lost", wave.lost)
            .add("meanMoves", fraction(ratio(wave.moves, wave.reached), 2));
    };
    return Json::object()
        .add("file", source.path.toStdString())
        .add("name", source.loaded.level.name)
        .add("bot", nameOf(options.bot))
        .add("seed", options.seed)
        .add("runs", report.runs)
        .add("wins", report.wins)
        .add("winRate", fraction(report.winRate(), kRateDecimals))
        .add("winRateLow", fraction(report.interval().low, kRateDecimals))
        .add("winRateHigh", fraction(report.interval().high, kRateDecimals))
        .add("attemptsPerWin", orNull(report.attemptsPerWin()))
        .add("meanScore", fraction(report.scores.mean(), 2))
        .add("meanMovesToWin", orNull(report.meanMovesToWin()))
        .add("movesPlayed", report.movesPlayed)
        .add("nearMisses", report.nearMisses())
        .add("outOfMoves", report.outOfMoves)
        .add("deadEnds", report.deadEnds)
        .add("defeats", report.defeats)
        .add("unfinished", report.unfinished)
        .add("shuffles", report.shuffles)
        .add("stopped", report.runs < options.runs)
        .add("timeouts", report.timeouts)
        .add("goals", Json::arrayOf(report.goals, goalJson))
        .add("waves", Json::arrayOf(report.waves, waveJson))
        .add("suggestedStars", Json::arrayOf(report.suggestedStars(), [](int score) { return score; }))
        .add("winRateByMoves", report.isTimed() ? Json::array() : curveJson(report));
}

/// A table has the same columns for every level.
void addClockFigures(Json& json, const Report& report, bool forTable) {
    json.add("outOfTime", report.outOfTime)
        .add("meanSecondsToWin", orNull(report.meanSecondsToWin()))
        .add("meanSecondsLeft", orNull(report.meanSecondsLeft()));
    if (!forTable) json.add("winRateBySeconds", report.isTimed() ? curveJson(report) : Json::array());
}

std::string lossesText(const Report& report) {
    std::vector<std::string> causes;
    for (const auto& [count, cause] : {std::pair(report.outOfMoves, " out of moves"),
                                       {report.outOfTime, " out of time"},
                                       {report.deadEnds, " with no move left"},
                                       {report.defeats, " with every hero dead"},
                                       {report.timeouts, " to a timer"},
                                       {report.unfinished, " given up as endless"}})
        if (count > 0) causes.push_back(std::to_string(count) + cause);
    return causes.empty() ? "none" : joined(causes, ", ");
}

std::string reportText(const Measures& measures, const PlaytestOptions& options, const CountedRate& players) {
    const Report& report = measures.report;
    const Level& level = measures.level;
    std::string text = headline(level) + '\n' + findingLines(measures);
    const auto row = [&](const std::string& label, const std::string& value) { text += labelled(label, value); };
    if (players.isPredicted) row("Players win", rateWithInterval(players) + ", predicted");
    row("Win rate", rateWithInterval(report) + ", " + counted(report.runs, "run") + " of the " +
                        std::string(nameOf(options.bot)) + " bot" +
                        (report.runs < options.runs ? ", stopped early" : ""));
    if (report.wins > 0) {
        row("Attempts per win", orNull(report.attemptsPerWin()).text);
        row("Nine in ten", "win within " + counted(*report.attemptsForNineInTen(), "attempt"));
        row("Moves to win", orNull(report.meanMovesToWin()).text);
    }
    if (const std::optional<double> left = report.meanMovesLeft()) row("Moves left", orNull(left).text);
    if (const std::optional<double> seconds = report.meanSecondsToWin())
        row("Seconds to win", orNull(seconds).text + ", with " + orNull(report.meanSecondsLeft()).text + " left");
    row("Losses", lossesText(report));
    if (report.lostToLimit() > 0 && options.overtime > 0)
        row("Near misses",
            std::to_string(report.nearMisses()) + " would win with " +
                (report.isTimed() ? counted(report.worthOfMoves(Report::kNearMiss), "more second")
                                  : counted(std::min(options.overtime, Report::kNearMiss), "more move")));
    if (const auto turned = report.lossesTurnedBy(Report::kBoughtMoves); turned && report.lostToLimit() > 0)
        row(report.isTimed() ? std::to_string(report.worthOfMoves(Report::kBoughtMoves)) + " s more"
                             : "Five more moves",
            "would win " + std::to_string(*turned) + " of the losses, " +
                percent(ratio(*turned, report.runs - report.wins)));
    if (const std::optional<int> goal = report.hardestGoal())
        row("Hardest goal", std::string(nameOf(level.goals[*goal].type)) +
                                (level.goals[*goal].target.empty() ? "" : " ") + level.goals[*goal].target +
                                ", failed in " + counted(report.goals[*goal].failed, "run"));
    if (report.shuffles > 0)
        row("Shuffles", std::to_string(report.shuffles) + " in " + counted(report.runsShuffled, "run"));
    row("Score", "mean " + fraction(report.scores.mean(), 1).text + ", from " + std::to_string(report.scores.lowest()) +
                     " to " + std::to_string(report.scores.highest()));
    if (const auto stars = report.suggestedStars(); report.wins > 0)
        row("Suggested stars",
            joined({std::to_string(stars[0]), std::to_string(stars[1]), std::to_string(stars[2])}, ", "));
    for (std::size_t wave = 0; wave < report.waves.size(); ++wave)
        row("Wave " + std::to_string(wave + 1),
            fraction(ratio(report.waves[wave].moves, report.waves[wave].reached), 1).text + " moves, reached in " +
                counted(report.waves[wave].reached, "run") + ", lost in " + std::to_string(report.waves[wave].lost));
    text += measureLines(measures) + battleLines(measures);
    text.pop_back();
    return text;
}

/// The fitted bot plays games of its own where the report is of another.
CountedRate predictionFor(const Level& level, PlaytestOptions options, const Report& report) {
    if (predictsPlayers(level, options)) return countedRate(level, options, report);
    options.bot = BotKind::Player;
    options.progress = {};
    options = countingOptions(level, options);
    return predictsPlayers(level, options) ? countedRate(level, options, playtest(level, options)) : CountedRate();
}

ExitStatus runSimulate(const Invocation& invocation) {
    PlaytestOptions options{.bot = botOf(invocation), .threads = threadsOf(invocation), .stop = wasInterrupted};
    options.skill = skillOf(invocation);
    options.runs = static_cast<std::int64_t>(invocation.number("runs", 1, limits::kCount).value_or(options.runs));
    options.overtime =
        static_cast<int>(invocation.number("overtime", 0, limits::kMoves).value_or(Report::kBoughtMoves));
    options.sweepsLimits = options.overtime > 0 && invocation.has("json");
    options = sparing(options);
    ResultPrinter printer(invocation);
    catchInterrupts();
    return forEachLevel(invocation, [&](const LevelSource& source) {
        if (wasInterrupted()) return ExitStatus::Interrupted;
        Level level = invocation.started(source.loaded.level);
        if (const std::optional<Team> team = teamOf(invocation, level)) level.battle.heroes = team->heroes;
        options.seed = invocation.number("seed", 0, limits::kSeed).value_or(level.seed);
        PlaytestOptions played = invocation.has("skill") ? options : countingOptions(level, options);
        if (invocation.has("overtime")) played.overtime = options.overtime;
        const Report report = [&] {
            ProgressBar bar(QFileInfo(source.path).fileName().toStdString());
            played.progress = [&](const Report& sofar) { bar.show(ratio(sofar.runs, options.runs)); };
            return playtest(level, played);
        }();
        Measures measures{level, report, invocation.has("compare")};
        if (measures.compared && hasWinCondition(level)) {
            ProgressBar bar(QFileInfo(source.path).fileName().toStdString() + ", compared");
            measures.comparison = compare(level, played, report, [&](double share) { bar.show(share); });
        }
        if (invocation.has("teams") && hasTeamTrials(level)) measures.teams = tryTeams(level, played, report);
        measures.findings = findingsOf(level, report, measures.comparison ? &*measures.comparison : nullptr);
        Json json = reportJson(report, source, played);
        addMeasures(json, measures, invocation.has("csv"));
        addClockFigures(json, report, invocation.has("csv"));
        addFighters(json, measures);
        if (invocation.has("teams")) addTeams(json, measures);
        const CountedRate players = predictionFor(level, played, report);
        printer.print(withPrediction(std::move(json), players), reportText(measures, played, players));
        return wasInterrupted() ? ExitStatus::Interrupted : ExitStatus::Success;
    });
}

}  // namespace

Command simulateCommand() {
    return {.name = "simulate",
            .usage =
                "LEVEL|PACK... [--bot BOT] [--skill S] [--runs N] [--seed S] [--threads T] [--overtime K] [--start "
                "SPECIALS] [--compare] [--team NAME] [--teams] [--csv]",
            .summary = "Let a bot play levels many times, and report how hard they are.",
            .example = "levels --runs 5000 --csv > difficulty.csv",
            .options = {botOption(), skillOption(),
                        QCommandLineOption("runs", "Play N games of each level; 1000 by default.", "N"),
                        seedOption("Seed the runs from this instead of the level's seed."), threadsOption(),
                        QCommandLineOption("overtime",
                                           "Go on for K moves past the limit, to find near misses; 5 by default.", "K"),
                        startOption(),
                        QCommandLineOption(
                            "compare",
                            "Also play as a beginner, a typical and a strong player, and with each starting booster."),
                        teamOption(),
                        QCommandLineOption(
                            "teams",
                            "Also play battles with each of the pack's teams, and find the strength to recommend."),
                        csvOption()},
            .takesManyFiles = true,
            .run = runSimulate};
}

}  // namespace mw::cli
