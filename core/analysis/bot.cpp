#include "core/analysis/bot.h"

#include <algorithm>

#include "core/analysis/beam.h"

namespace mw {
namespace {

/// A link board can offer hundreds of pairs, and a player compares a handful.
constexpr std::size_t kLinksCompared = 4;

/// With only these, a move's whole outcome can be read from the board, shuffles aside.
constexpr Mechanics kForeseeableMechanics =
    kLayoutMechanics | kFlowMechanics | kPassiveElementMechanics | kSpecialVariants |
    Mechanics{Mechanic::Chains,         Mechanic::Specials, Mechanic::BombTwice, Mechanic::LargeElements,
              Mechanic::ClearsAnywhere, Mechanic::Coats,    Mechanic::Conveyors};

}  // namespace

Bot::Bot(BotKind kind, const Engine& game, std::function<bool()> stop, double skill)
    : kind_(kind),
      skill_(skill),
      stop_(std::move(stop)),
      scratch_(game.clone()),
      evaluate_(scratch_->tables(), Objective::Win),
      foreseeable_(game.tables().usesOnly(kForeseeableMechanics)),
      seen_(game.stateSize()),
      ranked_(game.stateSize()) {}

void Bot::beginGame(std::uint64_t seed) {
    random_ = Random(seed, Stream::Bot);
    plan_.clear();
}

void Bot::rank(std::vector<Option>& options) {
    Engine& game = *scratch_;
    game.imagine(random_.next(), true);
    game.save(ranked_.data());
    game.listActions(actions_);
    random_.shuffle(actions_);  // Ties would otherwise all go to one corner of the board.
    if (linksPairs(game.level().mode) && actions_.size() > kLinksCompared) actions_.resize(kLinksCompared);
    const bool hasSkills =
        std::any_of(actions_.begin(), actions_.end(), [](Action action) { return action.isSkill(); });
    const std::int64_t idle = hasSkills ? evaluate_(game) : 0;

    options.clear();
    std::optional<Option> skill;
    for (const Action action : actions_) {
        game.load(ranked_.data());
        game.play(action);
        const Option option{evaluate_(game), action};
        if (action.isSkill() && actions_.size() > 1) {
            if (option.value > (skill ? skill->value : idle)) skill = option;
            continue;
        }
        const auto isWorse = [&](const Option& other) { return other.value < option.value; };
        options.insert(std::find_if(options.begin(), options.end(), isWorse), option);
    }
    // A skill costs no move, so one that does any good comes before them all.
    if (skill) options.assign(1, *skill);
}

/// Plays each of the likeliest moves against several guesses at the new tiles, each followed by its best reply.
Action Bot::weighSamples() {
    constexpr std::size_t kCandidates = 6;
    constexpr int kSamples = 8;
    options_.resize(std::min(options_.size(), kCandidates));
    if (options_.size() == 1) return options_.front().action;
    for (Option& option : options_) option.value = 0;
    for (int sample = 0; sample < kSamples; ++sample) {
        const std::uint64_t guess = random_.next();
        for (Option& option : options_) {
            if (stop_ && stop_()) return option.action;
            scratch_->load(seen_.data());
            scratch_->imagine(guess, false);
            scratch_->play(option.action);
            const bool goesOn = scratch_->isPlaying();
            if (goesOn) rank(replies_);
            // A win now must beat a win on the reply, whatever the points.
            const std::int64_t value = goesOn ? replies_.front().value / 2 : evaluate_(*scratch_);
            option.value += value / kSamples;
        }
    }
    const auto byValue = [](const Option& a, const Option& b) { return a.value < b.value; };
    return std::max_element(options_.begin(), options_.end(), byValue)->action;
}

/// Where nothing is hidden, one search serves until the next shuffle.
Action Bot::followPlan(const Engine& game) {
    if (plan_.empty() || game.tally().shuffles != plannedAfterShuffles_) {
        const int width = linksPairs(game.level().mode) ? 4 : 40;
        scratch_->imagine(random_.next(), true);
        plan_ = searchBeam(*scratch_, {.width = width, .mostMoves = 2 * limits::kMoves, .interrupt = stop_}).line;
        if (plan_.empty()) return game.randomAction(random_);
        std::reverse(plan_.begin(), plan_.end());
        plannedAfterShuffles_ = game.tally().shuffles;
    }
    const Action next = plan_.back();
    plan_.pop_back();
    return next;
}

Action Bot::think(const Engine& game) {
    game.save(seen_.data());
    scratch_->load(seen_.data());
    if (kind_ == BotKind::Expert && foreseeable_) return followPlan(game);
    if (kind_ == BotKind::Player && random_.below(1'000) >= 1'000 * skill_) return game.randomAction(random_);
    rank(options_);
    return kind_ != BotKind::Expert ? options_.front().action : weighSamples();
}

}  // namespace mw
