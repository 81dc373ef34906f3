#pragma once

#include <QCache>
#include <QTimer>

#include "app/document/workspace.h"
#include "core/analysis/counted_rate.h"

namespace mw {

/// What a bot's games of one level have shown so far.
struct Figures {
    QString key;  ///< The same for any two playtests that would give the same report.
    std::shared_ptr<const Level> level;
    PlaytestOptions options;
    Report report;

    bool complete() const { return report.runs == options.runs; }
    bool predicts() const { return predictsPlayers(*level, options); }
    CountedRate counted(std::optional<int> limit = {}) const { return countedRate(*level, options, report, limit); }
};

/// Lets a bot play the current level again after every edit that affects play.
class Playtester : public QObject {
    Q_OBJECT

public:
    /// Options of the workspace.
    static constexpr const char* kPaused = "difficulty.pause";
    static constexpr const char* kClearsMap = "view.heatClears";
    static constexpr const char* kLeftOverMap = "view.heatLeftOver";

    explicit Playtester(Workspace& workspace);

    /// The newest of the current document, or null. They may be of an earlier state of it.
    const Figures* figures() const { return shown_.get(); }
    bool isFresh() const { return shown_ && shown_->key == key_; }
    bool isRunning() const { return !running_.isEmpty(); }
    /// By how much the last edit moved the win rate, if that is more than chance explains.
    std::optional<double> change() const;

    BotKind bot() const { return bot_; }
    void setBot(BotKind bot);
    /// Of the player bot, outside a calibrated pack.
    double skill() const { return skill_; }
    void setSkill(double skill);

signals:
    void changed();

private:
    using SharedFigures = std::shared_ptr<const Figures>;
    struct Memory {
        SharedFigures settled;  ///< The last complete figures outside a stroke.
        SharedFigures before;   ///< Those before the last edit.
    };

    void follow(Aspects what);
    void startOrStop();
    void start();
    void show(SharedFigures figures);
    void settle();
    void sweepLimits();

    Workspace& workspace_;
    const Document* document_ = nullptr;
    BotKind bot_ = BotKind::Player;
    double skill_ = kTypicalSkill;
    QString key_;
    QString running_;
    SharedFigures shown_;
    QHash<const Document*, Memory> memories_;
    QCache<QString, SharedFigures> finished_;  ///< So that undo, and a return to another tab, play no games.
    QTimer delay_;
    Job job_;
    QString sweeping_;
    Job sweep_;
};

/// Seeded as on the command line, so that both give the same figures.
PlaytestOptions liveOptions(const Level& level, BotKind bot, double skill);

/// False where every game would go on for ever and nothing could win it, as in a new level without goals.
bool isWorthPlaying(const Level& level);

}  // namespace mw
