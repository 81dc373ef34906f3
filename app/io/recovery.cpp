#include "app/io/recovery.h"

#include <QUrl>
#include <QUuid>
#include <algorithm>

#include "app/io/files.h"
#include "core/formats/level_json.h"
#include "core/model/pack.h"

namespace mw {
namespace {

/// A recovery file is a level file whose first line is a comment with its path, so it also opens by hand.
constexpr QByteArrayView kPathComment = "// ";

std::optional<RecoveredLevel> readRecoveryFile(const QFileInfo& file) {
    const Result<QByteArray> bytes = readFile(file.filePath());
    if (!bytes) return std::nullopt;
    Result<LoadedLevel> loaded = readLevel(bytes->toStdString());
    if (!loaded) return std::nullopt;
    const QByteArray path = bytes->left(bytes->indexOf('\n')).mid(kPathComment.size());
    return RecoveredLevel{std::move(loaded->level), QUrl::fromPercentEncoding(path), file.lastModified(),
                          file.filePath()};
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

std::optional<Error> RecoveryStore::write(const QString& key, const Level& level, const QString& path) {
    if (own_.isEmpty()) {
        // The lock comes before the folder, so that no other editor sees the folder unlocked.
        const QString folder = QUuid::createUuid().toString(QUuid::Id128);
        if (!root_.mkpath(".") || !lock(folder)) return fileError(root_.path(), "the folder cannot be written to");
        own_ = folder;
    }
    root_.mkpath(own_);
    return writeFile(fileOf(key), kPathComment.toByteArray() + QUrl::toPercentEncoding(path, "/") + '\n' +
                                      QByteArray::fromStdString(writeLevel(movedToPack(level, {}))));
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
