#include <QDir>
#include <algorithm>
#include <set>

#include "app/cli/levels.h"
#include "app/cli/wording.h"
#include "app/io/files.h"
#include "app/io/level_places.h"
#include "app/io/pack_files.h"
#include "core/base/text.h"

namespace mw::cli {
namespace {

ImportOptions importOptions(const Invocation& invocation) {
    ImportOptions options;
    if (invocation.has("mode")) options.mode = invocation.choice<Mode>("mode");
    if (!invocation.has("tiles")) return options;
    const auto tiles = parseTileMapping(invocation.text("tiles").toStdString());
    if (!tiles) throw UsageError("--tiles: " + tiles.error().message);
    options.tiles = *tiles;
    return options;
}

ExitStatus importFile(const Invocation& invocation, ImportOptions options, const QString& path, const QString& output) {
    if (isSameFile(fileOfLevel(path), output))
        throw Failure(fileError(path, "is the file that is read; write to another, so that it is not lost").message);
    const auto packFile = loadPackFile(QFileInfo(output).path(), {});
    if (!packFile) throw Failure(packFile.error().message);
    options.into = packFile->pack;
    const auto loaded = importLevelAt(path, options, invocation.profile());
    if (!loaded) throw Failure(loaded.error().message);
    const Level& level = loaded->level;
    throwIfFailed(saveLevelFile(level, output));

    std::vector<std::string> notes = loaded->notes;
    if (loaded->hadComments) notes.emplace_back("its comments were dropped");
    Json json = Json::object().add("file", path.toStdString()).add("format", loaded->format);
    json.add("mode", nameOf(level.mode)).add("width", level.board.width()).add("height", level.board.height());
    json.add("notes", Json::arrayOf(notes)).add("output", output.toStdString());
    invocation.report(json, "Read a " + loaded->format + ". " + headline(level) + noteLines(notes) + "\nWrote " +
                                output.toStdString());
    return ExitStatus::Success;
}

QString stemOf(const QString& path) {
    const QString stem = QFileInfo(fileOfLevel(path)).completeBaseName();
    const std::optional<int> index = indexInFile(path);
    return index ? stem + '-' + QString::number(*index + 1) : stem;
}

ExitStatus runImport(const Invocation& invocation) {
    const ImportOptions options = importOptions(invocation);
    const QString output = invocation.output();
    const ProfileRef profile = invocation.profile();
    QStringList sources;
    for (const QString& path : invocation.files()) {
        const qsizetype before = sources.size();
        const Result<ProfileRef> own =
            profile || !isFolder(path) || !QFileInfo::exists(profileFilePath(path)) ? profile : profileOfFolder(path);
        if (!own) throw Failure(own.error().message);
        for (const QString& file : isFolder(path) ? importableFiles(path, *own) : QStringList{path})
            sources += profile ? levelPathsIn(file, profile) : levelPathsIn(file);
        if (sources.size() == before) throw Failure(fileError(path, "holds no file to import").message);
    }
    if (sources.size() == 1 && !isFolder(invocation.file()) &&
        (sources.first() == invocation.file() || output.endsWith(".json")))
        return importFile(invocation, options, sources.first(), output);
    throwIfFailed(makeFolder(output));
    ExitStatus worst = ExitStatus::Success;
    std::set<QString> written;
    for (const QString& path : sources) {
        const auto importOne = [&] {
            const QString target = QDir(output).filePath(stemOf(path) + ".json");
            if (!written.insert(target.toCaseFolded()).second)
                throw Failure(fileError(path, "was left out: an earlier file became " + target.toStdString()).message);
            if (QFileInfo::exists(target))
                throw Failure(fileError(path, "was left out: " + target.toStdString() + " is there already").message);
            return importFile(invocation, options, path, target);
        };
        worst = std::max(worst, attempt(importOne));
    }
    return worst;
}

}  // namespace

Command importCommand() {
    return {.name = "import",
            .usage = R"(FILE|FOLDER... [--profile P] [--mode M] [--tiles "T=TOKEN, ..."] -o OUT)",
            .summary = "Turn a game's own files, Tiled maps, grids or game exports into levels.",
            .example = R"(cave.tmx --mode blast --tiles "rock=stone, 12=crate:2" -o cave.json)",
            .options = {profileOption(),
                        QCommandLineOption("mode", "swap, blast, battle or link, for a file that names no mode.", "M"),
                        QCommandLineOption(
                            "tiles", "The token for each code in a cell, or each Tiled tile by type or id.", "MAP"),
                        outputOption("The level file to write, or a folder for several.")},
            .takesManyFiles = true,
            .run = runImport};
}

}  // namespace mw::cli
