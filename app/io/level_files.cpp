#include "app/io/level_files.h"

#include <QDir>
#include <QRandomGenerator>

#include "app/io/files.h"
#include "app/io/pack_files.h"
#include "app/io/tiled/map_reader.h"
#include "core/formats/game_export.h"

namespace mw {

Result<LoadedLevel> loadLevel(const QString& path, ImportOptions options) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    const auto packFile = loadPackFile(QFileInfo(path).path());
    if (!packFile) return packFile.error();
    options.pack = packFile->pack;
    auto loaded = tiled::importLevelOrMap(viewOf(*bytes), options, QFileInfo(path).path());
    if (!loaded) return fileError(path, loaded.error().message);
    for (const std::string& note : packFile->notes) loaded->notes.push_back("in its pack file, " + note);
    if (loaded->isNew) {
        loaded->level.id = newLevelId();
        loaded->level.name = QFileInfo(path).completeBaseName().toStdString();
    }
    return loaded;
}

std::optional<Error> saveLevel(const Level& level, const QString& path) {
    const QDir folder = QFileInfo(path).dir();
    PackRef pack = level.pack;
    if (!pack || pack->folder != folder.canonicalPath().toStdString()) {
        const auto packFile = loadPackFile(folder.path());
        if (!packFile) return packFile.error();
        pack = packFile->pack;
    }
    const std::string text = pack == level.pack ? writeLevel(level) : writeLevel(movedToPack(level, pack));
    return writeIfReadable(path, text, readLevel(text, pack), MayReplace::Level);
}

std::optional<Error> exportGame(const Level& level, const QString& path) {
    const std::string text = writeGameExport(level);
    return writeIfReadable(path, text, importLevel(text));
}

std::string newLevelId() {
    constexpr std::string_view kSymbols = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::string id(8, ' ');
    for (char& symbol : id) symbol = kSymbols[QRandomGenerator::global()->bounded(static_cast<int>(kSymbols.size()))];
    return id;
}

}  // namespace mw
