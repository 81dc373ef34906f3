#include "core/analysis/greedy.h"

#include <algorithm>
#include <optional>

namespace mw {

Greedy::Greedy(const Engine& game)
    : scratch_(game.clone()), evaluate_(scratch_->tables(), Objective::Win), seen_(game.stateSize()) {}

Action Greedy::choose(const Engine& game, Random& random) {
    constexpr std::size_t kLinksCompared = 4;
    game.save(seen_.data());
    scratch_->load(seen_.data());
    scratch_->imagine(random.next(), true);
    scratch_->save(seen_.data());
    scratch_->listActions(actions_);
    random.shuffle(actions_);  // Ties would otherwise all go to one corner of the board.
    if (linksPairs(game.level().mode) && actions_.size() > kLinksCompared) actions_.resize(kLinksCompared);

    const bool hasSkills =
        std::any_of(actions_.begin(), actions_.end(), [](Action action) { return action.isSkill(); });
    struct Best {
        std::int64_t value;
        std::optional<Action> action;
    };
    Best skill{hasSkills ? evaluate_(*scratch_) : 0};
    Best move{std::numeric_limits<std::int64_t>::min()};
    for (const Action action : actions_) {
        scratch_->load(seen_.data());
        scratch_->play(action);
        Best& best = action.isSkill() && actions_.size() > 1 ? skill : move;
        if (const std::int64_t value = evaluate_(*scratch_); value > best.value) best = {value, action};
    }
    // A skill costs no move, so one that does any good comes before them all.
    return skill.action.value_or(move.action.value_or(actions_.front()));
}

}  // namespace mw
