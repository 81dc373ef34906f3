#pragma once

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

struct RecoveredLevel {
    Level level;
    QString path;  ///< Where it is saved, or empty for an untitled level.
    QDateTime edited;
    QString recoveryFile;
    QByteArray version;  ///< Of the file that was edited. A copy from release 1.0 has none.
};

/// Copies of unsaved levels. Each editor has a folder of its own, which it keeps locked while it runs.
class RecoveryStore {
public:
    explicit RecoveryStore(const QString& root);
    RecoveryStore(const RecoveryStore&) = delete;
    RecoveryStore& operator=(const RecoveryStore&) = delete;
    /// Copies that were not removed stay for the next start.
    ~RecoveryStore();

    std::optional<Error> write(const QString& key, const Level& level, const QString& path, const QByteArray& version);
    void remove(const QString& key);

    /// What editors that no longer run left behind. No other editor is offered the same while this one runs.
    std::vector<RecoveredLevel> claimOrphans();
    static void discard(const RecoveredLevel& orphan);

private:
    bool lock(const QString& folder);
    QString fileOf(const QString& key) const;

    QDir root_;
    QString own_;
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> locks_;
};

}  // namespace mw
