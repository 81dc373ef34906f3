#include "core/analysis/course.h"

#include <numeric>

#include "core/analysis/sums.h"

namespace mw {
namespace {

void addMoves(std::vector<std::int64_t>& sums, const std::vector<std::int64_t>& more) {
    addEach(sums, more, [](std::int64_t& sum, std::int64_t gain) { sum += gain; });
}

void keepEarlier(std::optional<Moment>& first, const std::optional<Moment>& other) {
    if (other && (!first || other < first)) first = other;
}

std::vector<double> runningShares(const std::vector<std::int64_t>& gains, std::int64_t whole) {
    std::vector<double> shares;
    shares.reserve(gains.size());
    std::int64_t done = 0;
    for (const std::int64_t gain : gains) shares.push_back(ratio(done += gain, whole));
    return shares;
}

}  // namespace

Course& Course::operator+=(const Course& other) {
    for (const auto count : {&Course::games, &Course::losses, &Course::moves, &Course::idleMoves, &Course::tailGames,
                             &Course::tailGameMoves, &Course::tailMoves})
        this->*count += other.*count;
    addEach(gains, other.gains, addMoves);
    for (const auto& [cells, lost] : other.lastCells) lastCells[cells] += lost;
    for (const auto grid : {&Course::tailTargets, &Course::missedTargets, &Course::fatalTimers})
        addGrid(this->*grid, other.*grid);
    for (const auto first :
         {&Course::firstShuffle, &Course::firstDeadEnd, &Course::firstTimeout, &Course::firstLongTail})
        keepEarlier(this->*first, other.*first);
    addEach(heroes, other.heroes, [](HeroCount& sum, const HeroCount& more) {
        sum = {sum.damage + more.damage, sum.falls + more.falls, sum.fallMoves + more.fallMoves, sum.firstFall};
        keepEarlier(sum.firstFall, more.firstFall);
    });
    addEach(enemyDamage, other.enemyDamage, addMoves);
    return *this;
}

std::int64_t Course::damageByHeroes() const {
    std::int64_t damage = 0;
    for (const HeroCount& hero : heroes) damage += hero.damage;
    return damage;
}

std::int64_t Course::damageByEnemies() const {
    std::int64_t damage = 0;
    for (const std::vector<std::int64_t>& wave : enemyDamage)
        damage = std::accumulate(wave.begin(), wave.end(), damage);
    return damage;
}

std::vector<double> Course::progress(std::size_t track) const {
    return runningShares(gains[track], games * kDone);
}

std::vector<double> Course::progress() const {
    std::vector<std::int64_t> together;
    for (const std::vector<std::int64_t>& track : gains) addMoves(together, track);
    return runningShares(together, games * kDone * std::ssize(gains));
}

}  // namespace mw
