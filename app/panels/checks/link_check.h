#pragma once

#include <QTimer>

#include "app/document/workspace.h"
#include "core/analysis/report.h"
#include "core/modes/link/clearance.h"

namespace mw {

/// What the solver and the random bot have found out about the current link level. An edit drops all of it at once.
class LinkCheck : public QObject {
    Q_OBJECT

public:
    struct Findings {
        std::optional<Clearance> clearance;  ///< Of the deal on the board.
        /// Whether it can be won under the level's limit, goals and forced moves.
        Deal::Proof win = Deal::Proof::Unknown;
        std::vector<Move> solution;  ///< One that wins, or else one that would empty the board.
        std::optional<Report> randomGames;
        /// Where each player gets a new deal: how many more were tried, and how many of those came without a proof.
        int otherDeals = 0;
        int unprovedDeals = 0;
    };

    explicit LinkCheck(Workspace& workspace);

    const Findings& findings() const { return findings_; }
    void searchLonger();

signals:
    void changed();

private:
    void search(int milliseconds);

    Workspace& workspace_;
    Findings findings_;
    QTimer delay_;
    Job job_;
};

}  // namespace mw
