#include "core/modes/link/dealer.h"
#include "core/modes/link/links.h"
#include "core/modes/mode_base.h"
#include "core/modes/mode_engine.h"

namespace mw {
namespace {

struct LinkMode : ModeBase {
    using State = LinkState;

    static void deal(Play<State>& play, std::uint64_t seed) {
        if (play.plan.random.any()) dealTiles(play.plan, play.state, seed);
    }

    /// Tiles shift after a pair, so painted gaps stay until the first one.
    static void open(Play<State>& /*play*/) {}
    static void apply(Play<State>& play, Action link) {
        if (play.plan.level.rules.clock) rewardPair(play.state.clock, play.plan.level.rules);
        playLink(play, link);
    }
    static bool isWon(const State& state) { return state.colors.tiles.none(); }
    static bool findMoves(Play<State>& play) { return Links(play.plan, play.state).any(); }

    static void resolve(Play<State>& /*play*/) {}
    static bool hasShuffleLeft(const Play<State>& play) {
        return play.state.shuffles <= play.plan.level.rules.shuffles;
    }
    static bool shuffle(Play<State>& play) { return shuffleTiles(play); }

    static void addActions(const LinkPlan& plan, const State& state, std::vector<Action>& actions) {
        Links(plan, state).forEach([&](Action link) { actions.push_back(link); });
    }

    static Action randomAction(const LinkPlan& plan, const State& state, Random& random) {
        return Links(plan, state).draw(random);
    }

    static std::optional<Refusal> judge(const LinkPlan& plan, const State& state, const Move& move) {
        const int from = plan.geometry.indexOf(move.from);
        const int to = plan.geometry.indexOf(move.to);
        const LinkCells free = state.colors.tiles - state.sealed;
        if (!free.has(from) || !free.has(to)) return Refusal::NoTile;
        if (from == to) return Refusal::SameCell;
        if (state.colors.at(from) != state.colors.at(to)) return Refusal::DifferentKinds;
        const PathMap map = pathMapOf(plan, state);
        if (map.links(move.from, move.to)) return std::nullopt;
        return map.connects(move.from, move.to) ? Refusal::TooManyBends : Refusal::Enclosed;
    }

    static Highlights highlights(const LinkPlan& plan, const State& state) {
        Highlights found;
        const Links links(plan, state);
        links.forEach([&](Action link) {
            const Cell from = plan.geometry.cellAt(link.from);
            const Cell to = plan.geometry.cellAt(link.to);
            found.links.push_back(links.map().pathBetween(std::min(from, to), std::max(from, to)));
        });
        sortRowByRow(found);
        return found;
    }
};

}  // namespace

std::unique_ptr<Engine> createLinkEngine(const Level& level) {
    return std::make_unique<ModeEngine<LinkMode>>(level);
}

}  // namespace mw
