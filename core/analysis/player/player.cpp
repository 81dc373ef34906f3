#include "core/analysis/player/player.h"

#include <algorithm>

namespace mw {
namespace {

constexpr Worth kMoveGained = 2 * kWhole;

bool joinsSpecials(const Engine& game, Action action) {
    const auto joins = [&](const auto& now) {
        return now.state.specials.has(action.from) && now.state.specials.has(action.to);
    };
    return action.kind == Move::Kind::Pair && !game.tables().plain && std::visit(joins, game.position());
}

}  // namespace

Player::Player(const Engine& game, double skill, const Weights& weights)
    : scratch_(game.clone()), appraise_(*scratch_, weights), habits_(skill), seen_(game.stateSize()) {}

bool Player::isNear(Action action) const {
    constexpr int kGlance = 2;
    if (mind.lastCell == kNoCell || action.isSkill()) return false;
    const Geometry& geometry = scratch_->tables().geometry;
    const Cell last = geometry.cellAt(mind.lastCell);
    const Cell here = geometry.cellAt(action.from);
    return std::max(std::abs(last.row - here.row), std::abs(last.column - here.column)) <= kGlance;
}

void Player::overlookSome() {
    if (linksPairs(scratch_->level().mode)) {
        mind.random.shuffle(actions_);
        actions_.resize(std::min<std::size_t>(actions_.size(), habits_.linksCompared));
        return;
    }
    if (habits_.notices >= kWhole) return;
    // A player who has seen nothing looks on until there is something.
    const Action lastResort = actions_[mind.random.below(static_cast<int>(actions_.size()))];
    std::size_t kept = 0;
    for (const Action action : actions_) {
        Worth chance = isNear(action) ? habits_.noticesNear : habits_.notices;
        if (joinsSpecials(*scratch_, action)) chance = times(habits_.noticesNear, habits_.noticesPairs);
        if (happens(chance)) actions_[kept++] = action;
    }
    actions_.resize(kept);
    if (actions_.empty()) actions_.push_back(lastResort);
}

Player::Option Player::tryOut(Action action, bool foresight) {
    scratch_->load(seen_.data());
    const Tally& tally = scratch_->tally();
    const int spent = tally.movesPlayed - tally.movesGained;
    scratch_->play(action);
    Option option{action, appraise_(*scratch_, foresight), tally.movesPlayed - tally.movesGained - spent};
    if (action.costsMove()) option.appraisal.done += appraise_.luckOf(*scratch_) + (1 - option.movesUsed) * kMoveGained;
    return option;
}

bool Player::findUsefulSkill() {
    const auto isSkill = [](Action action) { return action.isSkill(); };
    // A tutorial may force one.
    if (actions_.size() == 1 || std::none_of(actions_.begin(), actions_.end(), isSkill)) return false;
    Worth best = appraise_(*scratch_, false).done;
    for (const Action action : actions_) {
        if (!action.isSkill() || !happens(habits_.noticesNear)) continue;
        const Option option = tryOut(action, false);
        if (option.appraisal.done <= best) continue;
        best = option.appraisal.done;
        options_.assign(1, option);
    }
    scratch_->load(seen_.data());
    std::erase_if(actions_, isSkill);
    return !options_.empty();
}

void Player::think(const Engine& game) {
    game.save(seen_.data());
    scratch_->load(seen_.data());
    scratch_->imagine(mind.random.next(), true);
    scratch_->save(seen_.data());
    scratch_->listActions(actions_);
    options_.clear();
    if (hasCombat(game.level().mode) && findUsefulSkill()) return;

    overlookSome();
    const bool foresight = happens(habits_.foresees);
    for (const Action action : actions_) {
        Option& option = options_.emplace_back(tryOut(action, foresight));
        option.appraisal.done += mind.random.below(static_cast<int>(habits_.whim));
        if (habits_.nearBonus > 0 && isNear(action)) option.appraisal.done += habits_.nearBonus;
    }
}

Worth Player::worthOf(const Option& option, int movesLeft) const {
    return appraise_.total(option.appraisal, movesLeft - option.movesUsed);
}

const Player::Option& Player::best(int movesLeft) const {
    const Option* best = &options_.front();
    Worth most = worthOf(*best, movesLeft);
    for (const Option& option : options_)
        if (const Worth worth = worthOf(option, movesLeft); worth > most) {
            best = &option;
            most = worth;
        }
    return *best;
}

Action Player::choose(const Engine& game, int movesLeft) {
    survey(game);
    think(game);
    const Action action = best(movesLeft).action;
    remember(action);
    return action;
}

}  // namespace mw
