#include "core/analysis/evaluation.h"

#include <algorithm>

#include "core/rules/scoring.h"

namespace mw {
namespace {

constexpr std::int64_t kMove = Evaluator::kMove;
constexpr std::int64_t kDecisive = std::int64_t{1} << 60;
constexpr std::int64_t kMostPoints = std::int64_t{1} << 40;  // Keeps every sum far below kDecisive.
constexpr std::array<std::int64_t, 6> kSpecialWorth{0, 12'000, 12'000, 15'000, 30'000, 10'000};
constexpr std::int64_t kSideBySide = 10'000;
constexpr std::int64_t kOtherHit = 2'000;
constexpr std::int64_t kLastMoveOfTimer = 24 * kMove;

std::int64_t workWeight(const GoalRule& goal) {
    switch (goal.kind) {
    case GoalRule::Kind::CollectColor:
    case GoalRule::Kind::ClearColor: return goal.target == 0 ? kMove / 6 : kMove / 3;
    case GoalRule::Kind::CollectCombination:
    case GoalRule::Kind::CollectSpecial: return 5 * kMove;
    case GoalRule::Kind::Cover: return kMove / 2;
    case GoalRule::Kind::CollectElement:
    case GoalRule::Kind::ClearElement:
    case GoalRule::Kind::Drop: return goal.countsItems ? kMove / 2 : kMove;
    default: return 0;
    }
}

/// What a group's size, squared, is multiplied by in its score.
std::int64_t squareWeight(const Rules& rules) {
    return rules.scoring == Scoring::SameGame ? 1 : rules.bonusScore;
}

std::int64_t battleValue(const Outlook& outlook) {
    return 25 * outlook.heroHealth + 40 * outlook.heroes + 5 * outlook.heroMana + 2'500 * outlook.effects -
           80 * std::int64_t{outlook.enemyHealth} - 30 * std::int64_t{outlook.enemies};
}

/// The last pair of a kind is never a mistake, and every open link is a way out of a dead end.
std::int64_t linkValue(const Outlook& outlook) {
    return kMove * (outlook.openLinks - 6 * outlook.kinds - 2 * outlook.tiles);
}

}  // namespace

Evaluator::Evaluator(const Tables& tables, Objective objective, int favorite)
    : tables_(tables),
      favorite_(favorite),
      objective_(objective),
      wantsPoints_(objective == Objective::Score || tables.catalog.goals.empty()) {
    const Rules& rules = tables.level.rules;
    for (std::size_t index = 0; index < tables.catalog.goals.size(); ++index) {
        const GoalRule& goal = tables.catalog.goals[index];
        if (objective == Objective::Win) workWeights_[index] = workWeight(goal);
        wantsPoints_ = wantsPoints_ || goal.kind == GoalRule::Kind::Score;
        wantsEmptyBoard_ = wantsEmptyBoard_ || goal.kind == GoalRule::Kind::ClearTiles;
    }
    if (hasCombat(tables.level.mode) && objective == Objective::Win && tables.catalog.goals.empty())
        wantsPoints_ = false;
    // Under a limit, a colour that is saved for the end may never be cashed in.
    hoards_ = wantsPoints_ && tapsGroups(tables.level.mode) && !rules.refill && moveBudget(tables.level) == 0;
    constexpr int kUsefulGroup = 5;
    if (wantsPoints_)
        pointWeight_ = std::max<std::int64_t>(1, kMove / std::max<std::int64_t>(1, groupScore(rules, kUsefulGroup, 1)));
}

/// Blast without refills, where every tile that is left will either score or count against the player. The plan is
/// to save one colour for one large group. The weights were fitted on random SameGame boards.
std::int64_t Evaluator::endgameValue(const Outlook& outlook) const {
    const Rules& rules = tables_.level.rules;
    int tiles = 0;
    std::int64_t wholeColors = 0;
    bool hasOrphan = false;
    for (const int count : outlook.colorCounts) {
        tiles += count;
        wholeColors += groupScore(rules, count, 1);
        hasOrphan = hasOrphan || (count > 0 && count < rules.minGroup);
    }
    if (tiles == 0) return 0;
    std::int64_t value = 0;
    if (hoards_) {
        const std::int64_t disorder = 40 * outlook.groups + 32 * outlook.strays + 22 * outlook.lowStrays +
                                      16 * outlook.trappedStrays + (hasOrphan ? 150 : 0);
        value += pointWeight_ *
                 ((72 * groupScore(rules, outlook.colorCounts[outlook.hoardColor - 1], 1) + 28 * wholeColors) / 100 -
                  squareWeight(rules) * disorder);
    }
    if (wantsEmptyBoard_ && objective_ == Objective::Win)
        value -= kMove * (outlook.loneTiles + (hasOrphan ? tables_.geometry.size() : 0)) + kMove / 8 * tiles;
    return value;
}

std::int64_t Evaluator::margin() const {
    return std::max(kMove / 2, hoards_ ? 400 * pointWeight_ * squareWeight(tables_.level.rules) : 0);
}

std::int64_t Evaluator::operator()(const Engine& game) const {
    const Tally& tally = game.tally();
    std::int64_t value = pointWeight_ * std::min(tally.score, kMostPoints);
    if (objective_ == Objective::Score && !game.isPlaying()) return value;
    if (tally.status == Status::Won) return kDecisive + value;
    if (tally.loss != Loss::None && tally.loss != Loss::OutOfMoves) value -= kDecisive;

    const Outlook outlook = outlookOf(game, favorite_);
    for (std::size_t goal = 0; goal < tables_.catalog.goals.size(); ++goal)
        value -= workWeights_[goal] * outlook.work[goal];
    if (!tables_.plain) {
        for (std::size_t special = 0; special < kSpecialWorth.size(); ++special)
            value += kSpecialWorth[special] * outlook.specials[special];
        value += kSideBySide * outlook.specialsSideBySide - kOtherHit * outlook.otherHits;
        value += kMove * tally.movesGained - kLastMoveOfTimer * outlook.danger / Outlook::kFullBar;
    }
    return value + modeValue(outlook);
}

std::int64_t Evaluator::modeValue(const Outlook& outlook) const {
    switch (tables_.level.mode) {
    case Mode::Blast: return endgameValue(outlook);
    case Mode::Battle: return battleValue(outlook);
    case Mode::Link: return linkValue(outlook);
    case Mode::Swap: break;
    }
    return 0;
}

}  // namespace mw
