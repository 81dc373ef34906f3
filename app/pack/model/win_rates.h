#pragma once

#include <QHash>
#include <QObject>

#include "core/analysis/bot_kind.h"
#include "core/analysis/report.h"

namespace mw {

struct WinRate {
    qint64 runs = 0;
    qint64 wins = 0;

    double rate() const { return static_cast<double>(wins) / static_cast<double>(runs); }
    Interval interval() const { return intervalOf(wins, runs); }
    /// In percentage points: above 0 where the level is easier than it is meant to be.
    double pointsOver(int target) const { return 100 * rate() - target; }
    bool meets(int target) const { return std::abs(pointsOver(target)) <= kOnTarget; }

    static constexpr int kOnTarget = 5;
};

/// The win rates of levels, by their fingerprints. They are kept with the user's settings, so that a result holds for
/// every copy and branch of a level, and for no level that plays differently.
class WinRates : public QObject {
    Q_OBJECT

public:
    explicit WinRates(QString path);

    /// The one whose results are shown. It is kept between runs.
    BotKind bot() const { return bot_; }
    void setBot(BotKind bot);

    std::optional<WinRate> find(const std::string& fingerprint) const;
    /// The result of more runs wins.
    void record(const std::string& fingerprint, BotKind bot, WinRate measured);

signals:
    void changed();

private:
    QHash<QByteArray, WinRate>& known() const;

    QString path_;
    BotKind bot_;
    mutable std::optional<QHash<QByteArray, WinRate>> known_;
};

}  // namespace mw
