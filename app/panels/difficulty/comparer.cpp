#include "app/panels/difficulty/comparer.h"

#include "core/model/replay.h"
#include "core/model/teams.h"

namespace mw {
namespace {

constexpr int kRememberedComparisons = 200;
constexpr int kRestBeforeComparingMs = 250;

QString keyOfTeams(const Level& level) {
    std::string key;
    for (const Team& team : teamsFor(level))
        key += '/' + team.name + fingerprint(withHeroes(Level{.mode = Mode::Battle}, team.heroes));
    return QString::fromStdString(key);
}

}  // namespace

Comparer::Comparer(Workspace& workspace, const Playtester& playtester)
    : workspace_(workspace),
      playtester_(playtester),
      finished_(kRememberedComparisons),
      finishedTeams_(kRememberedComparisons) {
    delay_.setSingleShot(true);
    delay_.setInterval(kRestBeforeComparingMs);
    connect(&delay_, &QTimer::timeout, this, &Comparer::start);
    connect(&playtester, &Playtester::changed, this, &Comparer::follow);
    // A pack's teams change no figure of the playtester's.
    workspace.watchSettled(this, Aspect::Level, [this](Document& document) {
        if (hasCombat(document.level().mode)) follow();
    });
}

void Comparer::setWanted(bool wanted) {
    wanted_ = wanted;
    follow();
}

void Comparer::follow() {
    const Figures* figures = playtester_.figures();
    if (std::exchange(document_, workspace_.current()) != workspace_.current() || figures == nullptr) {
        shown_.reset();
        teams_.reset();
    }
    key_ = figures != nullptr && playtester_.isFresh() && document_ != nullptr
               ? figures->key + keyOfTeams(document_->level())
               : QString();
    const bool needed = !key_.isEmpty() && figures->complete() && hasWinCondition(*figures->level) && wanted_ &&
                        !workspace_.option(Playtester::kPaused) && !finished_.contains(key_);
    if (const QString due = needed ? key_ : QString(); std::exchange(running_, due) != due) {
        job_.cancel();
        needed ? delay_.start() : delay_.stop();
    }
    if (const Comparison* known = finished_.object(key_)) {
        shown_ = *known;
        shownKey_ = key_;
    }
    if (const TeamTrials* known = finishedTeams_.object(key_)) {
        teams_ = *known;
        teamsKey_ = key_;
    }
    emit changed();
}

void Comparer::start() {
    job_.start([this, figures = *playtester_.figures(), level = document_->sharedLevel(),
                hasTeams = areTeamsFresh()](const Job::Run& run) {
        PlaytestOptions options = figures.options;
        options.stop = run.stop();
        if (hasTeamTrials(*level) && !hasTeams)
            if (const std::optional<TeamTrials> tried = tryTeams(*level, options, figures.report))
                run.post([this, tried] {
                    finishedTeams_.insert(running_, new TeamTrials(*tried));
                    follow();
                });
        if (const std::optional<Comparison> found = compare(*figures.level, options, figures.report))
            run.post([this, found] {
                finished_.insert(running_, new Comparison(*found));
                follow();
            });
    });
}

}  // namespace mw
