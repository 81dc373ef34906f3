#pragma once

#include "app/panels/difficulty/playtester.h"
#include "core/analysis/comparison.h"
#include "core/analysis/team_trials.h"

namespace mw {

/// Compares teams, players and boosters on the current level. That takes several playtests, so it waits until the
/// playtester has finished and the designer pauses, and gives way to any edit.
class Comparer : public QObject {
    Q_OBJECT

public:
    Comparer(Workspace& workspace, const Playtester& playtester);

    /// The newest of the current document, or null. It may be of an earlier state of it.
    const Comparison* comparison() const { return shown_ ? &*shown_ : nullptr; }
    /// Null unless it is of the level as it is.
    const Comparison* fresh() const { return !key_.isEmpty() && key_ == shownKey_ ? comparison() : nullptr; }
    /// The same two for a battle's teams, which are played first.
    const TeamTrials* teams() const { return teams_ ? &*teams_ : nullptr; }
    bool areTeamsFresh() const { return !key_.isEmpty() && key_ == teamsKey_; }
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
    QString key_;  ///< Of the playtester's figures and the pack's teams, while those are fresh.
    QString shownKey_;
    QString running_;
    std::optional<Comparison> shown_;
    QCache<QString, Comparison> finished_;
    QString teamsKey_;
    std::optional<TeamTrials> teams_;
    QCache<QString, TeamTrials> finishedTeams_;
    QTimer delay_;
    Job job_;
};

}  // namespace mw
