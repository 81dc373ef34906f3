#include "core/analysis/flow.h"

#include "core/analysis/prospects.h"

namespace mw {

Grid<CellFlow> traceFlow(const Level& level) {
    const Prospects prospects(level);
    const Plan<CellsFull>& plan = prospects.plan();
    const CellsFull& anchored = prospects.anchoredNow();
    const CellsFull now = prospects.downstream(prospects.sources(), anchored);
    const CellsFull later = prospects.downstream(prospects.sources(), prospects.anchoredForGood());

    Grid<CellFlow> flow(level.board.width(), level.board.height());
    for (const int cell : plan.streams.order) {
        const Streams::Node& node = plan.streams.nodes[cell];
        CellFlow& here = flow[plan.geometry.cellAt(cell)];
        here.refill = now.has(cell)     ? CellFlow::Refill::Now
                      : later.has(cell) ? CellFlow::Refill::Later
                                        : CellFlow::Refill::Never;
        here.isExit = plan.exits.has(cell);
        if (anchored.has(cell)) continue;
        here.takesPieces = true;
        here.wantsRefill = prospects.sources().any();
        const bool hasFeeder = node.feeder != kNoCell && !anchored.has(node.feeder);
        if (node.source == cell) {
            here.feed = CellFlow::Feed::Source;
        } else if (hasFeeder && (now.has(node.feeder) || !now.has(cell))) {
            here.feed = node.byPortal ? CellFlow::Feed::Portal : CellFlow::Feed::Fall;
            here.from = {plan.geometry.cellAt(node.feeder)};
        } else {
            for (const int joiner : plan.streams.joining)
                if (plan.streams.nodes[joiner].joins == cell && !anchored.has(joiner)) {
                    here.feed = CellFlow::Feed::Fall;
                    here.from.push_back(plan.geometry.cellAt(joiner));
                }
            if (!here.from.empty()) continue;
            for (const int donor : node.donors)
                if (donor != kNoCell && !anchored.has(donor) && (now.has(donor) || !now.has(cell))) {
                    here.feed = CellFlow::Feed::Slide;
                    here.from.push_back(plan.geometry.cellAt(donor));
                }
        }
    }
    return flow;
}

}  // namespace mw
