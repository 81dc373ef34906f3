#include <QFileInfo>

#include "app/cli/attempts.h"
#include "app/cli/bot_options.h"
#include "app/cli/progress.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/pack_files.h"
#include "app/io/player_files.h"
#include "core/analysis/calibration/calibrator.h"
#include "core/analysis/counted_rate.h"
#include "core/formats/players/player_results.h"

namespace mw::cli {
namespace {

PlayerResults tallyTable(const Invocation& invocation, const QString& path, const std::vector<LevelNames>& names) {
    const auto table = loadPlayerTable(path);
    if (!table) throw Failure(table.error().message);
    Result<TableMapping> mapping = guessMapping(*table, names);
    if (invocation.has("columns")) mapping = parseMapping(invocation.text("columns").toStdString(), *table, *mapping);
    if (!mapping) throw UsageError("--columns: " + mapping.error().message);
    mapping->firstNumber = static_cast<int>(invocation.number("first", 0, limits::kCount).value_or(1));
    if (const std::optional<Error> fault = faultOfMapping(*table, *mapping))
        throw Failure(fileError(path, fault->message + "; say which is which with --columns").message);
    auto results = tallyPlayers(*table, *mapping, names);
    if (!results) throw Failure(fileError(path, results.error().message).message);
    return std::move(*results);
}

PlayerResults tallyGiven(const Invocation& invocation, const PackFolder& pack, const std::vector<LevelNames>& names) {
    const QStringList given = invocation.files().mid(1);
    if (given.size() == 1 && !isTesterData(given.front())) return tallyTable(invocation, given.front(), names);
    for (const QString& path : given)
        if (QFileInfo::exists(path) && !isTesterData(path))
            throw UsageError(fileError(path, "is not a tester's results, and a table must come alone").message);
    if (invocation.has("columns") || invocation.has("first")) throw UsageError("--columns and --first are for a table");
    return tallyTesterData(given, pack, invocation.file());
}

std::string unmatchedText(const PlayerResults& results) {
    constexpr std::size_t kMostListed = 20;
    std::string text;
    for (std::size_t index = 0; index < std::min(results.unmatched.size(), kMostListed); ++index)
        text += "\n  matches no level: " + results.unmatched[index].text();
    if (results.unmatched.size() > kMostListed)
        text += "\n  and " + std::to_string(results.unmatched.size() - kMostListed) + " more, which --json lists";
    return text;
}

Json unmatchedJson(const PlayerResults& results) {
    return Json::arrayOf(results.unmatched, [](const PlayerResults::Unmatched& rows) {
        return Json::object().add("level", rows.level).add("line", rows.firstLine).add("rows", rows.rows);
    });
}

void reportReading(const Invocation& invocation, const PlayerResults& results, const std::vector<LevelNames>& names) {
    std::string text = "There is data for " + counted(std::ssize(results.levels), "level") + '.';
    Json data = Json::array();
    for (const PlayerResults::Totals& level : results.levels) {
        const std::string& file = names[level.place].file;
        data.items.push_back(Json::object().add("file", file).add("attempts", level.attempts).add("wins", level.wins));
        text +=
            "\n  " + file + ": " + std::to_string(level.wins) + " of " + counted(level.attempts, "attempt") + " won";
    }
    invocation.report(Json::object()
                          .add("levels", results.levels.size())
                          .add("data", std::move(data))
                          .add("unmatched", unmatchedJson(results))
                          .add("notes", Json::arrayOf(results.notes)),
                      text + noteLines(results.notes) + unmatchedText(results));
}

void reportFit(const Invocation& invocation, const Calibrated& fit, const PlayerResults& results,
               const QString& output) {
    const Calibration& calibration = fit.calibration;
    std::vector<std::string> features;
    for (const RateCurve::Term& term : calibration.curve.terms) features.emplace_back(nameOf(term.feature));
    std::vector<std::string> notes = results.notes;
    notes.insert(notes.end(), fit.notes.begin(), fit.notes.end());
    std::string text =
        "Fitted to " + counted(fit.levels, "level") + ": the player bot at skill " +
        fraction(calibration.bot.skill, 2).text +
        (calibration.bot.pace != 1 ? ", taking " + fraction(calibration.bot.pace, 2).text + " times as long" : "") +
        ", by its " + joined(features, " and ") + ".\nOn levels that it had not seen the fit is off by " +
        fraction(100 * calibration.error, 1).text + " points on average; the players' mean rate is off by " +
        fraction(100 * fit.averageError, 1).text + '.';
    Json surprising = Json::array();
    for (const PlayerData& data : calibration.levels) {
        if (!surprises(calibration, data)) continue;
        surprising.items.emplace_back(data.file);
        text += "\n  surprise: players win " + percent(data.rate()) + " of " + data.file + ", not " +
                percent(data.predicted);
    }
    invocation.report(Json::object()
                          .add("levels", fit.levels)
                          .add("error", fraction(calibration.error, Calibration::kDecimals))
                          .add("errorOfAverage", fraction(fit.averageError, Calibration::kDecimals))
                          .add("skill", fraction(calibration.bot.skill, 2))
                          .add("pace", fraction(calibration.bot.pace, 2))
                          .add("features", Json::arrayOf(features))
                          .add("surprises", std::move(surprising))
                          .add("unmatched", unmatchedJson(results))
                          .add("notes", Json::arrayOf(notes))
                          .add("output", output.toStdString()),
                      text + noteLines(notes) + unmatchedText(results) + "\nWrote " + output.toStdString());
}

/// Empty if it was interrupted.
std::optional<Result<Calibrated>> fitTo(std::vector<PlayedLevel> levels, const CalibrateOptions& options) {
    auto calibrator = Calibrator::create(std::move(levels), options);
    if (!calibrator) return calibrator.error();
    catchInterrupts();
    ProgressBar bar("calibrating");
    for (std::size_t step = 0; step < calibrator->steps(); ++step) {
        bar.show(static_cast<double>(step) / static_cast<double>(calibrator->steps()));
        if (!calibrator->step(wasInterrupted)) return std::nullopt;
    }
    return calibrator->finish();
}

/// Reads the pack file again, since the fit took a while.
void storeCalibration(const QString& folder, const Calibration& calibration) {
    const auto file = loadPackFile(folder);
    if (!file) throw Failure(file.error().message);
    Pack pack = file->pack ? *file->pack : Pack();
    pack.calibration = calibration;
    throwIfFailed(savePackFile(pack, folder));
    if (file->hadComments) complain(packFilePath(folder), "warning: its comments were dropped");
}

ExitStatus runCalibrate(const Invocation& invocation) {
    if (invocation.files().size() < 2)
        throw UsageError("it takes a pack's folder and then a table, or testers' results");
    CalibrateOptions options{.threads = threadsOf(invocation)};
    options.runs = static_cast<std::int64_t>(invocation.number("runs", 10, limits::kCount).value_or(options.runs));
    const auto pack = loadPack(invocation.file());
    if (!pack) throw Failure(pack.error().message);
    std::vector<LevelNames> names;
    for (const PackEntry& entry : pack->levels) {
        names.push_back(levelNamesOf(entry.path, entry.loaded ? &entry.loaded->level : nullptr));
        if (!entry.loaded) complain("warning: left out of the fit: " + entry.loaded.error().message);
    }
    const PlayerResults results = tallyGiven(invocation, *pack, names);
    if (invocation.has("check")) {
        reportReading(invocation, results, names);
        return ExitStatus::Success;
    }
    std::vector<PlayedLevel> played;
    for (const PlayerResults::Totals& totals : results.levels)
        if (const auto& loaded = pack->levels[totals.place].loaded)
            played.push_back({names[totals.place].file, loaded->level, totals.attempts, totals.wins});
    const std::optional<Result<Calibrated>> fit = fitTo(std::move(played), options);
    if (!fit) {
        complain("stopped, and wrote nothing");
        return ExitStatus::Interrupted;
    }
    if (!*fit) {
        complain(invocation.files()[1], fit->error().message + noteLines(results.notes) + unmatchedText(results));
        return ExitStatus::Failed;
    }
    storeCalibration(invocation.file(), (*fit)->calibration);
    reportFit(invocation, **fit, results, packFilePath(invocation.file()));
    return ExitStatus::Success;
}

}  // namespace

Command calibrateCommand() {
    return {
        .name = "calibrate",
        .usage =
            R"(PACK PLAYERS.csv|RESULTS... [--columns "WHAT=COLUMN, ..."] [--first N] [--check] [--runs N] [--threads T])",
        .summary = "Fit the player bot to your players' results, and store the fit in the pack.",
        .example = R"(levels players.csv --columns "level=Stage, wins=Cleared")",
        .options = {QCommandLineOption("columns",
                                       "The header or number of the column for level, attempts, wins, losses, "
                                       "winRate, event, result or count.",
                                       "MAP"),
                    QCommandLineOption("first", "The table's number for the pack's first level; 1 by default.", "N"),
                    QCommandLineOption("check", "Show how the data is read, and fit nothing."),
                    QCommandLineOption("runs", "Play N games of each level at each skill; 1000 by default.", "N"),
                    threadsOption()},
        .takesManyFiles = true,
        .run = runCalibrate};
}

}  // namespace mw::cli
