#include "app/io/level_files.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include "app/io/files.h"
#include "core/formats/game_export.h"

namespace mw {
namespace {

std::optional<Error> writeIfReadable(const QString& path, const std::string& text) {
    if (const auto readBack = importLevel(text); !readBack)
        return fileError(path, "was not written, because it could not be opened again: " + readBack.error().message);
    return writeFile(path, QByteArray::fromStdString(text));
}

}  // namespace

Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    auto loaded = importLevel({bytes->constData(), static_cast<std::size_t>(bytes->size())}, options);
    if (!loaded) return fileError(path, loaded.error().message);
    if (loaded->isNew) {
        loaded->level.id = newLevelId();
        loaded->level.name = QFileInfo(path).completeBaseName().toStdString();
    }
    return loaded;
}

std::optional<Error> saveLevel(const Level& level, const QString& path) {
    return writeIfReadable(path, writeLevel(level));
}

std::optional<Error> exportGame(const Level& level, const QString& path) {
    return writeIfReadable(path, writeGameExport(level));
}

std::string newLevelId() {
    constexpr std::string_view kSymbols = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::string id(8, ' ');
    for (char& symbol : id) symbol = kSymbols[QRandomGenerator::global()->bounded(static_cast<int>(kSymbols.size()))];
    return id;
}

}  // namespace mw
