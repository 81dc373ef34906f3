#include "app/io/pack_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QtConcurrentMap>
#include <algorithm>

#include "app/io/files.h"
#include "core/formats/import.h"
#include "core/model/sort_key.h"

namespace mw {
namespace {

QStringList filesIn(const QDir& directory, const QStringList& patterns) {
    QStringList paths;
    // macOS leaves `._` twins of files on foreign disks, which only some systems hide.
    for (const QString& name : directory.entryList(patterns, QDir::Files, QDir::Name))
        if (!name.startsWith('.')) paths.append(directory.filePath(name));
    return paths;
}

void sortEntries(std::vector<PackEntry>& entries) {
    std::vector<std::pair<std::string, PackEntry*>> keyed;
    keyed.reserve(entries.size());
    for (PackEntry& entry : entries)
        keyed.emplace_back(sortKeyOf(entry.path, entry.loaded ? entry.loaded->level.order : ""), &entry);
    std::stable_sort(keyed.begin(), keyed.end(), [](const auto& first, const auto& second) {
        return comesBefore(first.first, first.second->path, second.first, second.second->path);
    });
    std::vector<PackEntry> sorted;
    sorted.reserve(entries.size());
    for (const auto& pair : keyed) sorted.push_back(std::move(*pair.second));
    entries = std::move(sorted);
}

}  // namespace

QString packFilePath(const QString& folder) {
    return QDir(folder).filePath(kPackFileName);
}

Result<PackFile> loadPackFile(const QString& folder) {
    const QString path = packFilePath(folder);
    if (!QFileInfo(path).isFile()) return PackFile{};
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    auto loaded = readPack(viewOf(*bytes));
    if (!loaded) return fileError(path, loaded.error().message);
    loaded->pack.folder = QDir(folder).canonicalPath().toStdString();
    return PackFile{PackRef(std::move(loaded->pack)), std::move(loaded->notes), loaded->hadComments};
}

std::optional<Error> savePackFile(const Pack& pack, const QString& folder) {
    const std::string text = writePack(pack);
    return writeIfReadable(packFilePath(folder), text, readPack(text), MayReplace::PackFile);
}

QStringList packMemberFiles(const QString& folder) {
    QStringList paths = filesIn(folder, {"*.json"});
    // By its name, since it need not state its format, and is no level even when it is broken.
    paths.removeAll(packFilePath(folder));
    return paths;
}

std::optional<Result<LoadedLevel>> loadPackMember(const QString& path, const PackRef& pack) {
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    auto loaded = readLevel(viewOf(*bytes), pack);
    if (loaded) return loaded;
    if (isCompanionFile(viewOf(*bytes))) return std::nullopt;
    return fileError(path, loaded.error().message);
}

bool comesBefore(const std::string& key, const QString& path, const std::string& otherKey, const QString& otherPath) {
    return key != otherKey ? sortsBefore(key, otherKey) : sortsBefore(sortKeyOf(path, {}), sortKeyOf(otherPath, {}));
}

QString causeOf(const Error& error, const QString& path) {
    const std::string name = fileError(path, {}).message;
    return QString::fromStdString(error.message.substr(error.message.starts_with(name) ? name.size() : 0));
}

Result<PackFolder> loadPack(const QString& folder) {
    const QDir directory(folder);
    if (!directory.exists() || !directory.isReadable()) return fileError(folder, "is not a folder that can be read");
    auto file = loadPackFile(folder);
    if (!file) return file.error();
    PackFolder result{std::move(*file)};

    std::vector<std::pair<QString, std::optional<Result<LoadedLevel>>>> members;
    for (const QString& path : packMemberFiles(folder)) members.emplace_back(path, std::nullopt);
    QtConcurrent::blockingMap(members,
                              [&](auto& member) { member.second = loadPackMember(member.first, result.pack); });
    for (auto& member : members)
        if (member.second) result.levels.push_back({member.first, std::move(*member.second)});
    sortEntries(result.levels);
    return result;
}

QStringList importableFiles(const QString& folder) {
    static const QRegularExpression aboutTheFolder(R"((^|/)(readme|licen[cs]e|changelog|matchwright-pack)\.\w+$)",
                                                   QRegularExpression::CaseInsensitiveOption);
    QStringList paths = filesIn(folder, {"*.json", "*.tmj", "*.tmx", "*.csv", "*.tsv", "*.txt"});
    paths.removeIf([](const QString& path) { return path.contains(aboutTheFolder); });
    std::stable_sort(paths.begin(), paths.end(), [](const QString& first, const QString& second) {
        return sortsBefore(sortKeyOf(first, {}), sortKeyOf(second, {}));
    });
    return paths;
}

std::string sortKeyOf(const QString& path, const std::string& order) {
    return order.empty() ? QFileInfo(path).completeBaseName().toStdString() : order;
}

QString freeLevelPath(const QString& folder, const std::string& title) {
    constexpr qsizetype kLongestName = 60;
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    static const QRegularExpression reserved(R"(^(|con|prn|aux|nul|com\d|lpt\d|matchwright-pack)$)");
    QString stem = QString::fromStdString(title).toLower().left(kLongestName);
    if (!stem.isValidUtf16()) stem.chop(1);
    stem = stem.split(separators, Qt::SkipEmptyParts).join('-');
    if (reserved.match(stem).hasMatch()) stem = stem.isEmpty() ? "level" : "level-" + stem;
    const QDir directory(folder);
    QString path = directory.filePath(stem + ".json");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = directory.filePath(stem + '-' + QString::number(number) + ".json");
    return path;
}

}  // namespace mw
