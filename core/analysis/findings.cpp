#include "core/analysis/findings.h"

#include <cmath>

#include "core/analysis/sums.h"

namespace mw {
namespace {

/// Fewer games or losses than this are no evidence.
constexpr std::int64_t kEvidence = 30;

using Found = std::optional<Finding>;

Found shareFinding(FindingKind kind, std::int64_t part, std::int64_t whole, double leastShare) {
    if (whole < kEvidence || ratio(part, whole) < leastShare) return std::nullopt;
    return Finding{kind, static_cast<double>(part), static_cast<double>(whole), ratio(part, whole)};
}

std::int64_t highestCount(const Grid<std::int64_t>& counts) {
    return counts.width() == 0 ? 0 : *std::max_element(counts.begin(), counts.end());
}

/// The cells whose count is at least this share of the highest.
std::vector<Cell> hotCells(const Grid<std::int64_t>& counts, double share) {
    const std::int64_t highest = highestCount(counts);
    std::vector<Cell> cells = counts.cells();
    std::erase_if(cells, [&](Cell cell) { return counts[cell] == 0 || ratio(counts[cell], highest) < share; });
    return cells;
}

Found findTimer(const Report& report) {
    Found found = shareFinding(FindingKind::Timer, report.timeouts, report.runs - report.wins, 0.2);
    if (!found) return found;
    found->cells = hotCells(report.course.fatalTimers, 0.5);
    found->example = report.course.firstTimeout;
    return found;
}

Found findDeadEnds(const Level& level, const Report& report) {
    // That is how a board without refills is meant to end.
    if (!level.rules.refill && !linksPairs(level.mode)) return std::nullopt;
    Found found = shareFinding(FindingKind::DeadEnds, report.deadEnds, report.runs, 0.1);
    if (found) found->example = report.course.firstDeadEnd;
    return found;
}

/// Takes cells in the order of how often they are among the last, for as long as that explains many more losses.
Found findLastCells(const Course& course) {
    constexpr double kNearlyAll = 0.75;
    std::map<Cell, std::int64_t> often;
    for (const auto& [cells, losses] : course.lastCells)
        for (const Cell cell : cells) often[cell] += losses;
    std::vector<std::pair<std::vector<Cell>, std::int64_t>> choices;
    for (std::vector<Cell> chosen; !often.empty() && std::ssize(chosen) < Course::kFewCells;) {
        const auto next = std::max_element(often.begin(), often.end(),
                                           [](const auto& a, const auto& b) { return a.second < b.second; });
        chosen.insert(std::upper_bound(chosen.begin(), chosen.end(), next->first), next->first);
        often.erase(next);
        std::int64_t explained = 0;
        for (const auto& [cells, losses] : course.lastCells)
            if (std::includes(chosen.begin(), chosen.end(), cells.begin(), cells.end())) explained += losses;
        choices.emplace_back(chosen, explained);
    }
    for (const auto& [cells, explained] : choices) {
        Found found = shareFinding(FindingKind::LastCells, explained, course.losses, 0.3);
        if (!found || ratio(explained, choices.back().second) < kNearlyAll) continue;
        found->cells = cells;
        return found;
    }
    return std::nullopt;
}

Found findHardCells(const Course& course) {
    constexpr std::size_t kMostCells = 6;
    Found found = shareFinding(FindingKind::HardCells, highestCount(course.missedTargets), course.losses, 0.5);
    if (!found) return found;
    found->cells = hotCells(course.missedTargets, 0.75);
    // They must stand out among the targets.
    const bool areFew = found->cells.size() <= std::min(kMostCells, hotCells(course.missedTargets, 0).size() / 2);
    return areFew ? found : std::nullopt;
}

Found findOneGoal(const Level& level, const Report& report) {
    const std::optional<int> goal = report.hardestGoal();
    if (!goal || level.goals.size() < 2) return std::nullopt;
    Found found = shareFinding(FindingKind::OneGoal, report.goals[*goal].alone, report.runs - report.wins, 0.7);
    if (!found) return found;
    found->goal = goal;
    // Where the goal is one of tiles or points, the few targets that are missed are another's.
    if (ratio(highestCount(report.course.missedTargets), report.course.losses) > 1 - found->share &&
        findElement(level, level.goals[*goal].target) != nullptr)
        found->cells = hotCells(report.course.missedTargets, 0.5);
    if (const std::optional<std::int64_t> run = report.typicalLoss()) found->example = {*run, Moment::kEnd};
    return found;
}

Found findHeroFalls(const Course& course) {
    // Where all fall alike, the first to go is the news.
    const auto rankOf = [](const Course::HeroCount& hero) { return std::pair(hero.falls, -hero.fallMoves); };
    const auto worst = std::max_element(course.heroes.begin(), course.heroes.end(),
                                        [&](const auto& a, const auto& b) { return rankOf(a) < rankOf(b); });
    if (worst == course.heroes.end()) return std::nullopt;
    Found found = shareFinding(FindingKind::HeroFalls, worst->falls, course.games, 0.25);
    if (!found) return found;
    found->fighter = static_cast<int>(worst - course.heroes.begin());
    found->move = ratio(worst->fallMoves, worst->falls);
    found->example = worst->firstFall;
    return found;
}

/// One of several must deal half as much again as an even share, and a third of all.
Found damageFinding(FindingKind kind, std::int64_t damage, std::int64_t all, std::int64_t fighters,
                    std::int64_t games) {
    const double share = ratio(damage, all);
    if (games < kEvidence || share < std::max(1.0 / 3, 1.5 * ratio(1, fighters))) return std::nullopt;
    return Finding{kind, ratio(damage, games), ratio(all, games), share};
}

Found findTopEnemy(const Course& course) {
    std::int64_t enemies = 0;
    for (const std::vector<std::int64_t>& wave : course.enemyDamage) enemies += std::ssize(wave);
    Found top;
    for (int wave = 0; wave < std::ssize(course.enemyDamage); ++wave)
        for (int index = 0; index < std::ssize(course.enemyDamage[wave]); ++index) {
            const Found found = damageFinding(FindingKind::TopEnemy, course.enemyDamage[wave][index],
                                              course.damageByEnemies(), enemies, course.games);
            if (!found || (top && top->share >= found->share)) continue;
            top = found;
            top->fighter = index;
            top->wave = wave;
        }
    return top;
}

Found findTopHero(const Course& course) {
    const auto best = std::max_element(course.heroes.begin(), course.heroes.end(),
                                       [](const auto& a, const auto& b) { return a.damage < b.damage; });
    if (best == course.heroes.end()) return std::nullopt;
    Found found = damageFinding(FindingKind::TopHero, best->damage, course.damageByHeroes(), std::ssize(course.heroes),
                                course.games);
    if (found) found->fighter = static_cast<int>(best - course.heroes.begin());
    return found;
}

Found findShuffles(const Report& report) {
    Found found = shareFinding(FindingKind::Shuffles, report.runsShuffled, report.runs, 0.2);
    if (found) found->example = report.course.firstShuffle;
    return found;
}

std::optional<Moment> inATypicalGame(const Report& report, int turn) {
    const std::optional<std::int64_t> run = report.winRate() < 0.5 ? report.typicalLoss() : report.typicalWin();
    return run ? std::optional(Moment{*run, turn}) : std::nullopt;
}

/// The first third of a game does well under half of its share of what the game does.
Found findSlowStart(const Report& report) {
    constexpr int kShortestStart = 3;
    const std::vector<double> done = report.course.progress();
    const double length = ratio(report.course.moves, report.course.games);
    const int opening = static_cast<int>(std::lround(length / 3));
    if (report.course.games < kEvidence || opening < kShortestStart || done.empty() || done.back() <= done.front())
        return std::nullopt;
    const double share = std::max(0.0, done[opening] - done.front()) / (done.back() - done.front());
    if (share >= 0.15) return std::nullopt;
    return Finding{FindingKind::SlowStart,         static_cast<double>(opening), length, share, {}, {},
                   inATypicalGame(report, opening)};
}

/// The moves are those of all `games` together. A few a game are not felt, whatever their share.
Found movesFinding(FindingKind kind, std::int64_t part, std::int64_t whole, std::int64_t games, double leastShare) {
    constexpr int kFewestMoves = 4;
    if (games < kEvidence || ratio(part, games) < kFewestMoves || ratio(part, whole) < leastShare) return std::nullopt;
    return Finding{kind, ratio(part, games), ratio(whole, games), ratio(part, whole)};
}

Found findLongTail(const Report& report) {
    const Course& course = report.course;
    Found found = movesFinding(FindingKind::LongTail, course.tailMoves, course.tailGameMoves, course.tailGames,
                               Course::kLongTail);
    if (!found) return found;
    found->cells = hotCells(course.tailTargets, 0.6);
    found->example = course.firstLongTail;
    return found;
}

Found findIdleMoves(const Report& report) {
    const Course& course = report.course;
    Found found = movesFinding(FindingKind::IdleMoves, course.idleMoves, course.moves, course.games, 0.7);
    if (found) found->example = inATypicalGame(report, 0);
    return found;
}

Found findLuck(const Comparison& comparison) {
    const std::optional<double> share = comparison.skillShare();
    if (!share || rewardOf(*share) != Reward::Luck) return std::nullopt;
    return Finding{FindingKind::Luck, comparison.beginner.rate(), comparison.skilled().rate(), *share};
}

}  // namespace

std::vector<Finding> findingsOf(const Level& level, const Report& report, const Comparison* comparison) {
    if (!hasWinCondition(level)) return {};
    const Found oneGoal = findOneGoal(level, report);
    Found cells = findLastCells(report.course);
    // The vaguer finding would only point at the same place again.
    if (!cells && (!oneGoal || oneGoal->cells.empty())) cells = findHardCells(report.course);
    std::vector<Finding> findings;
    for (const Found& found :
         {findTimer(report), findDeadEnds(level, report), cells, oneGoal, findHeroFalls(report.course),
          findTopEnemy(report.course), findTopHero(report.course), findShuffles(report), findSlowStart(report),
          findLongTail(report), findIdleMoves(report), comparison != nullptr ? findLuck(*comparison) : std::nullopt})
        if (found) findings.push_back(*found);
    return findings;
}

}  // namespace mw
