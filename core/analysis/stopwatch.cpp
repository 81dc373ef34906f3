#include "core/analysis/stopwatch.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw {

Stopwatch::Stopwatch(Engine& game, BotKind bot, double skill, const std::vector<double>& paces)
    : game_(game), pace_(bot, skill) {
    for (const double pace : paces) readings_.push_back({bot == BotKind::Player ? std::llround(100 * pace) : 100});
}

void Stopwatch::beginGame(std::uint64_t seed) {
    pace_.beginGame(seed);
    for (Reading& reading : readings_) reading.needed = 0;
    elapsed_ = 0;
    granted_ = game_.level().seconds * kSecond;
    late_.reset();
}

Move Stopwatch::play(Action link) {
    if (link.costsMove()) elapsed_ += pace_.timeFor(game_, link);
    const int gained = game_.tally().clock.deadline - granted_;
    for (Reading& reading : readings_)
        reading.needed = std::max(reading.needed, elapsed_ * reading.percent / 100 - gained);
    return playFound(link);
}

Move Stopwatch::playFound(Action link) {
    const auto time =
        static_cast<int>(std::min<std::int64_t>(elapsed_ * readings_[0].percent / 100, limits::kClockTime));
    const Clock& clock = game_.tally().clock;
    if (clock.hasRunOutAt(time)) late_ = link;
    const Move move = late_ ? Move::timeout().at(clock.deadline) : game_.moveFor(link).at(time);
    game_.playMove(move);
    return move;
}

void Stopwatch::playOvertime() {
    if (!late_) return;
    const int deadline = game_.tally().clock.deadline;
    // Twice the longest limit, for the sake of a faster pace.
    game_.extend(2 * limits::kSeconds / game_.level().rules.secondsPerMove + 1);
    granted_ += game_.tally().clock.deadline - deadline;
    playFound(*std::exchange(late_, std::nullopt));
}

}  // namespace mw
