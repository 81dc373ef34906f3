#pragma once

#include "app/panels/difficulty/comparer.h"
#include "core/analysis/findings.h"

namespace mw {

/// The findings about the current level, and the one whose cells are marked on the board. They change only when a
/// playtest is complete, so that they do not come and go while it runs.
class Findings : public QObject {
    Q_OBJECT

public:
    Findings(Workspace& workspace, const Playtester& playtester, const Comparer& comparer);

    const std::vector<Finding>& all() const { return all_; }
    /// Null if there is none.
    const Finding* find(FindingKind kind) const;
    /// The level that they are about, or null before its first playtest.
    const Level* level() const { return level_.get(); }
    bool isFresh() const { return isFresh_; }
    /// How most losses end, for a level with no finding.
    const QString& commonestLoss() const { return commonestLoss_; }

    /// Null if there is none. The mark outlasts an edit for as long as there is a finding of its kind.
    const Finding* marked() const;
    void mark(std::optional<FindingKind> kind);

signals:
    void changed();

private:
    void follow();

    Workspace& workspace_;
    const Playtester& playtester_;
    const Comparer& comparer_;
    const Document* document_ = nullptr;
    std::shared_ptr<const Level> level_;
    std::vector<Finding> all_;
    QString commonestLoss_;
    bool isFresh_ = false;
    std::optional<FindingKind> marked_;
};

}  // namespace mw
