#include "app/io/replay_files.h"

#include <QDir>

#include "app/io/files.h"
#include "app/io/level_places.h"

namespace mw {

Result<LoadedReplay> loadReplay(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    auto loaded = readReplay(viewOf(*bytes));
    if (!loaded) return fileError(path, loaded.error().message);
    return loaded;
}

std::optional<Error> saveReplay(Replay replay, const QString& path, const QString& levelPath) {
    if (!levelPath.isEmpty())
        replay.level =
            QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(levelPath).absoluteFilePath()).toStdString();
    const std::string text = writeReplay(replay);
    return writeIfReadable(path, text, readReplay(text));
}

QString levelPathOf(const Replay& replay, const QString& replayPath) {
    const QString path = QFileInfo(replayPath).dir().filePath(QString::fromStdString(replay.level));
    return QFileInfo(fileOfLevel(path)).isFile() ? QDir::cleanPath(path) : QString();
}

}  // namespace mw
