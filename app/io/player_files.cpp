#include "app/io/player_files.h"

#include <QFileInfo>

#include "app/io/files.h"

namespace mw {

Result<PlayerTable> loadPlayerTable(const QString& path) {
    const auto bytes = readFile(path, kPlayerTableBytes);
    if (!bytes) return bytes.error();
    auto table = readPlayerTable(viewOf(*bytes));
    if (!table) return fileError(path, table.error().message);
    return table;
}

LevelNames levelNamesOf(const QString& path, const Level* level) {
    const std::string file = QFileInfo(path).fileName().toStdString();
    return level != nullptr ? LevelNames{level->name, file, level->id} : LevelNames{.file = file};
}

}  // namespace mw
