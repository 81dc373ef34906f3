#include "app/io/recovery.h"

#include <QUrl>
#include <QUuid>
#include <algorithm>

#include "app/io/files.h"
#include "core/formats/level_json.h"
#include "core/model/pack.h"

namespace mw {
namespace {

/// A recovery file is a level file whose first lines are comments with its path and that file's version, so it also
/// opens by hand.
constexpr QByteArrayView kPathComment = "// ";
constexpr QByteArrayView kVersionComment = "// from version ";

std::optional<RecoveredLevel> readRecoveryFile(const QFileInfo& file) {
    const Result<QByteArray> bytes = readFile(file.filePath());
    if (!bytes) return std::nullopt;
    Result<LoadedLevel> loaded = readLevel(bytes->toStdString());
    if (!loaded) return std::nullopt;
    const QList<QByteArray> lines = bytes->split('\n');
    const QByteArray path = lines.first().mid(kPathComment.size());
    const bool hasVersion = lines.value(1).startsWith(kVersionComment);
    return RecoveredLevel{std::move(loaded->level), QUrl::fromPercentEncoding(path), file.lastModified(),
                          file.filePath(), hasVersion ? lines[1].mid(kVersionComment.size()) : QByteArray()};
}

}  // namespace

RecoveryStore::RecoveryStore(const QString& root) : root_(root) {}

RecoveryStore::~RecoveryStore() {
    for (const auto& held : locks_) root_.rmdir(held.first);
}

bool RecoveryStore::lock(const QString& folder) {
    auto file = std::make_unique<QLockFile>(root_.filePath(folder + ".lock"));
    file->setStaleLockTime(0);  // Only the end of its process frees a lock, however old it is.
    if (!file->tryLock()) return false;
    locks_.emplace_back(folder, std::move(file));
    return true;
}

QString RecoveryStore::fileOf(const QString& key) const {
    return root_.filePath(own_ + '/' + key + ".json");
}

std::optional<Error> RecoveryStore::write(const QString& key, const Level& level, const QString& path,
                                          const QByteArray& version) {
    if (own_.isEmpty()) {
        // The lock comes before the folder, so that no other editor sees the folder unlocked.
        const QString folder = QUuid::createUuid().toString(QUuid::Id128);
        if (!root_.mkpath(".") || !lock(folder)) return fileError(root_.path(), "the folder cannot be written to");
        own_ = folder;
    }
    root_.mkpath(own_);
    const QByteArray comments = kPathComment.toByteArray() + QUrl::toPercentEncoding(path, "/") + '\n' +
                                kVersionComment.toByteArray() + version + '\n';
    return writeFile(fileOf(key), comments + QByteArray::fromStdString(writeLevel(movedToPack(level, {}))),
                     MayReplace::Level);
}

void RecoveryStore::remove(const QString& key) {
    if (!own_.isEmpty()) QFile::remove(fileOf(key));
}

std::vector<RecoveredLevel> RecoveryStore::claimOrphans() {
    std::vector<RecoveredLevel> orphans;
    for (const QString& folder : root_.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const bool held = std::any_of(locks_.begin(), locks_.end(), [&](const auto& it) { return it.first == folder; });
        if (folder == own_ || (!held && !lock(folder))) continue;
        for (const QFileInfo& file : QDir(root_.filePath(folder)).entryInfoList({"*.json"}, QDir::Files))
            if (std::optional<RecoveredLevel> orphan = readRecoveryFile(file)) orphans.push_back(std::move(*orphan));
    }
    std::sort(orphans.begin(), orphans.end(),
              [](const RecoveredLevel& one, const RecoveredLevel& other) { return one.edited < other.edited; });
    return orphans;
}

void RecoveryStore::discard(const RecoveredLevel& orphan) {
    QFile::remove(orphan.recoveryFile);
}

}  // namespace mw
