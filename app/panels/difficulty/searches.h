#pragma once

#include "app/panels/difficulty/playtester.h"
#include "core/analysis/tune.h"

namespace mw {

/// The long searches that a designer asks for, one at a time. An edit or a change of document cancels the one under
/// way.
class Searches : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Succeeded, Failed };

    /// What the panel's fields say, for the commands to use.
    struct Wishes {
        int percent = 40;
        std::optional<Knob> knob;
        std::string team;  ///< Of the pack's. Empty means the level's own.
        int seconds = 2;
    };

    struct Outcome {
        bool succeeded = false;
        QString message;  ///< Empty if there is nothing to say.
    };
    using Progress = std::function<void(double)>;
    /// Runs on this thread, and may edit the document.
    using Ending = std::function<Outcome()>;

    explicit Searches(Workspace& workspace);

    Wishes& wishes() { return wishes_; }

    /// One undo step, which also makes the wished rate the level's target, unless it is for another team.
    void tune(Document& document, BotKind bot, double skill);
    /// These two put a game on the timeline.
    void solve(Document& document, Objective objective);
    /// A game is shown from its start, or stands at the end of the moment's turn if that is a later one.
    void watch(Document& document, const Figures& figures, Moment moment, const QString& title);
    /// Another feature's search. `work` runs in the background, and may return nothing once it is stale.
    void start(const Document& document, const QString& doing,
               std::function<Ending(const Job::Run&, const Progress&)> work);
    /// Also dismisses a result.
    void cancel();

    State state() const { return state_; }
    /// What is under way, or what came of it.
    const QString& message() const { return message_; }
    double progress() const { return progress_; }

signals:
    void changed();

private:
    void begin(const Document& document, const QString& doing);
    void finish(const Document& document, bool succeeded, const QString& result);
    std::function<void(double)> progressOf(const Job::Run& run);

    Workspace& workspace_;
    Wishes wishes_;
    State state_ = State::Idle;
    QString message_;
    double progress_ = 0;
    quint64 revision_ = 0;  ///< Of the level that the message is about.
    quint64 game_ = 0;      ///< The same for the game on the timeline, if it is about one.
    Job job_;
};

}  // namespace mw
