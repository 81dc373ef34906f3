#include "app/io/file_watcher.h"

#include <QFileInfo>

#include "app/io/files.h"
#include "app/io/level_places.h"

namespace mw {

FileWatcher::FileWatcher(std::function<void()> changed) : changed_(std::move(changed)) {
    // Other programs write in several steps, such as removing the file and making it anew.
    settle_.setSingleShot(true);
    settle_.setInterval(120);
    const auto wait = [this] {
        if (!settle_.isActive()) settle_.start();
    };
    QObject::connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, wait);
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, wait);
    QObject::connect(&settle_, &QTimer::timeout, &settle_, [this] { check(); });
}

void FileWatcher::watch(const QString& path) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    path_ = path;
    known_ = look();
}

void FileWatcher::check() {
    LevelBytes bytes = look();
    if (bytes == known_) return;
    known_ = std::move(bytes);
    changed_();
}

QByteArray FileWatcher::version() const {
    return known_.file ? digestOf(*known_.file + known_.kept.value_or(QByteArray())).toHex() : QByteArray();
}

LevelBytes FileWatcher::look() {
    if (path_.isEmpty()) return {};
    // The system drops a path that is replaced, so the folder is watched too, and both are added again.
    const QString kept = keptPathOf(path_);
    for (const QString& path : {fileOfLevel(path_), QFileInfo(path_).absolutePath(), kept, QFileInfo(kept).path()})
        if (QFileInfo::exists(path) && !watcher_.files().contains(path) && !watcher_.directories().contains(path))
            watcher_.addPath(path);
    return bytesOfLevel(path_);
}

}  // namespace mw
