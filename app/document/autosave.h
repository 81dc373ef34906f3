#pragma once

#include <QTimer>

#include "app/document/workspace.h"
#include "app/io/recovery.h"

namespace mw {

/// Keeps a recovery copy of every document that has unsaved edits.
class Autosave : public QObject {
public:
    Autosave(Workspace& workspace, const QString& folder);

    std::vector<RecoveredLevel> claimOrphans() { return store_.claimOrphans(); }
    /// Opens an orphan as an unsaved edit of its file, or as an untitled level. A file that has changed since is in
    /// conflict.
    void recover(const RecoveredLevel& orphan);

private:
    /// Whether every copy is up to date.
    bool flush();

    Workspace& workspace_;
    RecoveryStore store_;
    QHash<const Document*, quint64> written_;  ///< The revision of each copy.
    QTimer timer_;
    bool failing_ = false;
};

}  // namespace mw
