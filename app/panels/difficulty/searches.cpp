#include "app/panels/difficulty/searches.h"

#include <QElapsedTimer>

#include "app/panels/difficulty/phrases.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/model/teams.h"

namespace mw {
namespace {

quint64 gameIn(const Document& document) {
    return document.play() != nullptr ? document.play()->revision() : 0;
}

}  // namespace

Searches::Searches(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::changed, this, [this] {
        const Document* document = workspace_.current();
        if (state_ == State::Idle) return;
        if (document != nullptr && document->revision() == revision_ && (game_ == 0 || game_ == gameIn(*document)))
            return;
        if (state_ == State::Running && document != nullptr)
            emit workspace_.notice(Tr::tr("The search was cancelled, since the level changed."));
        cancel();
    });
}

void Searches::cancel() {
    job_.cancel();
    state_ = State::Idle;
    message_.clear();
    emit changed();
}

void Searches::begin(const Document& document, const QString& doing) {
    revision_ = document.revision();
    game_ = 0;
    state_ = State::Running;
    message_ = doing;
    progress_ = 0;
    emit changed();
}

void Searches::finish(const Document& document, bool succeeded, const QString& result) {
    revision_ = document.revision();
    state_ = succeeded ? State::Succeeded : State::Failed;
    message_ = result;
    emit changed();
}

std::function<void(double)> Searches::progressOf(const Job::Run& run) {
    return [this, run, shown = std::make_shared<std::atomic<int>>(0)](double share) {
        const int percent = std::min(100, static_cast<int>(share * 100));
        if (shown->exchange(percent) == percent) return;
        run.post([this, percent] {
            progress_ = percent / 100.0;
            emit changed();
        });
    };
}

void Searches::tune(Document& document, BotKind bot, double skill) {
    const int percent = wishes_.percent;
    TuneOptions wished{.target = percent / 100.0, .bot = bot, .seed = document.level().seed, .skill = skill};
    const std::vector<Knob> knobs = knobsFor(document.level());
    if (std::find(knobs.begin(), knobs.end(), wishes_.knob) != knobs.end()) wished.knob = wishes_.knob;
    if (const Team* team = findTeam(document.level(), wishes_.team)) wished.team = *team;
    begin(document, Tr::tr("Tuning to %1%…").arg(percent));
    job_.start([this, &document, level = document.sharedLevel(), wished, percent](const Job::Run& run) {
        TuneOptions options = wished;
        options.stop = run.stop();
        options.progress = progressOf(run);
        std::optional<Tuning> found = mw::tune(*level, options);
        if (!found) return;
        if (!wished.team) found->level.targetWinRate = percent;
        const QString aim =
            wished.team ? Tr::tr("Tuned for “%1”. ").arg(QString::fromStdString(wished.team->name)) : QString();
        run.post([this, &document, tuning = *found, percent, aim] {
            state_ = State::Idle;  // This edit is no reason to cancel.
            document.edit(Tr::tr("Tune to %1%").arg(percent), tuning.level);
            finish(document, tuning.reached, aim + tuningText(tuning, percent));
        });
    });
}

void Searches::start(const Document& document, const QString& doing,
                     std::function<Ending(const Job::Run&, const Progress&)> work) {
    begin(document, doing);
    job_.start([this, &document, search = std::move(work)](const Job::Run& run) {
        run.post([this, &document, ending = search(run, progressOf(run))] {
            state_ = State::Idle;  // Its own edit is no reason to cancel.
            const Outcome outcome = ending();
            outcome.message.isEmpty() ? cancel() : finish(document, outcome.succeeded, outcome.message);
        });
    });
}

void Searches::solve(Document& document, Objective objective) {
    begin(document, objective == Objective::Win ? Tr::tr("Looking for the shortest win…")
                                                : Tr::tr("Looking for the highest score…"));
    job_.start(
        [this, &document, level = document.sharedLevel(), objective, seconds = wishes_.seconds](const Job::Run& run) {
            QElapsedTimer clock;
            clock.start();
            SolveOptions options{.objective = objective, .progress = progressOf(run)};
            options.timeUsed = [&] { return run.stale() ? 1 : static_cast<double>(clock.elapsed()) / 1'000 / seconds; };
            run.post([this, &document, solution = mw::solve(*level, options), objective] {
                const bool found = solution.result == Deal::Proof::Solved || !solution.moves.empty();
                if (found) document.startPlay(previewSeed(document.level()), solution.moves).run();
                game_ = found ? gameIn(document) : 0;
                finish(document, found, solutionText(solution, objective));
            });
        });
}

void Searches::watch(Document& document, const Figures& figures, Moment moment, const QString& title) {
    begin(document, Tr::tr("Playing that game again…"));
    job_.start([this, &document, level = figures.level, played = figures.options, moment, title](const Job::Run& job) {
        PlaytestOptions options = played;
        options.stop = job.stop();
        job.post([this, &document, game = gameOfRun(*level, options, moment.run), turn = moment.turn, title] {
            PlaySession& play = document.startPlay(game.seed, game.moves);
            if (turn == 0) play.run();
            cancel();
            play.whenLoaded([this, &play, turn, title] {
                if (turn > 0) play.seek(play.record().endOf(std::min(turn, static_cast<int>(play.moves().size()))));
                emit workspace_.notice(Tr::tr("%1: %2").arg(title, gameText(play.lastGame().snapshot())));
            });
        });
    });
}

}  // namespace mw
