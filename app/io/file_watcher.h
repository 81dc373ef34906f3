#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

#include "app/io/game_levels.h"

namespace mw {

/// Tells when the bytes of one level change, however its file was replaced.
class FileWatcher {
public:
    explicit FileWatcher(std::function<void()> changed);

    /// Takes the file's present bytes as known.
    void watch(const QString& path);
    /// Looks now, without waiting for the system to report a change.
    void check();
    /// Names the bytes last seen. Empty if there were none.
    QByteArray version() const;
    bool fileExists() const { return known_.file.has_value(); }

private:
    LevelBytes look();

    std::function<void()> changed_;
    QString path_;
    LevelBytes known_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace mw
