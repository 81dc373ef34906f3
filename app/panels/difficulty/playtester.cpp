#include "app/panels/difficulty/playtester.h"

#include <QDeadlineTimer>

#include "core/model/replay.h"

namespace mw {
namespace {

constexpr int kRememberedLevels = 200;
constexpr int kStartDelayMs = 4;  // The edit is drawn first.
constexpr int kLinkDelayMs = 18;  // So is a large link deal, which needs a core of its own.
constexpr int kFirstFiguresMs = 30;
constexpr int kLaterFiguresMs = 80;

QString keyOf(const Level& level, BotKind bot, double skill) {
    return QStringLiteral("%1/%2/%3/%4/%5")
        .arg(QString::fromStdString(fingerprint(level)))
        .arg(level.seed)
        .arg(static_cast<int>(bot))
        .arg(skill)
        .arg(QString::fromStdString(predictionKey(calibrationOf(level))));
}

}  // namespace

PlaytestOptions liveOptions(const Level& level, BotKind bot, double skill) {
    constexpr int kLeastOvertime = 10;
    return countingOptions(level, {.bot = bot,
                                   .runs = bot == BotKind::Expert ? 400 : 1'000,
                                   .seed = level.seed,
                                   .overtime = std::max(kLeastOvertime, moveBudget(level) / 2),
                                   .heatMaps = true,
                                   .skill = skill});
}

bool isWorthPlaying(const Level& level) {
    return hasWinCondition(level) || moveBudget(level) > 0 || !level.rules.refill;
}

Playtester::Playtester(Workspace& workspace) : workspace_(workspace), finished_(kRememberedLevels) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Playtester::start);
    connect(&workspace, &Workspace::changed, this, &Playtester::follow);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document* closing) {
        memories_.remove(closing);
        if (closing == document_) document_ = nullptr;
    });
}

std::optional<double> Playtester::change() const {
    // Looking at every early figure would sooner or later take noise for a change.
    constexpr int kEnoughRuns = 300;
    const SharedFigures before = memories_.value(document_).before;
    if (!isFresh() || !before || before->options.bot != bot_ || before->options.skill != shown_->options.skill ||
        predictionKey(calibrationOf(*before->level)) != predictionKey(calibrationOf(*shown_->level)) ||
        shown_->report.runs < kEnoughRuns || !hasWinCondition(*before->level) ||
        !differsBeyondNoise(before->report, shown_->report))
        return std::nullopt;
    return shown_->counted().rate - before->counted().rate;
}

void Playtester::setBot(BotKind bot) {
    bot_ = bot;
    follow(Aspect::Level);
}

void Playtester::setSkill(double skill) {
    skill_ = skill;
    follow(Aspect::Level);
}

void Playtester::follow(Aspects what) {
    if (!what.testAnyFlags(Aspect::Level | Aspect::File | Aspect::Options | Aspect::Documents)) return;
    const auto state = [this] { return std::tuple(shown_, isFresh(), isRunning(), bot_); };
    const auto was = state();
    const bool switched = document_ != workspace_.current();
    document_ = workspace_.current();
    if (switched) shown_ = memories_.value(document_).settled;
    if (document_ == nullptr) {
        key_.clear();
    } else if (switched || what.testFlag(Aspect::Level)) {
        key_ = keyOf(document_->level(), bot_, skill_);
        Memory& memory = memories_[document_];
        if (memory.settled && memory.settled->key != key_) memory.before = memory.settled;
        if (const SharedFigures* known = finished_.object(key_)) shown_ = *known;
        if (!isWorthPlaying(document_->level())) shown_.reset();
    }
    settle();
    startOrStop();
    if (was != state() || what.testFlag(Aspect::Options)) emit changed();
}

void Playtester::startOrStop() {
    const bool needed = document_ != nullptr && !workspace_.option(kPaused) && isWorthPlaying(document_->level()) &&
                        !(isFresh() && shown_->complete());
    const QString wanted = needed ? key_ : QString();
    if (std::exchange(running_, wanted) == wanted) return;
    job_.cancel();
    if (!needed || delay_.isActive()) return;
    delay_.start(linksPairs(document_->level().mode) ? kLinkDelayMs : kStartDelayMs);
}

void Playtester::start() {
    if (!isRunning() || document_ == nullptr) return;
    const Figures empty{key_, document_->sharedLevel(), liveOptions(document_->level(), bot_, skill_)};
    job_.start([this, empty](const Job::Run& run) {
        QDeadlineTimer quiet(kFirstFiguresMs, Qt::PreciseTimer);
        PlaytestOptions options = empty.options;
        options.stop = run.stop();
        options.progress = [&](const Report& report) {
            if (report.runs < options.runs && !quiet.hasExpired()) return;
            quiet.setRemainingTime(kLaterFiguresMs, Qt::PreciseTimer);
            auto figures = std::make_shared<Figures>(empty);
            figures->report = report;
            run.post([this, figures] { show(figures); });
        };
        playtest(*empty.level, options);
    });
}

void Playtester::show(SharedFigures figures) {
    shown_ = std::move(figures);
    if (shown_->complete()) {
        finished_.insert(shown_->key, new SharedFigures(shown_));
        running_.clear();
    }
    settle();
    emit changed();
}

void Playtester::settle() {
    if (document_ != nullptr && isFresh() && shown_->complete() && !document_->inGesture())
        memories_[document_].settled = shown_;
    sweepLimits();
}

/// The chart is an estimate until then. A sweep takes three times as long as the playtest, so the headline goes first.
void Playtester::sweepLimits() {
    const bool needed = document_ != nullptr && !workspace_.option(kPaused) && isFresh() && shown_->complete() &&
                        shown_->report.winsByLimit.empty() && shown_->report.moveLimit > 0 && bot_ == BotKind::Player &&
                        !predictsPlayers(*shown_->level, shown_->options);
    const QString wanted = needed ? key_ : QString();
    if (std::exchange(sweeping_, wanted) == wanted) return;
    sweep_.cancel();
    if (!needed) return;
    sweep_.start([this, played = shown_](const Job::Run& run) {
        PlaytestOptions options = played->options;
        options.sweepsLimits = true;
        options.stop = run.stop();
        auto swept = std::make_shared<Figures>(*played);
        swept->report = playtest(*played->level, options);
        if (swept->complete()) run.post([this, swept] { show(swept); });
    });
}

}  // namespace mw
