#include <QFileInfo>
#include <algorithm>
#include <cmath>

#include "app/cli/application.h"
#include "app/cli/bot_options.h"
#include "app/cli/levels.h"
#include "app/cli/review_options.h"
#include "app/cli/wording.h"
#include "app/exchange/pictures.h"
#include "app/exchange/review_picture.h"
#include "app/io/files.h"
#include "app/io/level_places.h"
#include "app/io/level_versions.h"
#include "core/analysis/counted_rate.h"

namespace mw::cli {
namespace {

struct ComparedLevel {
    QString path;
    QString name;  ///< Pairs it with its other version.
    QString folder;
    std::optional<Level> level;  ///< Empty if it cannot be read.
    bool hasOwnId = true;        ///< An import and a game's file make one up.
    bool hasOwnName = true;
};

Json changeJson(const SettingChange& change) {
    return Json::object().add("key", change.key).add("before", change.before).add("after", change.after);
}

Json cellChangeJson(const CellChange& change) {
    Json json = Json::object().add("cell", cellPair(change.cell));
    return json.add("changes", Json::arrayOf(change.parts, changeJson)).add("text", sentenceOf(change));
}

/// Prints each difference as it is found, and gathers them for the picture.
class DiffReport {
public:
    explicit DiffReport(const Invocation& invocation)
        : invocation_(invocation),
          runs_(static_cast<std::int64_t>(invocation.number("runs", 0, 1'000'000).value_or(1'000))) {}

    /// One of the two may be missing.
    void addLevels(const ComparedLevel* before, const ComparedLevel* after) {
        if (before == nullptr && after == nullptr) return;
        const ComparedLevel& named = after != nullptr ? *after : *before;
        const bool isPair = before != nullptr && after != nullptr;
        ReviewPart part{named.path};
        if (after != nullptr) part.after = {*after->level, after->folder, isPair ? "After" : "Added"};
        if (before != nullptr) part.before = {*before->level, before->folder, isPair ? "Before" : "Removed"};
        LevelDifference difference;
        if (isPair) {
            Level& old = part.before->level;
            if (!before->hasOwnId || !after->hasOwnId) old.id = after->level->id;
            if (!before->hasOwnName || !after->hasOwnName) old.name = after->level->name;
            difference = differenceOf(old, *after->level);
            if (before->name != after->name) {
                const SettingChange renamed{{"", "File"}, before->name.toStdString(), after->name.toStdString()};
                difference.settings.push_back(renamed);
                part.lines << QString::fromStdString(sentenceOf(renamed));
            }
            if (difference.empty()) return;
        }
        Json rates = Json::object();
        std::vector<std::string> words;
        for (const auto& [key, side] : {std::pair("oldWinRate", &part.before), std::pair("newWinRate", &part.after)})
            if (const std::optional<double> rate = *side ? winRateOf((*side)->level) : std::nullopt) {
                rates.add(key, Json::decimal(std::llround(*rate * 10'000), 4));
                words.push_back(percent(*rate));
                (*side)->caption += QString::fromStdString(" · won " + words.back());
            } else if (*side) {
                words.emplace_back("none");
            }
        print(named.path,
              isPair             ? "changed"
              : after != nullptr ? "added"
                                 : "removed",
              difference, rates, rates.items.empty() ? "" : "Win rate: " + joined(words, " → "));
        if (!named.level->name.empty())
            part.title = QString::fromStdString(named.level->name).simplified() + " · " + part.title;
        if (invocation_.has("output")) parts_.push_back(std::move(part));
    }

    void addPacks(const QString& path, const Pack& before, const Pack& after) {
        const LevelDifference difference{{}, differenceOf(before, after)};
        if (difference.empty()) return;
        print(path, "changed", difference);
        ReviewPart& part = parts_.emplace_back(ReviewPart{path});
        for (const SettingChange& change : difference.settings)
            part.lines << QString::fromStdString(sentenceOf(change));
    }

    ExitStatus finish(const QString& path, bool isComplete) {
        const bool differs = differs_;
        if (!differs && isComplete) {
            print(path, "unchanged", {});
            parts_.push_back({path, {}, {}, {"Nothing differs."}});
        }
        if (invocation_.has("output")) throwIfFailed(writePng(invocation_.output(), reviewPicture(parts_)));
        return !isComplete ? ExitStatus::Unusable : differs ? ExitStatus::Failed : ExitStatus::Success;
    }

private:
    std::optional<double> winRateOf(const Level& level) const {
        if (runs_ == 0 || !hasWinCondition(level)) return std::nullopt;
        const PlaytestOptions options = countingOptions(level, {.runs = runs_, .seed = level.seed, .followedRuns = 0});
        return countedRate(level, options, playtest(level, options)).rate;
    }

    void print(const QString& path, const std::string& status, const LevelDifference& difference,
               const Json& rates = {}, const std::string& rateLine = {}) {
        differs_ = true;
        Json json = Json::object().add("file", path.toStdString()).add("status", status);
        json.add("cells", Json::arrayOf(difference.cells, cellChangeJson));
        json.add("settings", Json::arrayOf(difference.settings, [](const SettingChange& change) {
                     return changeJson(change).add("text", sentenceOf(change));
                 }));
        json.items.insert(json.items.end(), rates.items.begin(), rates.items.end());
        std::vector<std::string> lines;
        for (const SettingChange& change : difference.settings) lines.push_back(sentenceOf(change));
        for (const CellChange& change : difference.cells)
            lines.push_back(toText(change.cell) + ": " + sentenceOf(change));
        if (!rateLine.empty()) lines.push_back(rateLine);
        invocation_.report(json, path.toStdString() + ": " + (difference.empty() ? "" : summaryOf(difference) + ' ') +
                                     status + indentedLines(lines));
    }

    const Invocation& invocation_;
    std::int64_t runs_;
    bool differs_ = false;
    std::vector<ReviewPart> parts_;
};

template <class T>
T valueOrFail(Result<T> result) {
    if (!result) throw Failure(result.error().message);
    return std::move(*result);
}

ComparedLevel comparedLevel(const Invocation& invocation, const QString& path) {
    const QString place = invocation.has("as") ? invocation.text("as") : path;
    LevelVersion version =
        valueOrFail(readVersion(place, valueOrFail(readLevelBytes(path)), invocation.profile(), path));
    LoadedLevel& loaded = version.loaded;
    reportNotes(path, loaded);
    const bool hasOwnName = !loaded.isNew || !loaded.level.name.empty();
    return {path,      {}, QFileInfo(place).absolutePath(), std::move(loaded.level), !loaded.isNew && !version.profile,
            hasOwnName};
}

/// Those of a folder go by their file's name, and those of a file of many by their place.
std::vector<ComparedLevel> comparedLevels(const QString& path, bool& isComplete) {
    std::vector<PackEntry> entries;
    if (isFolder(path))
        entries = valueOrFail(loadPack(path)).levels;
    else
        for (const QString& one : levelPathsIn(path)) entries.push_back({one, loadLevel(one)});
    std::vector<ComparedLevel> levels;
    for (PackEntry& entry : entries) {
        const QFileInfo file(entry.path);
        ComparedLevel& level = levels.emplace_back(ComparedLevel{
            entry.path, isFolder(path) ? file.fileName() : QString::number(levels.size()), file.absolutePath()});
        level.hasOwnId = !gameSourceOf(entry.path).profile;
        if (entry.loaded)
            level.level = std::move(entry.loaded->level);
        else
            complain(entry.loaded.error().message);
        isComplete = isComplete && level.level;
    }
    return levels;
}

/// Says whether all could be read.
bool comparePacks(const QString& oldPath, const QString& newPath, DiffReport& report) {
    bool isComplete = true;
    std::vector<ComparedLevel> before = comparedLevels(oldPath, isComplete);
    const std::vector<ComparedLevel> after = comparedLevels(newPath, isComplete);
    if (isFolder(oldPath) && isFolder(newPath)) {
        const PackRef oldPack = valueOrFail(loadPackFile(oldPath)).pack;
        const PackRef newPack = valueOrFail(loadPackFile(newPath)).pack;
        report.addPacks(packFilePath(newPath), oldPack ? *oldPack : Pack(), newPack ? *newPack : Pack());
    }
    const auto isIn = [](const std::vector<ComparedLevel>& levels, const QString& name) {
        return std::any_of(levels.begin(), levels.end(), [&](const ComparedLevel& it) { return it.name == name; });
    };
    for (const ComparedLevel& now : after) {
        const bool isKnown = isIn(before, now.name);
        const auto old = std::find_if(before.begin(), before.end(), [&](const ComparedLevel& it) {
            if (isKnown) return it.name == now.name;
            return it.level && now.level && it.hasOwnId && !it.level->id.empty() && it.level->id == now.level->id &&
                   !isIn(after, it.name);
        });
        if (old == before.end()) {
            if (now.level) report.addLevels(nullptr, &now);
            continue;
        }
        if (old->level && now.level) {
            // What the pack changed is listed once, and not for each level that only inherits it.
            const Result<Level> inheriting = withChangedPack(*old->level, now.level->pack);
            const bool onlyInherits = inheriting && old->name == now.name && *inheriting == *now.level;
            if (!onlyInherits) report.addLevels(&*old, &now);
        }
        before.erase(old);
    }
    for (const ComparedLevel& gone : before)
        if (gone.level) report.addLevels(&gone, nullptr);
    return isComplete;
}

ExitStatus runDiff(const Invocation& invocation) {
    const QStringList files = filesNamed(invocation, {"OLD", "NEW"});
    if (invocation.has("output")) {
        throwIfFailed(refusalToReplace(invocation.output(), MayReplace::Output));
        for (const QString& file : files)
            if (isSameFile(invocation.output(), fileOfLevel(file)))
                throw Failure(fileError(file, "is a file that is read; write the picture to another").message);
        invocation.application().enableDrawing();
    }
    DiffReport report(invocation);
    if (!holdsManyLevels(files[0]) && !holdsManyLevels(files[1])) {
        const ComparedLevel before = comparedLevel(invocation, files[0]);
        const ComparedLevel after = comparedLevel(invocation, files[1]);
        report.addLevels(&before, &after);
        return report.finish(files[1], true);
    }
    for (const QString& file : files)
        if (!QFileInfo::exists(fileOfLevel(file))) valueOrFail(readFile(file));
    if (holdsManyLevels(files[0]) != holdsManyLevels(files[1]) || isFolder(files[0]) != isFolder(files[1]))
        throw UsageError("it compares two levels, two packs or two files of many levels");
    if (invocation.has("as") || invocation.has("profile")) throw UsageError("--as and --profile are for two levels");
    const bool isComplete = comparePacks(files[0], files[1], report);
    return report.finish(files[1], isComplete);
}

}  // namespace

Command diffCommand() {
    return {.name = "diff",
            .usage = "OLD NEW [--runs N] [--as PATH] [--profile P] [-o PICTURE]",
            .summary = "Show what differs between two levels or two packs, in words or as a picture.",
            .example = "old/cave.json levels/cave.json -o change.png",
            .options = {QCommandLineOption("runs", "The games for each win rate: 1000, or 0 for none.", "N"),
                        placeOption(), profileOption(), outputOption("Also draw the changes into this PNG file.")},
            .takesManyFiles = true,
            .run = runDiff};
}

}  // namespace mw::cli
