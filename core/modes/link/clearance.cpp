#include "core/modes/link/clearance.h"

#include "core/modes/link/dealer.h"
#include "core/modes/link/impossibility.h"
#include "core/rules/recorder.h"
#include "core/rules/setup.h"

namespace mw {
namespace {

struct DealtBoard {
    DealtBoard(const Level& level, std::uint64_t seed, const std::function<bool()>& stop) : plan(level) {
        Play<LinkState> play{plan, state};
        setUp(play);
        seedStreams(state, seed);
        if (plan.random.any()) verdict = dealTiles(plan, state, seed, [&] { return wasStopped = stop && stop(); });
    }

    std::vector<Move> solution() const {
        std::vector<Move> moves;
        if (verdict.proof != Deal::Proof::Solved) return moves;
        moves.reserve(verdict.line.size());
        for (const Action link : verdict.line) {
            const Cell from = plan.geometry.cellAt(link.from);
            const Cell to = plan.geometry.cellAt(link.to);
            moves.push_back(Move::pair(std::min(from, to), std::max(from, to)));
        }
        return moves;
    }

    /// Replays the nearest game on blanks, whose labels tell where the last tiles began.
    LinkCells leftover() const {
        if (const LinkCells stuck = unreachableTiles(plan, state); stuck.any()) return stuck;
        LinkState end = state;
        layBlanks(end, state.colors.tiles);
        for (const Action link : verdict.line) advance(plan, end, link);
        LinkCells origins;
        end.colors.tiles.forEach([&](int cell) {
            if (isBlank(end.colors.at(cell))) origins.add(end.colors.at(cell) - kFirstBlank);
        });
        return origins;
    }

    LinkPlan plan;
    LinkState state;
    LinkVerdict verdict;
    bool wasStopped = false;
};

}  // namespace

Clearance findClearance(const Level& level, std::uint64_t seed, const SearchBudget& budget) {
    DealtBoard dealt(level, seed, budget.stop);
    if (dealt.wasStopped) return {};
    if (dealt.verdict.proof == Deal::Proof::Unknown) dealt.verdict = searchLinks(dealt.plan, dealt.state, budget);
    if (dealt.verdict.proof == Deal::Proof::Solved) return {Deal::Proof::Solved, dealt.solution()};
    return {dealt.verdict.proof, {}, Recorder::listCells(dealt.plan.geometry, dealt.leftover())};
}

Deal dealLinks(const Level& level, std::uint64_t seed, bool searchPainted, const std::function<bool()>& stop) {
    constexpr int kShortSearch = 20'000;
    DealtBoard dealt(level, seed, stop);
    if (searchPainted && dealt.plan.random.none())
        dealt.verdict = searchLinks(dealt.plan, dealt.state, {kShortSearch, stop});
    return {boardOf(dealt.plan, dealt.state), dealt.verdict.proof, dealt.solution()};
}

}  // namespace mw
