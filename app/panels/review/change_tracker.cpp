#include "app/panels/review/change_tracker.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/change_marks.h"
#include "app/render/tr.h"

namespace mw {

ChangeTracker::ChangeTracker(Workspace& workspace, const Playtester& playtester)
    : workspace_(workspace), playtester_(playtester) {
    connect(&workspace, &Workspace::changed, this, [this](Aspects what) {
        if (what.testAnyFlags(Aspect::Level | Aspect::File)) follow();
    });
    connect(&playtester, &Playtester::changed, this, [this] {
        if (!baseline_) return;
        playBaseline();
        emit changed();
    });
}

void ChangeTracker::follow() {
    const Document* document = workspace_.current();
    const bool compares = document != nullptr && document->file().baseline();
    const std::shared_ptr<const Level> baseline = compares ? document->file().baseline()->level : nullptr;
    const std::shared_ptr<const Level> level = compares ? document->sharedLevel() : nullptr;
    if (baseline == baseline_ && level == level_) return;
    baseline_ = baseline;
    level_ = level;
    difference_ = compares ? differenceOf(*baseline, *level, editorVocabulary()) : LevelDifference();
    playBaseline();
    emit changed();
}

void ChangeTracker::playBaseline() {
    const bool plays = baseline_ && hasWinCondition(*baseline_) && !workspace_.option(Playtester::kPaused);
    const auto wanted = std::tuple(plays ? baseline_ : nullptr, playtester_.bot(), playtester_.skill());
    if (std::exchange(played_, wanted) == wanted) return;
    oldRate_.reset();
    job_.cancel();
    if (!plays) return;
    job_.start([this, level = baseline_, bot = playtester_.bot(), skill = playtester_.skill()](const Job::Run& run) {
        PlaytestOptions options = liveOptions(*level, bot, skill);
        options.stop = run.stop();
        const Report report = playtest(*level, options);
        if (run.stale()) return;
        run.post([this, rate = countedRate(*level, options, report).rate] {
            oldRate_ = rate;
            emit changed();
        });
    });
}

QString ChangeTracker::winRates() const {
    if (!baseline_ || workspace_.option(Playtester::kPaused)) return {};
    if (!hasWinCondition(*baseline_) && !hasWinCondition(*level_)) return {};
    const auto words = [](const Level& level, std::optional<double> rate) {
        return !hasWinCondition(level) ? Tr::tr("no goal") : rate ? percentText(*rate) : QString(QChar(0x2026));
    };
    const bool isKnown = playtester_.isFresh() && playtester_.figures()->complete();
    return words(*baseline_, oldRate_) + " → " +
           words(*level_, isKnown ? std::optional(playtester_.figures()->counted().rate) : std::nullopt);
}

void ChangeTracker::setPeeking(bool peeking) {
    peeking_ = peeking;
    emit changed();
}

}  // namespace mw
