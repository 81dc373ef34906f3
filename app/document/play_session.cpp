#include "app/document/play_session.h"

#include <QElapsedTimer>
#include <algorithm>
#include <cmath>

#include "core/modes/engine.h"

namespace mw {

int lastTick(const Step& step) {
    int last = 1;
    for (const Motion& motion : step.motions) last = std::max(last, motion.path.back().tick);
    return last;
}

int stepMilliseconds(const Step& step) {
    switch (step.kind) {
    case StepKind::Link: return 120;
    case StepKind::Swap: return 150;
    case StepKind::Hint:
    case StepKind::Timer: return 160;
    case StepKind::Place:
    case StepKind::Behavior: return 420;
    case StepKind::Clear: return step.blasts.empty() ? 280 : 420;
    case StepKind::Fall:
    case StepKind::Refill: return qRound(70 + 95 * std::sqrt(lastTick(step)));
    case StepKind::Exit:
    case StepKind::Spread:
    case StepKind::Convey:

    case StepKind::End: return 300;
    case StepKind::Enemy:
    case StepKind::Counter:
    case StepKind::Stage:
    case StepKind::Effects: return step.strikes.empty() ? 120 : 600;
    case StepKind::Extra:
    case StepKind::Phase:
    case StepKind::Skill: return 900;
    case StepKind::Shuffle:
    case StepKind::Attack:
    case StepKind::Wave: break;
    }
    return 520;
}

PlaySession::PlaySession(const Level& level, std::uint64_t seed, std::vector<Move> moves,
                         std::function<void(Aspects)> changed)
    : seed_(seed),
      start_(level.start),
      changed_(std::move(changed)),
      record_(level, seed),
      shownTurn_(record_.replay(0)),
      shown_(shownTurn_.turn->before) {
    beginRevision();
    load(std::move(moves));

    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    QObject::connect(&animation_, &QVariantAnimation::valueChanged, &animation_, [this](const QVariant& value) {
        if (animation_.state() != QAbstractAnimation::Running) return;
        progress_ = value.toReal();
        changed_(Aspect::Frame);
    });
    QObject::connect(&animation_, &QVariantAnimation::finished, &animation_, [this] {
        if (running_ && position_ < lastPosition())
            animateNext();
        else
            seek(position_);
    });
}

void PlaySession::load(std::vector<Move> moves) {
    // Steps times cells: enough for any ordinary game, and too few to be felt.
    constexpr int kWorkAtOnce = 500'000;
    const int stepsAtOnce = kWorkAtOnce / (shown_.board.width() * shown_.board.height() + 50);
    while (record_.moves().size() < moves.size() && lastPosition() < stepsAtOnce)
        if (record_.append(moves[record_.moves().size()])) return;
    if (record_.moves().size() == moves.size()) return;

    loading_ = true;
    loader_.start([this, record = record_, all = std::move(moves)](const Job::Run& job) mutable {
        constexpr qint64 kReportMs = 250;
        QElapsedTimer sinceReport;
        sinceReport.start();
        for (bool done = false; !done && !job.stale();) {
            done = record.append(all[record.moves().size()]) || record.moves().size() == all.size();
            if (!done && !sinceReport.hasExpired(kReportMs)) continue;
            sinceReport.start();
            job.post([this, soFar = std::make_shared<GameRecord>(record), done] {
                record_ = std::move(*soFar);
                if (done) finishLoading();
                changed_(Aspect::Play);
            });
        }
    });
}

void PlaySession::finishLoading() {
    loading_ = false;
    for (const auto& then : std::exchange(onLoaded_, {})) then();
}

void PlaySession::whenLoaded(std::function<void()> then) {
    onLoaded_.push_back(std::move(then));
    if (!loading_) finishLoading();
}

void PlaySession::beginRevision() {
    static quint64 lastRevision = 0;
    revision_ = ++lastRevision;
    thought_ = 0;
    loader_.cancel();
    loading_ = false;
    onLoaded_.clear();
}

void PlaySession::moveTo(int position) {
    if (position == position_) return;
    const bool isNext = position == position_ + 1;
    position_ = position;
    if (const int turn = turnAt(position); turn != turn_) {
        turn_ = turn;
        shownTurn_.turn.reset();  // So that two long turns are never held at once.
        shownTurn_ = record_.replay(turn);
        highlights_.reset();
    }
    const int earlierSteps = std::max(0, position - record_.startOf(turn_) - 1);
    before_ = isNext ? std::move(shown_) : snapshotAfter(*shownTurn_.turn, earlierSteps);
    shown_ = before_;
    if (position > 0) applyStep(step(), shown_);
}

const Highlights& PlaySession::highlights() const {
    static const Highlights none;
    if (!atRest() || shown().status != Status::Playing) return none;
    if (!highlights_) highlights_ = game().highlights();
    return *highlights_;
}

std::optional<Refusal> PlaySession::play(const Move& chosen) {
    settle();
    const Move move = runsClock(game().engine().level()) && !chosen.time ? chosen.at(clock().now) : chosen;
    if (const std::optional<Refusal> refusal = game().refusal(move)) return refusal;
    record_.dropTurnsAfter(turn_);
    const std::optional<Refusal> refusal = append(move);
    run();
    return refusal;
}

std::optional<Refusal> PlaySession::append(const Move& move) {
    const std::optional<Refusal> refusal = record_.append(move);
    if (!refusal) beginRevision();
    return refusal;
}

Clock PlaySession::clock() const {
    Clock shown = shown_.clock;
    if (turn_ == std::ssize(moves())) shown.now += thought_;
    return shown;
}

bool PlaySession::awaitsTimedMove() const {
    return !loading_ && turn_ == std::ssize(moves()) && runsClock(game().engine().level()) &&
           game().status() == Status::Playing;
}

void PlaySession::passTime(int milliseconds) {
    if (!awaitsTimedMove()) return;
    const Clock& last = game().engine().tally().clock;
    thought_ += std::min(milliseconds, (last.deadline > 0 ? last.deadline : limits::kClockTime) - last.now - thought_);
    if (last.hasRunOutAt(last.now + thought_))
        play(Move::timeout());
    else
        changed_(Aspect::Time);
}

void PlaySession::seek(int position) {
    running_ = false;
    animation_.stop();
    moveTo(std::clamp(position, 0, lastPosition()));
    progress_ = 1;
    changed_(Aspect::Play);
}

void PlaySession::stepForward() {
    seek(position_);
    if (position_ < lastPosition()) animateNext();
}

void PlaySession::run() {
    seek(position_);
    running_ = position_ < lastPosition();
    if (running_) animateNext();
}

void PlaySession::pause() {
    running_ = false;
    changed_(Aspect::Play);
}

void PlaySession::animateNext() {
    moveTo(position_ + 1);
    progress_ = 0;
    animation_.setDuration(std::max(1, qRound(stepMilliseconds(step()) / speed_)));
    animation_.start();
    changed_(Aspect::Play);
}

}  // namespace mw
