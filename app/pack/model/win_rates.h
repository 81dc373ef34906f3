#pragma once

#include <QHash>
#include <QObject>

#include "core/analysis/counted_rate.h"

namespace mw {

struct WinRate {
    qint64 runs = 0;
    qint64 wins = 0;                    ///< Of a prediction, those that players would have in so many games.
    std::optional<Interval> predicted;  ///< The interval, if it is a prediction. PackDesk fills it in.

    static WinRate of(const Report& report, const CountedRate& counted);
    static WinRate ofPrediction(double rate, qint64 runs);

    double rate() const { return static_cast<double>(wins) / static_cast<double>(runs); }
    Interval interval() const { return predicted ? *predicted : intervalOf(wins, runs); }
    /// In percentage points: above 0 where the level is easier than it is meant to be.
    double pointsOver(int target) const { return 100 * rate() - target; }
    bool meets(int target) const { return std::abs(pointsOver(target)) <= kOnTarget; }

    static constexpr int kOnTarget = 5;
};

/// What this bot's figures of a level are kept by: its fingerprint, and the calibration if that sets the bot.
std::string measuredKey(const std::string& fingerprint, const Level& level, BotKind bot);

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
