#include "app/io/level_places.h"

#include <QDir>
#include <QRegularExpression>

#include "app/io/files.h"
#include "core/formats/profile/profile.h"

namespace mw {
namespace {

std::pair<QString, std::optional<int>> placeOf(const QString& levelPath) {
    static const QRegularExpression numbered(R"(^(.*)#([1-9]\d{0,5})(\.\w+)$)");
    if (!levelPath.contains('#')) return {levelPath, std::nullopt};
    const QRegularExpressionMatch match = numbered.match(levelPath);
    if (!match.hasMatch() || QFileInfo::exists(levelPath)) return {levelPath, std::nullopt};
    const QString file = match.captured(1) + match.captured(3);
    if (!QFileInfo::exists(file) && !QFileInfo(file).dir().exists(kProfileFileName)) return {levelPath, std::nullopt};
    return {file, match.captured(2).toInt() - 1};
}

}  // namespace

std::optional<int> indexInFile(const QString& levelPath) {
    return placeOf(levelPath).second;
}

QString fileOfLevel(const QString& levelPath) {
    return placeOf(levelPath).first;
}

QString pathInFile(const QString& file, int index) {
    return QString(file).insert(file.size() - QFileInfo(file).suffix().size() - 1, '#' + QString::number(index + 1));
}

QString keptPathOf(const QString& levelPath) {
    const QFileInfo file(levelPath);
    return file.dir().filePath(kKeptFolderName + ('/' + file.fileName()) + ".json");
}

bool isSameLevel(const QString& first, const QString& second) {
    const auto [one, oneIndex] = placeOf(first);
    const auto [other, otherIndex] = placeOf(second);
    return oneIndex == otherIndex && isSameFile(one, other);
}

}  // namespace mw
