#pragma once

#include <QListWidget>

#include "app/pack/model/tester_attempts.h"
#include "app/panels/difficulty/playtester.h"
#include "app/widgets/controls.h"

namespace mw {

/// What testers made of the current level, beside the bot's rate, and a row for each of their games.
class TestersPage : public QWidget {
    Q_OBJECT

public:
    TestersPage(Workspace& workspace, TesterAttempts& attempts, const Playtester& playtester);

    /// Whether testers have played this version of the level, or another.
    bool hasResults() const { return hasResults_; }

signals:
    void followed();
    void watchAsked(const QString& name, const mw::Replay& replay);

private:
    void follow();
    void showBotRate();
    void watch(int row);

    Workspace& workspace_;
    TesterAttempts& attempts_;
    const Playtester& playtester_;
    std::vector<AttemptBook::Entry> games_;  ///< The newest first.
    bool hasResults_ = false;

    ElidedLabel* wins_ = new ElidedLabel("testers.wins");
    QLabel* rating_ = plainLabel();
    ElidedLabel* bot_ = new ElidedLabel("testers.bot", QPalette::PlaceholderText);
    QLabel* remarks_ = mutedLabel();
    QListWidget* list_ = new QListWidget;
};

/// "★ 3.8"
QString ratingText(double mean);

}  // namespace mw
