#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>
#include <optional>

namespace mw {

/// Tells when the bytes of one file change, however the file was replaced.
class FileWatcher {
public:
    explicit FileWatcher(std::function<void()> changed);

    /// Takes the file's present bytes as known.
    void watch(const QString& path);
    /// Looks now, without waiting for the system to report a change.
    void check();
    /// Names the bytes last seen. Empty if there were none.
    QByteArray version() const;
    bool fileExists() const { return known_.has_value(); }

private:
    std::optional<QByteArray> look();

    std::function<void()> changed_;
    QString path_;
    std::optional<QByteArray> known_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace mw
