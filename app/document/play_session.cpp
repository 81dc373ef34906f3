#include "app/document/play_session.h"

#include <algorithm>
#include <cmath>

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
    case StepKind::Clear: return step.blasts.empty() ? 280 : 420;
    case StepKind::Fall:
    case StepKind::Refill: return qRound(70 + 95 * std::sqrt(lastTick(step)));
    case StepKind::Exit:
    case StepKind::Spread:
    case StepKind::End: return 300;
    case StepKind::Enemy:
    case StepKind::Effects: return step.strikes.empty() ? 120 : 600;
    case StepKind::Skill: return 900;
    case StepKind::Shuffle:
    case StepKind::Attack:
    case StepKind::Wave: break;
    }
    return 520;
}

PlaySession::PlaySession(std::shared_ptr<const Level> level, std::uint64_t seed, std::function<void(Aspects)> changed)
    : level_(std::move(level)), seed_(seed), changed_(std::move(changed)) {
    Turn opening;
    Game game(*level_, seed, &opening);
    start_ = game.start();
    add(std::move(game), std::move(opening));

    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    QObject::connect(&clock_, &QVariantAnimation::valueChanged, &clock_, [this](const QVariant& value) {
        if (clock_.state() != QAbstractAnimation::Running) return;
        progress_ = value.toReal();
        changed_(Aspect::Frame);
    });
    QObject::connect(&clock_, &QVariantAnimation::finished, &clock_, [this] {
        if (running_ && position_ < lastPosition())
            animateNext();
        else
            seek(position_);
    });
}

void PlaySession::add(Game game, Turn turn) {
    static quint64 lastRevision = 0;
    revision_ = ++lastRevision;
    for (int step = 0; step < static_cast<int>(turn.steps.size()); ++step)
        places_.push_back({static_cast<int>(turns_.size()), step});
    turns_.push_back(std::move(turn));
    games_.push_back(std::move(game));
}

std::vector<Move> PlaySession::moves() const {
    std::vector<Move> made;
    for (const Turn& turn : turns_)
        if (turn.move) made.push_back(*turn.move);
    return made;
}

const Step& PlaySession::stepAt(int position) const {
    const Place place = places_[position - 1];
    return turns_[place.turn].steps[place.step];
}

int PlaySession::turnAt(int position) const {
    return position == 0 ? 0 : places_[position - 1].turn;
}

const Snapshot& PlaySession::snapshotAt(int position) const {
    return position == 0 ? start_ : stepAt(position).after;
}

int PlaySession::endOfTurn() const {
    int end = position_;
    while (end < lastPosition() && turnAt(end + 1) == turnAt(position_)) ++end;
    return end;
}

const Highlights& PlaySession::highlights() const {
    static const Highlights none;
    if (!atRest() || shown().status != Status::Playing) return none;
    if (!highlights_ || highlights_->first != turnAt(position_))
        highlights_.emplace(turnAt(position_), game().highlights());
    return highlights_->second;
}

std::optional<Refusal> PlaySession::play(const Move& move) {
    settle();
    if (const std::optional<Refusal> refusal = game().refusal(move)) return refusal;
    const int kept = turnAt(position_) + 1;
    turns_.resize(kept);
    games_.erase(games_.begin() + kept, games_.end());
    places_.resize(position_);
    highlights_.reset();
    const std::optional<Refusal> refusal = append(move);
    run();
    return refusal;
}

std::optional<Refusal> PlaySession::append(const Move& move) {
    Game next = games_.back();
    Turn turn;
    const std::optional<Refusal> refusal = next.play(move, &turn);
    if (!refusal) add(std::move(next), std::move(turn));
    return refusal;
}

void PlaySession::seek(int position) {
    running_ = false;
    clock_.stop();
    position_ = std::clamp(position, 0, lastPosition());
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
    ++position_;
    progress_ = 0;
    clock_.setDuration(std::max(1, qRound(stepMilliseconds(stepAt(position_)) / speed_)));
    clock_.start();
    changed_(Aspect::Play);
}

}  // namespace mw
