#include "app/io/game_folder.h"

#include <QDir>
#include <QDirIterator>
#include <QMutex>
#include <QRegularExpression>

#include "app/io/files.h"
#include "app/io/game_bytes.h"
#include "app/io/level_places.h"
#include "app/io/results_files.h"
#include "app/io/write_guard.h"
#include "core/formats/profile/built_in.h"
#include "core/formats/profile/game_file.h"

namespace mw {
namespace {

Result<ProfileRef> profileInFile(const QString& path) {
    constexpr qsizetype kMostKnown = 32;
    static QMutex mutex;
    static QHash<QByteArray, ProfileRef> known;
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) return bytes.error();
    const QMutexLocker lock(&mutex);
    if (const ProfileRef profile = known.value(*bytes)) return profile;
    Result<LoadedProfile> loaded = readProfile(viewOf(*bytes));
    if (!loaded) return fileError(path, loaded.error().message);
    if (known.size() == kMostKnown) known.clear();
    return known[*bytes] = std::make_shared<const Profile>(std::move(loaded->profile));
}

bool statesOwnFormat(const QByteArray& bytes) {
    static const QRegularExpression format(R"("format"\s*:\s*"\s*matchwright-)");
    return bytes.contains("matchwright-") && QString::fromLatin1(bytes).contains(format);
}

/// One level of ours settles that a folder is no kit's, and spares a large one being listed.
bool startsWithOwnLevel(const QString& folder) {
    QDirIterator files(folder, {"*.json"}, QDir::Files);
    while (files.hasNext())
        if (const QString path = files.next(); !files.fileName().startsWith('.') && !isNamedAsResults(path) &&
                                               files.fileName() != QLatin1String(kPackFileName))
            return looksLikeOwnLevel(bytesIfThere(path).value_or(QByteArray()));
    return false;
}

ProfileRef kitOfFolder(const QString& folder) {
    if (startsWithOwnLevel(folder)) return {};
    constexpr int kMostTries = 8;
    QStringList patterns{"*.json"};
    for (const Profile& kit : builtInProfiles()) patterns << "*." + QString::fromStdString(kit.extension);
    const Profile* found = nullptr;
    QHash<QString, int> tries;
    for (const QString& path : filesIn(folder, patterns)) {
        const QString extension = QFileInfo(path).suffix().toLower();
        const bool isTried = found == nullptr && ++tries[extension] <= kMostTries;
        const Result<QByteArray> bytes = isTried || extension == "json" ? readFile(path) : Error{};
        if (!bytes) continue;
        if (extension == "json" && looksLikeOwnLevel(*bytes)) return {};
        if (const Profile* kit = isTried && !statesOwnFormat(*bytes) ? profileFitting(viewOf(*bytes)) : nullptr)
            if (hasExtensionOf(path, *kit)) found = kit;
    }
    return refTo(found);
}

QRegularExpressionMatch lastNumberIn(const QString& path) {
    static const QRegularExpression number(R"(^(|.*\D)(\d{1,9})(\D*)$)");
    return number.match(QFileInfo(path).completeBaseName());
}

}  // namespace

ProfileRef refTo(const Profile* builtIn) {
    return {ProfileRef(), builtIn};
}

bool isBuiltIn(const ProfileRef& profile) {
    return profile && builtInProfile(profile->name) == profile.get();
}

QString profileFilePath(const QString& folder) {
    return QDir(folder).filePath(kProfileFileName);
}

Result<ProfileRef> loadProfile(const QString& nameOrPath) {
    if (const Profile* builtIn = builtInProfile(nameOrPath.toStdString())) return refTo(builtIn);
    if (QFileInfo(nameOrPath).isDir()) return profileInFile(profileFilePath(nameOrPath));
    if (QFileInfo::exists(nameOrPath)) return profileInFile(nameOrPath);
    std::string names;
    for (const Profile& builtIn : builtInProfiles()) names.append(names.empty() ? "" : ", ").append(builtIn.name);
    return fileError(nameOrPath, "is neither a profile's file nor a built-in profile: " + names);
}

Result<ProfileRef> profileOfFolder(const QString& folder) {
    const QString path = profileFilePath(folder);
    return QFileInfo::exists(path) ? profileInFile(path) : kitOfFolder(folder);
}

Result<ProfileRef> profileOfFile(const QString& file, const QByteArray& bytes) {
    if (statesOwnFormat(bytes)) return ProfileRef();
    if (const QString path = profileFilePath(QFileInfo(file).path()); QFileInfo::exists(path)) {
        Result<ProfileRef> profile = profileInFile(path);
        if (!profile) return looksLikeOwnLevel(bytes) ? ProfileRef() : profile;
        if (hasExtensionOf(file, **profile) && (!looksLikeOwnLevel(bytes) || fitsProfile(viewOf(bytes), **profile)))
            return profile;
    }
    return looksLikeOwnLevel(bytes) ? ProfileRef() : refTo(profileFitting(viewOf(bytes)));
}

bool looksLikeOwnLevel(const QByteArray& bytes) {
    return bytes.contains(R"("matchwright-level")") || (bytes.contains(R"("board")") && bytes.contains(R"("pieces")"));
}

QStringList filesIn(const QString& folder, const QStringList& patterns) {
    const QDir directory(folder);
    QStringList paths;
    // macOS leaves `._` twins of files on foreign disks, which only some systems hide.
    for (const QString& name : directory.entryList(patterns, QDir::Files, QDir::Name))
        if (!name.startsWith('.')) paths.append(directory.filePath(name));
    paths.removeIf(isNamedAsResults);
    return paths;
}

bool hasExtensionOf(const QString& path, const Profile& profile) {
    return path.endsWith('.' + QString::fromStdString(profile.extension), Qt::CaseInsensitive);
}

QStringList levelPathsIn(const QString& file, const ProfileRef& profile) {
    const Result<QByteArray> bytes = profile && profile->levels ? readFile(file) : Error{};
    const Result<int> count = bytes ? levelCountOf(viewOf(*bytes), *profile) : Error{};
    if (!count) return {file};
    QStringList paths;
    for (int index = 0; index < *count; ++index) paths << pathInFile(file, index);
    return paths;
}

QStringList levelPathsIn(const QString& file) {
    const QString path = profileFilePath(QFileInfo(file).path());
    const Result<ProfileRef> profile = QFileInfo::exists(path) ? profileInFile(path) : ProfileRef();
    return levelPathsIn(file, profile && *profile && hasExtensionOf(file, **profile) ? *profile : ProfileRef());
}

QString nextGamePath(const QString& folder, const ProfileRef& profile, const QStringList& taken) {
    const QDir directory(folder);
    const QString extension = '.' + QString::fromStdString(profile->extension);
    QStringList files = filesIn(folder, {'*' + extension});
    files.removeIf([](const QString& file) { return QFileInfo(file).fileName().startsWith("matchwright-"); });
    if (profile->levels) {
        std::pair<QString, int> next{directory.filePath("levels" + extension), 0};
        int highest = -1;
        for (const QString& file : files)
            if (const QStringList paths = levelPathsIn(file, profile); paths != QStringList{file})
                if (const int number = numberInName(file); number >= highest) {
                    highest = number;
                    next = {file, static_cast<int>(paths.size())};
                }
        return pathInFile(next.first, next.second + static_cast<int>(taken.size()));
    }
    // The spelling that most files share, so that a stray `backup-2024` sets no pattern.
    struct Series {
        int files = 0;
        int last = 0;
        qsizetype digits = 9;
    };
    std::map<std::pair<QString, QString>, Series> series;
    for (const QString& file : files + taken)
        if (const QRegularExpressionMatch match = lastNumberIn(file); match.hasMatch()) {
            Series& its = series[{match.captured(1), match.captured(3)}];
            its = {its.files + 1, std::max(its.last, match.captured(2).toInt()),
                   std::min(its.digits, match.capturedLength(2))};
        }
    if (series.empty()) return directory.filePath('1' + extension);
    const auto& [words, usual] =
        *std::max_element(series.begin(), series.end(),
                          [](const auto& one, const auto& other) { return one.second.files < other.second.files; });
    return directory.filePath(words.first + QString::number(usual.last + 1).rightJustified(usual.digits, '0') +
                              words.second + extension);
}

int numberInName(const QString& levelPath) {
    const QRegularExpressionMatch match = lastNumberIn(levelPath);
    return match.hasMatch() ? match.captured(2).toInt() : 1;
}

}  // namespace mw
