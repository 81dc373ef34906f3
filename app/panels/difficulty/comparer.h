#pragma once

#include "app/panels/difficulty/playtester.h"
#include "core/analysis/comparison.h"

namespace mw {

/// Compares players and boosters on the current level. That takes several playtests, so it waits until the playtester
/// has finished and the designer pauses, and gives way to any edit.
class Comparer : public QObject {
    Q_OBJECT

public:
    Comparer(Workspace& workspace, const Playtester& playtester);

    /// The newest of the current document, or null. It may be of an earlier state of it.
    const Comparison* comparison() const { return shown_ ? &*shown_ : nullptr; }
    /// Null unless it is of the level as it is.
    const Comparison* fresh() const { return !key_.isEmpty() && key_ == shownKey_ ? comparison() : nullptr; }
    /// It plays only while somebody could see the result.
    void setWanted(bool wanted);

signals:
    /// Also after every change of the playtester's.
    void changed();

private:
    void follow();
    void start();

    Workspace& workspace_;
    const Playtester& playtester_;
    const Document* document_ = nullptr;
    bool wanted_ = false;
    QString key_;  ///< Of the playtester's figures, while they are fresh.
    QString shownKey_;
    QString running_;
    std::optional<Comparison> shown_;
    QCache<QString, Comparison> finished_;
    QTimer delay_;
    Job job_;
};

}  // namespace mw
