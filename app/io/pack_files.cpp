#include "app/io/pack_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QtConcurrentMap>
#include <algorithm>

#include "app/io/files.h"
#include "app/io/game_levels.h"
#include "app/io/level_places.h"
#include "core/formats/import.h"
#include "core/formats/profile/file_tree.h"
#include "core/model/sort_key.h"

namespace mw {
namespace {

/// A game's folder may hold its other data too. A broken level is told from that by the number in its name.
bool isOtherData(const QString& path, const QByteArray& bytes, const Profile& profile) {
    const QString name = QFileInfo(path).completeBaseName();
    if (std::any_of(name.begin(), name.end(), [](QChar symbol) { return symbol.isDigit(); })) return false;
    return !fitsProfile(viewOf(bytes), profile) && parseFileTree(viewOf(bytes), containerOf(viewOf(bytes)));
}

bool isExportIndex(const QString& path) {
    constexpr qint64 kHead = 64;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(kHead).contains(kIndexFormat);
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
    const Result<ProfileRef> profile = profileOfFolder(folder);
    return profile ? loadPackFile(folder, *profile) : profile.error();
}

Result<PackFile> loadPackFile(const QString& folder, const ProfileRef& profile) {
    const QString path = packFilePath(folder);
    const bool hasFile = QFileInfo(path).isFile();
    if (!hasFile && !profile) return PackFile{};
    const Result<QByteArray> bytes = hasFile ? readFile(path) : QByteArray();
    if (!bytes) return bytes.error();
    auto loaded = hasFile ? readPack(viewOf(*bytes), gameOf(profile)) : LoadedPack{profile->game};
    if (!loaded) return fileError(path, loaded.error().message);
    loaded->pack.folder = QDir(folder).canonicalPath().toStdString();
    return PackFile{PackRef(std::move(loaded->pack)), std::move(loaded->notes), loaded->hadComments, profile};
}

const Pack& gameOf(const ProfileRef& profile) {
    static const Pack none;
    return profile ? profile->game : none;
}

std::optional<Error> savePackFile(const Pack& pack, const QString& folder) {
    const Result<ProfileRef> profile = profileOfFolder(folder);
    if (!profile) return profile.error();
    const std::string text = writePack(pack, gameOf(*profile));
    return writeIfReadable(packFilePath(folder), text, readPack(text, gameOf(*profile)), MayReplace::PackFile);
}

QStringList packMemberFiles(const QString& folder, const ProfileRef& profile) {
    QStringList paths;
    for (const QString& file :
         filesIn(folder, {"*.json", "*." + QString::fromStdString(profile ? profile->extension : "json")}))
        // By their names, since they need not state their format, and are no levels even when they are broken.
        if (file != packFilePath(folder) && file != profileFilePath(folder)) paths += levelPathsIn(file, profile);
    return paths;
}

std::optional<Result<LoadedLevel>> loadPackMember(const QString& path, const PackFile& folder) {
    const auto bytes = readFile(fileOfLevel(path));
    if (!bytes) return bytes.error();
    const Result<ProfileRef> profile = profileOfFile(fileOfLevel(path), *bytes);
    if (!profile) return profile.error();
    const Result<PackFile> pack = *profile == folder.profile ? folder : loadPackFile(QFileInfo(path).path(), *profile);
    if (!pack) return pack.error();
    auto loaded = *profile ? loadGameLevel(path, *bytes, *pack) : readLevel(viewOf(*bytes), pack->pack);
    if (loaded) return loaded;
    if (isCompanionFile(viewOf(*bytes))) return std::nullopt;
    if (folder.profile && !bytes->contains("matchwright-level") && isOtherData(path, *bytes, *folder.profile))
        return std::nullopt;
    if (*profile) return loaded;
    // A kit's file that is broken no longer tells its kit.
    return folder.profile && hasExtensionOf(path, *folder.profile) ? loadGameLevel(path, *bytes, folder)
                                                                   : fileError(path, loaded.error().message);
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
    const QStringList paths = packMemberFiles(folder, result.profile);
    members.reserve(paths.size());
    result.levels.reserve(paths.size());
    for (const QString& path : paths) members.emplace_back(path, std::nullopt);
    QtConcurrent::blockingMap(members, [&](auto& member) { member.second = loadPackMember(member.first, result); });
    for (auto& member : members)
        if (member.second) result.levels.push_back({member.first, std::move(*member.second)});
    sortEntries(result.levels);
    return result;
}

QStringList importableFiles(const QString& folder, const ProfileRef& profile) {
    static const QRegularExpression aboutTheFolder(
        R"((^|/)(readme|licen[cs]e|changelog|matchwright-(pack|profile))\.\w+$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList paths = filesIn(folder, profile ? QStringList{"*." + QString::fromStdString(profile->extension)}
                                                : QStringList{"*.json", "*.tmj", "*.tmx", "*.csv", "*.tsv", "*.txt"});
    paths.removeIf([](const QString& path) { return path.contains(aboutTheFolder) || isExportIndex(path); });
    std::stable_sort(paths.begin(), paths.end(), [](const QString& first, const QString& second) {
        return sortsBefore(sortKeyOf(first, {}), sortKeyOf(second, {}));
    });
    return paths;
}

std::string sortKeyOf(const QString& path, const std::string& order) {
    return order.empty() ? QFileInfo(path).completeBaseName().toStdString() : order;
}

QString safeStem(const std::string& title) {
    constexpr qsizetype kLongestName = 60;
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    static const QRegularExpression reserved(R"(^(|con|prn|aux|nul|com\d|lpt\d|matchwright-(pack|profile))$)");
    QString stem = QString::fromStdString(title).toLower().left(kLongestName);
    if (!stem.isValidUtf16()) stem.chop(1);
    stem = stem.split(separators, Qt::SkipEmptyParts).join('-');
    if (reserved.match(stem).hasMatch()) stem = stem.isEmpty() ? "level" : "level-" + stem;
    return stem;
}

QString freeLevelPath(const QString& folder, const std::string& title) {
    const QString stem = safeStem(title);
    const QDir directory(folder);
    QString path = directory.filePath(stem + ".json");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = directory.filePath(stem + '-' + QString::number(number) + ".json");
    return path;
}

}  // namespace mw
