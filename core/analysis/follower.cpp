#include "core/analysis/follower.h"

#include "core/analysis/sums.h"
#include "core/modes/battle/combat.h"
#include "core/rules/goals.h"

namespace mw {
namespace {

/// One of what a goal counts, so that there is room for a part of one.
constexpr std::int64_t kOneTarget = 1'000;

unsigned goalsServedBy(const ElementType& type) {
    return type.clearGoals | type.collectGoals | type.dropGoals;
}

/// A goal counts only what is gone, but a hit on a target and an item's fall are progress too.
template <class S>
std::int64_t workFor(const Position<S>& now, std::size_t goal) {
    using Kind = GoalRule::Kind;
    const GoalRule& rule = now.plan.catalog.goals[goal];
    const std::int64_t remaining = remainingFor(now.plan.catalog, now.state, goal);
    if (remaining == 0 ||
        (rule.kind != Kind::ClearElement && rule.kind != Kind::CollectElement && rule.kind != Kind::Drop))
        return remaining * kOneTarget;
    std::int64_t items = 0;
    std::int64_t fallen = 0;
    std::int64_t spareHits = 0;
    for (const Layer layer : kElementLayers)
        now.state.elementsOn(layer).forEach([&](int cell) {
            const Slot slot = now.state.slot(cell, layer);
            const ElementType& type = now.plan.catalog.typeOf(slot);
            if ((goalsServedBy(type) >> goal & 1U) == 0 || !leads(now.plan, now.state, cell, layer)) return;
            spareHits += std::max(0, slot.hits - 1);
            if (!type.traits.exits) return;
            ++items;
            fallen += kOneTarget * now.plan.streams.nodes[cell].depth / (now.plan.streams.deepest + 1);
        });
    if (items > 0 && items > remaining) fallen = fallen * remaining / items;
    // Not all that could be collected has to be, so those hits weigh just enough to tell a move from an idle one.
    return remaining * kOneTarget - fallen + spareHits * (rule.kind == Kind::ClearElement ? kOneTarget : 1);
}

template <class S>
std::vector<Cell> placesOf(const Position<S>& now, const typename S::Cells& cells) {
    std::vector<Cell> places;
    places.reserve(cells.count());
    cells.forEach([&](int cell) { places.push_back(now.plan.geometry.cellAt(cell)); });
    return places;
}

template <class S, class Test>
typename S::Cells elementsOnAnyLayer(const Position<S>& now, Test test) {
    typename S::Cells found;
    for (const Layer layer : kElementLayers) found |= elementsWhere(now.plan.catalog, now.state, layer, test);
    return found;
}

template <class S>
typename S::Cells targetsOf(const Position<S>& now, std::size_t goal) {
    const auto serves = [&](unsigned goals) { return (goals >> goal & 1U) != 0; };
    if (now.plan.catalog.goals[goal].kind == GoalRule::Kind::Cover)
        return now.plan.coverable -
               elementsOnAnyLayer(now, [&](const ElementType& type) { return serves(type.coverGoals); });
    return elementsOnAnyLayer(now, [&](const ElementType& type) { return serves(goalsServedBy(type)); });
}

struct OpenTargets {
    std::vector<Cell> cells;
    bool areAll = true;  ///< No goal needs anything else.
};

OpenTargets openTargets(const Engine& game) {
    const auto find = [&]<class S>(const Position<S>& now) {
        OpenTargets found;
        typename S::Cells cells;
        for (std::size_t goal = 0; goal < now.plan.catalog.goals.size(); ++goal) {
            const std::int64_t remaining = game.progress(goal).remaining;
            if (remaining == 0) continue;
            const typename S::Cells own = targetsOf(now, goal);
            found.areAll = found.areAll && own.count() >= remaining;
            cells |= own;
        }
        found.cells = placesOf(now, cells);
        return found;
    };
    return std::visit(find, game.position());
}

/// A timer that runs out is wound up again, and is the only kind that is full without being fresh.
template <class S>
std::vector<Cell> spentTimers(const Position<S>& now) {
    typename S::Cells spent;
    for (const Layer layer : kElementLayers)
        now.state.elementsOn(layer).forEach([&](int cell) {
            const Slot slot = now.state.slot(cell, layer);
            const ElementType& type = now.plan.catalog.typeOf(slot);
            spent.addIf(cell, type.deeds.has(Deed::Lose) && slot.clock != 0 && slot.clock == type.traits.timer);
        });
    return placesOf(now, spent);
}

/// In points, so that a boss counts for what it takes.
std::int64_t enemyHealthLeft(const Combat& combat, const Battle& battle) {
    std::int64_t health = 0;
    const Combat::Side& enemies = combat.side(false);
    for (int index = 0; index < enemies.count; ++index) health += std::max(0, enemies.units[index].health);
    for (std::size_t later = combat.wave() + 1; later < battle.waves.size(); ++later)
        for (const Enemy& enemy : battle.waves[later].enemies) health += enemy.health;
    return health;
}

bool hasTrackOfItsOwn(const Level& level) {
    return linksPairs(level.mode) || (hasCombat(level.mode) && !level.battle.waves.empty());
}

}  // namespace

Follower::Follower(const Engine& game, Course& course)
    : game_(game),
      course_(course),
      tracks_(game.level().goals.size() + (hasTrackOfItsOwn(game.level()) ? 1 : 0)),
      fight_(game, course) {}

Follower::Work Follower::workLeft() const {
    const auto survey = [&](const auto& now) {
        Work work{};
        const std::size_t goals = now.plan.catalog.goals.size();
        for (std::size_t goal = 0; goal < goals; ++goal) work[goal] = workFor(now, goal);
        if (goals < tracks_)
            work[goals] = now.combat != nullptr ? enemyHealthLeft(*now.combat, now.plan.level.battle)
                                                : now.state.colors.tiles.count();
        return work;
    };
    return std::visit(survey, game_.position());
}

void Follower::begin(std::int64_t run) {
    now_ = {run, 0};
    fight_.begin(now_);
    whole_ = left_ = workLeft();
    done_ = {};
    advanced_ = false;
    tailStart_.reset();
    tailMoves_ = 0;
    course_.gains.resize(tracks_);
    noteProgress();
}

void Follower::played(Action action) {
    ++now_.turn;
    fight_.played(now_);
    const Work before = std::exchange(left_, workLeft());
    for (std::size_t track = 0; track < tracks_; ++track) advanced_ = advanced_ || left_[track] < before[track];
    if (action.costsMove()) {
        course_.idleMoves += std::exchange(advanced_, false) || tracks_ == 0 ? 0 : 1;
        tailMoves_ += tailStart_ ? 1 : 0;
    }
    noteProgress();
}

void Follower::noteProgress() {
    const auto move = static_cast<std::size_t>(game_.tally().movesPlayed);
    std::int64_t undone = 0;
    for (std::size_t track = 0; track < tracks_; ++track) {
        // What spreads can leave more than there was.
        const std::int64_t done = left_[track] == 0 ? Course::kDone
                                                    : std::max<std::int64_t>(0, whole_[track] - left_[track]) *
                                                          Course::kDone / std::max<std::int64_t>(1, whole_[track]);
        std::vector<std::int64_t>& gains = course_.gains[track];
        if (gains.size() <= move) gains.resize(move + 1);
        gains[move] += done - std::exchange(done_[track], done);
        undone += Course::kDone - done;
    }
    if (game_.tally().shuffles > 0) noteFirst(course_.firstShuffle);
    if (tailStart_ || tracks_ == 0 || !game_.isPlaying() || undone > Course::kTail * static_cast<std::int64_t>(tracks_))
        return;
    tailStart_ = now_;
    countOn(course_.tailTargets, openTargets(game_).cells);
}

void Follower::end() {
    const Tally& tally = game_.tally();
    ++course_.games;
    course_.moves += tally.movesPlayed;
    if (tailMoves_ > 0) {
        ++course_.tailGames;
        course_.tailGameMoves += tally.movesPlayed;
        course_.tailMoves += tailMoves_;
        if (!course_.firstLongTail && ratio(tailMoves_, tally.movesPlayed) >= Course::kLongTail)
            course_.firstLongTail = tailStart_;
    }
    if (tally.status != Status::Won) noteLoss();
}

void Follower::noteLoss() {
    ++course_.losses;
    const Loss loss = game_.tally().loss;
    if (loss == Loss::NoMove) noteFirst(course_.firstDeadEnd);
    if (loss == Loss::Timer) {
        noteFirst(course_.firstTimeout);
        return countOn(course_.fatalTimers,
                       std::visit([](const auto& now) { return spentTimers(now); }, game_.position()));
    }
    OpenTargets missed = openTargets(game_);
    countOn(course_.missedTargets, missed.cells);
    if (!missed.areAll || missed.cells.empty() || std::ssize(missed.cells) > Course::kFewCells) return;
    std::sort(missed.cells.begin(), missed.cells.end());
    ++course_.lastCells[missed.cells];
}

/// Its runs come in rising order.
void Follower::noteFirst(std::optional<Moment>& first) const {
    if (!first) first = now_;
}

void Follower::countOn(Grid<std::int64_t>& grid, const std::vector<Cell>& cells) const {
    if (cells.empty()) return;
    if (grid.width() == 0) grid = {game_.level().board.width(), game_.level().board.height()};
    for (const Cell cell : cells) ++grid[cell];
}

}  // namespace mw
