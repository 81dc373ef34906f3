#include "core/analysis/report.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/analysis/sums.h"
#include "core/model/limits.h"
#include "core/model/snapshot.h"

namespace mw {
namespace {

/// The middle one of the first `runs` runs that the buckets hold.
std::optional<std::int64_t> medianRun(const std::vector<Report::Bucket>& buckets, std::int64_t runs) {
    std::int64_t before = runs / 2;
    for (const Report::Bucket& bucket : buckets) {
        before -= bucket.runs;
        if (before < 0 && runs > 0) return bucket.firstRun;
    }
    return std::nullopt;
}

/// Down to two significant digits, as a designer would write it.
int roundFigure(std::int64_t score) {
    score = std::clamp<std::int64_t>(score, 1, limits::kCount - 2);
    std::int64_t unit = 1;
    while (score / unit >= 100) unit *= 10;
    return static_cast<int>(score / unit * unit);
}

}  // namespace

Interval intervalOf(std::int64_t wins, std::int64_t runs) {
    if (runs == 0) return {};
    const double rate = ratio(wins, runs);
    const double pull = kZ95 * kZ95 / static_cast<double>(runs);
    const double center = (rate + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
    return {wins == 0 ? 0 : center - margin, wins == runs ? 1 : center + margin};
}

double WinCount::rate() const {
    return ratio(wins, runs);
}

bool differsBeyondNoise(WinCount first, WinCount second) {
    if (first.runs == 0 || second.runs == 0) return false;
    const double pooled = ratio(first.wins + second.wins, first.runs + second.runs);
    const double noise = std::sqrt(pooled * (1 - pooled) * (ratio(1, first.runs) + ratio(1, second.runs)));
    return std::abs(first.rate() - second.rate()) > kZ95 * noise;
}

void Report::Bucket::add(const Bucket& other) {
    if (other.runs == 0) return;
    firstRun = runs == 0 ? other.firstRun : std::min(firstRun, other.firstRun);
    runs += other.runs;
}

Report& Report::operator+=(const Report& other) {
    for (const auto count :
         {&Report::runs, &Report::wins, &Report::movesPlayed, &Report::outOfMoves, &Report::deadEnds, &Report::defeats,
          &Report::timeouts, &Report::unfinished, &Report::shuffles, &Report::runsShuffled, &Report::specialsMade,
          &Report::specialsFired, &Report::combinations, &Report::cascades, &Report::outOfTime, &Report::timeToWin,
          &Report::timeLeft})
        this->*count += other.*count;
    const auto addBucket = [](Bucket& sum, const Bucket& more) { sum.add(more); };
    addEach(winsByMoves, other.winsByMoves, addBucket);
    addEach(winsBySeconds, other.winsBySeconds, addBucket);
    addEach(winsAtOtherPaces, other.winsAtOtherPaces,
            [&](std::vector<Bucket>& sum, const std::vector<Bucket>& more) { addEach(sum, more, addBucket); });
    addEach(winsByLimit, other.winsByLimit, [](std::int64_t& sum, std::int64_t more) { sum += more; });
    addEach(lossesByProgress, other.lossesByProgress, addBucket);
    addEach(goals, other.goals, [](GoalCount& sum, const GoalCount& more) {
        sum = {sum.failed + more.failed, sum.remaining + more.remaining, sum.alone + more.alone};
    });
    addEach(waves, other.waves, [](WaveCount& sum, const WaveCount& more) {
        sum = {sum.reached + more.reached, sum.moves + more.moves, sum.lost + more.lost};
    });
    course += other.course;
    scores += other.scores;
    winningScores += other.winningScores;
    const auto rankOf = [](const Best& run) { return std::tuple(run.won, run.score, -run.run); };
    if (other.best && (!best || rankOf(*other.best) > rankOf(*best))) best = other.best;
    addGrid(cleared, other.cleared);
    addGrid(leftOver, other.leftOver);
    return *this;
}

double Report::winRate() const {
    return ratio(wins, runs);
}

std::optional<double> Report::attemptsPerWin() const {
    return wins == 0 ? std::nullopt : std::optional(ratio(runs, wins));
}

std::optional<std::int64_t> Report::attemptsForNineInTen() const {
    if (wins == 0) return std::nullopt;
    if (10 * wins >= 9 * runs) return 1;
    return static_cast<std::int64_t>(std::ceil(std::log(0.1) / std::log1p(-winRate())));
}

std::int64_t Report::winsWithin(int allowed) const {
    const std::vector<Bucket>& buckets = winsByNeed();
    std::int64_t won = 0;
    for (int used = 0; used <= allowed && used < std::ssize(buckets); ++used) won += buckets[used].runs;
    return won;
}

Report Report::atOtherPace(std::size_t index) const {
    Report other = *this;
    if (isTimed()) other.winsBySeconds = winsAtOtherPaces.at(index);
    return other;
}

double Report::winRateWithin(int allowed) const {
    if (allowed >= 0 && allowed < std::ssize(winsByLimit)) return ratio(winsByLimit[allowed], runs);
    return ratio(winsWithin(allowed), runs);
}

std::int64_t Report::nearMisses() const {
    return limit() == 0 ? 0 : winsWithin(limit() + worthOfMoves(kNearMiss)) - wins;
}

std::optional<std::int64_t> Report::lossesTurnedBy(int moves) const {
    if (limit() == 0 || limit() + worthOfMoves(moves) > lastLimit()) return std::nullopt;
    return winsWithin(limit() + worthOfMoves(moves)) - wins;
}

std::optional<double> Report::meanMovesToWin() const {
    std::int64_t moves = 0;
    for (int used = 0; used < std::ssize(winsByMoves) && (moveLimit == 0 || used <= moveLimit); ++used)
        moves += used * winsByMoves[used].runs;
    return wins == 0 ? std::nullopt : std::optional(ratio(moves, wins));
}

std::optional<double> Report::meanMovesLeft() const {
    const std::optional<double> used = meanMovesToWin();
    return used && moveLimit > 0 ? std::optional(moveLimit - *used) : std::nullopt;
}

std::optional<double> Report::meanSecondsToWin() const {
    return isTimed() && wins > 0 ? std::optional(ratio(timeToWin, wins * kSecond)) : std::nullopt;
}

std::optional<double> Report::meanSecondsLeft() const {
    return isTimed() && wins > 0 ? std::optional(ratio(timeLeft, wins * kSecond)) : std::nullopt;
}

PerGame Report::perGame() const {
    return {ratio(specialsMade, runs), ratio(specialsFired, runs), ratio(combinations, runs), ratio(cascades, runs),
            ratio(course.idleMoves, course.games)};
}

std::optional<int> Report::hardestGoal() const {
    const auto hardest = std::max_element(goals.begin(), goals.end(),
                                          [](const GoalCount& a, const GoalCount& b) { return a.failed < b.failed; });
    if (hardest == goals.end() || hardest->failed == 0) return std::nullopt;
    return static_cast<int>(hardest - goals.begin());
}

std::array<int, 3> Report::suggestedStars() const {
    if (wins == 0) return {};
    const int one = roundFigure(winningScores.quantile(0.02));
    const int two = std::max(one + 1, roundFigure(winningScores.quantile(0.5)));
    return {one, two, std::max(two + 1, roundFigure(winningScores.quantile(0.8)))};
}

std::optional<std::int64_t> Report::typicalWin() const {
    return medianRun(winsByMoves, wins);
}

std::optional<std::int64_t> Report::typicalLoss() const {
    return medianRun(lossesByProgress, runs - wins);
}

}  // namespace mw
