#include "core/modes/link/link_rules.h"

#include "core/rules/hits.h"
#include "core/rules/settle.h"
#include "core/rules/turn_end.h"

namespace mw {
namespace {

void recordLink(const Play<LinkState>& play, Action link, const LinkCells& pair, std::int64_t points) {
    const Geometry& geometry = play.plan.geometry;
    Recorder& recorder = *play.recorder;
    recorder.step().path =
        pathMapOf(play.plan, play.state).pathBetween(geometry.cellAt(link.from), geometry.cellAt(link.to));
    recorder.endStep(StepKind::Link, 0);
    recorder.step().groups.push_back({play.state.colors.at(link.from), Shape::Group, recorder.cellsOf(pair), points});
}

}  // namespace

void layBlanks(LinkState& state, const LinkCells& cells) {
    state.colors.fill(cells, [](int cell) { return kFirstBlank + cell; });
}

PathMap pathMapOf(const LinkPlan& plan, const LinkState& state) {
    PathMap map(plan.level);
    (plan.plain ? state.colors.tiles : state.occupied()).forEach([&](int cell) {
        map.take(plan.geometry.cellAt(cell));
    });
    return map;
}

void playLink(Play<LinkState>& play, Action link) {
    LinkState& state = play.state;
    Clearing<LinkCells> clearing;
    clearing.matched.add(link.from);
    clearing.matched.add(link.to);
    play.round = 1;
    const std::int64_t points = groupScore(play.plan.level.rules, 2, play.round) * std::max(1, state.clock.combo);
    if (play.recorder != nullptr) recordLink(play, link, clearing.matched, points);
    addScore(state, points);
    // One tile leaving alone would strand another of its kind, so the free one borrows a shield.
    const bool lends = state.shielded.has(link.from) != state.shielded.has(link.to);
    const int borrower = state.shielded.has(link.from) ? link.to : link.from;
    if (lends) state.shielded.add(borrower);
    if (play.plan.uses(Mechanic::Coats)) noteCoat(play, clearing, clearing.matched);
    clearTiles(play, clearing);
    if (lends) state.shielded.remove(borrower);
    if (play.plan.mechanics.hasAnyOf({Mechanic::Shifts, Mechanic::Items, Mechanic::Behaviors})) settle(play);
}

void advance(const LinkPlan& plan, LinkState& state, Action link) {
    Play<LinkState> play{plan, state};
    playLink(play, link);
    // Link allows no stage that rounds follow.
    if (state.colors.tiles.any()) letBoardAct(play, [](auto /*act*/) { return true; });
}

}  // namespace mw
