#include "core/analysis/tune.h"

#include <cmath>

#include "app/cli/advice_options.h"
#include "app/cli/progress.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/held_edits.h"
#include "core/advice/retune.h"
#include "core/base/text.h"
#include "core/model/teams.h"

namespace mw::cli {
namespace {

std::string changeText(const Tuning& tuning, const Level& before) {
    const std::string from = std::to_string(tuning.before);
    const std::string to = std::to_string(tuning.after);
    if (tuning.knob == Knob::EnemyStrength)
        return "Set the enemies' health and attack to " + to + "% of what they were";
    if (tuning.knob == Knob::LinkDifficulty) return "Changed the link difficulty from " + from + " to " + to;
    if (tuning.knob == Knob::Seconds || tuning.level.moves == 0)
        return "Changed the time limit from " + std::to_string(before.seconds) + " to " +
               counted(tuning.level.seconds, "second");
    return tuning.before == 0 ? "Set a limit of " + counted(tuning.after, "move")
                              : "Changed the move limit from " + from + " to " + to;
}

std::string tuningText(const Tuning& tuning, const std::vector<std::string>& changes, const TuneOptions& options) {
    const double off = tuning.rate.rate - options.target;
    const std::string who = tuning.rate.isPredicted ? " players are predicted to win "
                                                    : " the " + std::string(nameOf(options.bot)) + " bot wins ";
    return (changes.empty() ? "Changed nothing" : joined(changes, ".\n")) +
           (options.team ? ", for the team " + options.team->name : "") + ".\nOn " +
           counted(tuning.confirmation.runs, "fresh seed") + who + rateWithInterval(tuning.rate) + ", " +
           fraction(100 * std::abs(off), 1).text + " points " + (off < 0 ? "below" : "above") + " the target of " +
           percent(options.target) + '.' +
           (tuning.reached ? "" : "\nThe target is out of reach, and this is the nearest setting.");
}

std::optional<Knob> knobOf(const Invocation& invocation, const Level& level) {
    if (!invocation.has("change")) return std::nullopt;
    const std::vector<Knob> knobs = knobsFor(level);
    std::vector<std::string> names;
    names.reserve(knobs.size());
    for (const Knob knob : knobs) names.emplace_back(nameOf(knob));
    return knobs[invocation.choice("change", names)];
}

/// In the terms of plain tuning, whose keys scripts know: those then tell of the move limit.
std::optional<Tuning> tuneWithinLimits(const Invocation& invocation, const Level& level, const TuneOptions& plain,
                                       std::vector<std::string>& changes) {
    if (plain.knob || plain.runs > 0) throw UsageError("--change and --runs cannot be used with --moves or --within");
    TuneLimits allowed = tuneLimitsOf(level);
    if (const auto range = moveRangeOf(invocation)) std::tie(allowed.leastMoves, allowed.mostMoves) = *range;
    AdviceOptions options = keptToFile(adviceOptionsOf(invocation), invocation.file());
    options.seed = plain.seed;
    options.progress = plain.progress;
    std::optional<Retuning> found = tuneWithin(level, allowed, plain.target, options);
    if (!found) return std::nullopt;
    changes = found->changes;
    return Tuning{.level = found->level,
                  .before = moveBudget(level),
                  .after = moveBudget(found->level),
                  .confirmation = found->confirmation.report,
                  .rate = found->confirmation.counted,
                  .reached = found->reached};
}

ExitStatus runTune(const Invocation& invocation) {
    TuneOptions options{.bot = botOf(invocation), .threads = threadsOf(invocation), .stop = wasInterrupted};
    options.skill = skillOf(invocation);
    options.aimsAtPlayers = !invocation.has("skill");
    options.target = invocation.decimal("target", 0, 1);
    options.runs = static_cast<std::int64_t>(invocation.number("runs", 1, limits::kCount).value_or(0));
    ResultPrinter printer(invocation);
    const LoadedLevel loaded = openLevel(invocation.file());
    const QString output = loaded.imported ? invocation.separateOutput() : invocation.output();
    throwIfFailed(refusalToSave(output));
    options.seed = invocation.seedFor(loaded.level);
    options.knob = knobOf(invocation, loaded.level);
    options.team = teamOf(invocation, loaded.level);
    catchInterrupts();
    std::vector<std::string> changes;
    std::optional<Tuning> tuning = [&] {
        ProgressBar bar("tuning");
        options.progress = [&](double share) { bar.show(share); };
        const bool isWithin = invocation.has("moves") || invocation.has("within");
        const Level played = options.team ? withHeroes(loaded.level, options.team->heroes) : loaded.level;
        return isWithin ? tuneWithinLimits(invocation, played, options, changes) : tune(loaded.level, options);
    }();
    if (!tuning) {
        complain("stopped, and wrote nothing");
        return ExitStatus::Interrupted;
    }
    if (changes.empty() && tuning->before != tuning->after) changes = {changeText(*tuning, loaded.level)};
    if (loaded.hadComments) complain(invocation.file(), "warning: its comments are not in the tuned level");
    if (options.team)
        tuning->level.battle.heroes = loaded.level.battle.heroes;
    else
        tuning->level.targetWinRate = static_cast<int>(std::lround(100 * options.target));
    keepLevel(tuning->level, output, invocation.file());
    constexpr int kDecimals = 6;
    const Report& report = tuning->confirmation;
    printer.print(withPrediction(Json::object()
                                     .add("file", invocation.file().toStdString())
                                     .add("output", output.toStdString())
                                     .add("changed", nameOf(tuning->knob))
                                     .add("from", tuning->before)
                                     .add("to", tuning->after)
                                     .add("bot", nameOf(options.bot))
                                     .add("target", fraction(options.target, kDecimals))
                                     .add("runs", report.runs)
                                     .add("winRate", fraction(report.winRate(), kDecimals))
                                     .add("off", fraction(tuning->rate.rate - options.target, kDecimals))
                                     .add("reached", tuning->reached)
                                     .add("team", options.team ? Json(options.team->name) : Json())
                                     .add("changes", Json::arrayOf(changes)),
                                 tuning->rate),
                  tuningText(*tuning, changes, options) + "\nWrote " + output.toStdString());
    return ExitStatus::Success;
}

}  // namespace

Command tuneCommand() {
    return {
        .name = "tune",
        .usage =
            "LEVEL --target RATE [--bot BOT] [--skill S] [--change WHAT] [--moves LOW-HIGH] [--within] [--runs N] "
            "[--seed S] [--threads T] [--team NAME] [--csv] -o OUT",
        .summary = "Change a level so that a bot wins it at a chosen rate.",
        .example = "ice-garden.json --target 0.4 -o ice-garden.json",
        .options = {targetOption(), botOption(), skillOption(), teamOption(),
                    QCommandLineOption(
                        "change", "moves, seconds, enemyStrength or linkDifficulty; by default what suits the level.",
                        "WHAT"),
                    moveRangeOption("Keep the move limit in this range, and let other settings do the rest."),
                    QCommandLineOption("within", "Change anything that the pack's limits allow, as little as can be."),
                    QCommandLineOption("runs", "Confirm with N games; 2000 by default, or 400 of the expert.", "N"),
                    seedOption("Seed the runs from this instead of the level's seed."), threadsOption(), csvOption(),
                    outputOption("Save the tuned level here.")},
        .run = runTune};
}

}  // namespace mw::cli
