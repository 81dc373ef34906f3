#pragma once

#include "app/pack/model/batch.h"
#include "app/pack/model/level_measures.h"
#include "app/pack/model/look_alikes.h"
#include "app/pack/model/open_pack.h"
#include "app/pack/model/tester_attempts.h"
#include "app/pack/model/thumbnails.h"
#include "app/pack/model/win_rates.h"

namespace mw {

/// What players made of a level.
struct RealRate {
    PlayerData data;
    bool edited = false;  ///< Since the data came.
    bool surprises = false;
};

/// What the Levels panel, the overview and the pack's commands share.
class PackDesk : public QObject {
    Q_OBJECT

public:
    explicit PackDesk(Workspace& workspace);

    Workspace& workspace() const { return pack.workspace(); }

    const QString& filter() const { return filter_; }
    /// Each word must be in a level's number, name, file name, mode, tags, elements or state. One that starts with
    /// `-` must not. `12-30` is a range of numbers.
    void setFilter(const QString& filter);
    /// The places in the pack of the levels that pass the filter.
    const std::vector<int>& shown() const { return shown_; }
    QStringList shownPaths() const;

    /// Those of the shown levels that are selected, in the pack's order.
    QStringList chosen() const;
    bool anyChosen(bool readable) const;
    bool isChosen(const QString& path) const { return chosen_.contains(path); }
    void choose(const QStringList& paths);

    /// Whether `measured` gives the players' predicted rate, and not the bot's own.
    bool predicts() const { return pack.calibration() != nullptr && winRates.bot() == BotKind::Player; }
    std::optional<WinRate> measured(const PackLevel& entry) const;
    std::optional<RealRate> realRate(const PackLevel& entry) const;
    /// Those of the open pack's testers.
    const AttemptBook& attempts() const { return testers.in(pack.folder()); }
    AttemptTotals attemptsAt(const PackLevel& entry) const { return attempts().totalsAt(entry.fingerprint); }
    std::optional<LevelMeasures> measuresOf(const PackLevel& entry) const {
        return measures.find(keyOf(entry), winRates.bot());
    }

    /// The long work that is under way, or null.
    Batch* running() { return pack.writing().isRunning() ? &pack.writing() : batch.isRunning() ? &batch : nullptr; }

    OpenPack pack;
    WinRates winRates;
    KnownMeasures measures;
    TesterAttempts testers;
    Thumbnails thumbnails;
    LookAlikes lookAlikes{pack};
    Batch batch;
    bool pointsAtChosen = false;  ///< While the menu of the selected levels is open.

signals:
    /// The levels changed, or which of them are shown.
    void listed();
    void choiceChanged();

private:
    std::string keyOf(const PackLevel& entry) const;
    void list();
    QString searchText(const PackLevel& entry) const;

    QString filter_;
    std::vector<int> shown_;
    QSet<QString> chosen_;
};

}  // namespace mw
