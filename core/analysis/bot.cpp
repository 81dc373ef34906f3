#include "core/analysis/bot.h"

#include <algorithm>

#include "core/analysis/beam.h"
#include "core/analysis/greedy.h"
#include "core/analysis/player/expert.h"

namespace mw {
namespace {

/// With only these, a move's whole outcome can be read from the board, shuffles aside.
constexpr Mechanics kForeseeableMechanics =
    kLayoutMechanics | kFlowMechanics | kPassiveElementMechanics | kSpecialVariants |
    Mechanics{Mechanic::Chains,         Mechanic::Specials, Mechanic::BombTwice, Mechanic::LargeElements,
              Mechanic::ClearsAnywhere, Mechanic::Coats,    Mechanic::Conveyors};

}  // namespace

Bot::Bot(BotKind kind, const Engine& game, std::function<bool()> stop, double skill)
    : kind_(kind), stop_(std::move(stop)) {
    if (kind == BotKind::Greedy) greedy_ = std::make_unique<Greedy>(game);
    if (kind == BotKind::Player) player_ = std::make_unique<Player>(game, skill, fittedWeights(game.level().mode));
    if (kind == BotKind::Expert && !game.tables().usesOnly(kForeseeableMechanics))
        expert_ = std::make_unique<Expert>(game, stop_);
}

Bot::Bot(Bot&& other) noexcept = default;
Bot::~Bot() = default;

void Bot::beginGame(std::uint64_t seed) {
    random_ = Random(seed, Stream::Bot);
    if (player_) player_->mind = {random_};
    if (expert_) expert_->beginGame(random_);
    plan_.clear();
}

/// Where nothing is hidden, one search serves until the next shuffle.
Action Bot::followPlan(const Engine& game) {
    if (plan_.empty() || game.tally().shuffles != plannedAfterShuffles_) {
        const int width = linksPairs(game.level().mode) ? 4 : 40;
        const auto imagined = game.clone();
        imagined->imagine(random_.next(), true);
        plan_ = searchBeam(*imagined, {.width = width, .mostMoves = 2 * limits::kMoves, .interrupt = stop_}).line;
        if (plan_.empty()) return game.randomAction(random_);
        std::reverse(plan_.begin(), plan_.end());
        plannedAfterShuffles_ = game.tally().shuffles;
    }
    const Action next = plan_.back();
    plan_.pop_back();
    return next;
}

Action Bot::think(const Engine& game) {
    if (player_) return player_->choose(game);
    if (greedy_) return greedy_->choose(game, random_);
    return expert_ ? expert_->choose(game) : followPlan(game);
}

}  // namespace mw
