#include "core/modes/check_state.h"

#include "core/rules/pieces.h"

namespace mw {
namespace {

template <class S>
const char* checkLayers(const Plan<typename S::Cells>& plan, const S& state) {
    if (((state.occupied() | state.floors | state.covers) - plan.cells).any()) return "something lies off the board";
    if ((state.elements & (state.colors.tiles | state.specials)).any()) return "a cell holds two pieces";
    if ((state.riders - (state.colors.tiles - state.specials)).any()) return "a rider has no tile to itself";
    if (plan.plain && (state.specials | state.elements | state.riders | state.floors | state.covers).any())
        return "a plain board holds more than tiles";
    if constexpr (requires { state.colors.planes; })
        for (const auto& plane : state.colors.planes)
            if ((plane - state.colors.tiles).any()) return "a cell has a colour and no tile";
    const char* fault = nullptr;
    state.specials.forEach([&](int cell) {
        if (state.slot(cell).special() == Special::None) fault = "a special is of no kind";
    });
    for (const Layer layer : kElementLayers)
        state.elementsOn(layer).forEach([&](int cell) {
            const Element& element = plan.catalog.typeOf(state.slot(cell, layer)).traits;
            if (element.layer != layer) fault = "an element lies on another layer than its own";
            if ((element.timer == 0) != (state.slot(cell, layer).timeLeft() == 0)) fault = "a timer has run out unseen";
            footprintAt(plan, state, cell, layer).forEach([&](int part) {
                if (!state.elementsOn(layer).has(part) ||
                    boundsAt(plan, state, part, layer) != boundsAt(plan, state, cell, layer) ||
                    std::bit_cast<std::uint32_t>(state.slot(part, layer)) !=
                        std::bit_cast<std::uint32_t>(state.slot(cell, layer)))
                    fault = "a large element is torn";
            });
            if (layer != Layer::Rider && (element.hits == 0) != (state.slot(cell, layer).hits == 0))
                fault = "a broken element is still there";
        });
    return fault;
}

/// Puts the same elements on a board without any, and compares what follows from them.
template <class S>
const char* checkDerived(const Plan<typename S::Cells>& plan, const S& state) {
    const auto fresh = std::make_unique<S>();
    fresh->colors = state.colors;
    Play<S> play{plan, *fresh};
    for (std::size_t goal = 0; goal < plan.catalog.goals.size(); ++goal)
        if (plan.catalog.goals[goal].kind == GoalRule::Kind::Cover) fresh->goalCounts[goal] = plan.coverable.count();
    for (const Layer layer : kElementLayers)
        state.elementsOn(layer).forEach([&](int cell) {
            placeElement(play, cell, state.slot(cell, layer), state.parts[static_cast<int>(hostOf(layer))][cell]);
        });
    traceFeeding(play);
    if (!(fresh->standing == state.standing)) return "the standing cells are out of step";
    if (!(fresh->timed == state.timed)) return "the timed cells are out of step";
    if (!(fresh->pinned == state.pinned)) return "the pinned cells are out of step";
    if (!(fresh->shielded == state.shielded)) return "the shielded cells are out of step";
    if (((fresh->sealed ^ state.sealed) & state.colors.tiles).any()) return "the sealed tiles are out of step";
    if (!(fresh->fed == state.fed)) return "the fed cells are out of step";
    for (std::size_t goal = 0; goal < plan.catalog.goals.size(); ++goal) {
        const GoalRule& rule = plan.catalog.goals[goal];
        const int count = state.goalCounts[goal];
        if (rule.kind == GoalRule::Kind::ClearElement || rule.kind == GoalRule::Kind::Cover
                ? count != fresh->goalCounts[goal]
                : count < 0 || count > rule.count)
            return "a goal's count is out of step";
    }
    return nullptr;
}

}  // namespace

std::string checkState(const Engine& game) {
    const auto check = [](const auto& now) {
        const char* fault = checkLayers(now.plan, now.state);
        return fault != nullptr ? fault : checkDerived(now.plan, now.state);
    };
    const char* fault = std::visit(check, game.position());
    return fault != nullptr ? fault : "";
}

}  // namespace mw
