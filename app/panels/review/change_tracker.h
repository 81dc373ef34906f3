#pragma once

#include "app/panels/difficulty/playtester.h"
#include "core/review/difference.h"

namespace mw {

/// How the current level differs from its baseline, and how often the bot wins each.
class ChangeTracker : public QObject {
    Q_OBJECT

public:
    ChangeTracker(Workspace& workspace, const Playtester& playtester);

    /// Null unless the current level is being compared.
    const LevelDifference* difference() const { return baseline_ ? &difference_ : nullptr; }
    /// `62% → 48%`, with dots for one that is still being played. Empty if there are none.
    QString winRates() const;

    /// Whether the board shows the baseline in place of the level.
    bool isPeeking() const { return peeking_ && baseline_; }
    void setPeeking(bool peeking);

signals:
    void changed();

private:
    void follow();
    void playBaseline();

    Workspace& workspace_;
    const Playtester& playtester_;
    std::shared_ptr<const Level> baseline_;
    std::shared_ptr<const Level> level_;
    LevelDifference difference_;
    /// What `oldRate_` is of, or will be.
    std::tuple<std::shared_ptr<const Level>, BotKind, double> played_;
    std::optional<double> oldRate_;
    bool peeking_ = false;
    Job job_;
};

}  // namespace mw
