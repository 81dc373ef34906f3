#include <map>

#include "core/analysis/problems/review.h"

namespace mw {
namespace {

void reviewPortals(Review& review) {
    const Streams& streams = review.prospects.plan().streams;
    for (const int index : streams.unusablePortals) {
        const Portal& portal = review.level.board.portals[index];
        if (portal.from && portal.to)
            review.error("portal-unpaired", "A portal has an end on a hole, or shares one with another portal.",
                         "Move that end to a cell of its own.", cellsOf(portal));
        else
            review.error("portal-unpaired", portal.from ? "A portal leads nowhere." : "Nothing leads into a portal.",
                         "Place its other end, or erase it.", cellsOf(portal));
    }
    for (const int index : streams.loopingPortals)
        review.error("portal-loop", "A portal leads back to itself, so a piece would fall for ever.",
                     "Move one of its ends to another lane, or put a wall between them.",
                     cellsOf(review.level.board.portals[index]));
}

void reviewConveyorsAndArrows(Review& review) {
    const Plan<CellsFull>& plan = review.prospects.plan();
    for (const int index : plan.belts.unusable)
        review.error("conveyor-broken", "A conveyor has fewer than two cells, has one on a hole, or uses one twice.",
                     "Lay it again, on cells of its own.", cellsOf(review.level.board.conveyors[index]));
    for (const int cell : plan.streams.gravityLoops)
        review.error("gravity-loop", "Gravity runs in a circle, so a piece would fall for ever.",
                     "Turn one of its arrows.", {plan.geometry.cellAt(cell)});
}

void reviewFixtures(Review& review) {
    const Board& board = review.level.board;
    std::vector<Cell> onHoles;
    const auto check = [&](Cell cell) {
        if (board.contains(cell) && board.pieces[cell].isHole()) onHoles.push_back(cell);
    };
    // A portal or a conveyor on a hole has an error of its own.
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        if (!type.onEdge && type.mechanic != Mechanic::Portals && type.mechanic != Mechanic::Conveyors)
            forEachIn<Cell>(board.*list, check);
    });
    for (const Cell cell : board.pieces.cells())
        if (!board.floor[cell].isEmpty() || !board.cover[cell].isEmpty()) check(cell);
    if (!onHoles.empty())
        review.warning("on-hole", "A floor, cover, arrow, spawner or exit lies on a hole, where it does nothing.",
                       "Erase it, or fill the hole.", onHoles);
}

void reviewRefills(Review& review) {
    const Prospects& prospects = review.prospects;
    if (!prospects.plan().uses(Mechanic::Refills)) return;
    const CellsFull& anchored = prospects.anchoredForGood();
    const CellsFull dry = prospects.plan().cells - anchored - prospects.downstream(prospects.sources(), anchored);
    if (dry.any())
        review.warning("never-refilled", amountOf(dry.count(), "cell") + " will never be refilled.",
                       review.level.rules.slide
                           ? "Open a way from above, or add a spawner or a portal."
                           : "Turn slides on, open a way from above, or add a spawner or a portal.",
                       review.cellsOf(dry));
}

std::string fixForUnhittable(const Element& element, const Level& level) {
    for (const Element* other : availableElements(level))
        for (const Behavior& behavior : other->behaviors)
            if (behavior.deed == Deed::Hit && behavior.target == element.name)
                return "Paint a " + inQuotes(other->name) + " for each of its hits, or let a spawner bring them.";
    const bool needsSpecial = element.hitBySpecial && !element.hitByClearBeside && !element.hitByClearOn;
    return needsSpecial ? "Only specials hit it: turn them on, or paint one."
                        : "Make room for a match that hits it, or change what it is hit by.";
}

void reviewObstacles(Review& review) {
    std::map<std::string, CellsFull> byName;
    for (const Layer layer : kLayers)
        review.prospects.unhittable(layer).forEach(
            [&](int cell) { byName[review.prospects.elementAt(cell, layer)->name].add(cell); });
    for (const auto& [name, cells] : byName) {
        const Element& element = *findElement(review.level, name);
        const bool isLock = !element.hitBySpecial && !element.hitByClearBeside && !element.hitByClearOn;
        review.warning("unhittable",
                       (isLock ? "Nothing can open " : "Nothing can hit ") + inQuotes(name) + " on " +
                           amountOf(cells.count(), "cell") + '.',
                       fixForUnhittable(element, review.level), review.cellsOf(cells));
    }
}

void reviewItems(Review& review) {
    CellsFull stuck;
    review.prospects.plan().cells.forEach([&](int cell) {
        const Element* item = review.prospects.elementAt(cell, Layer::Pieces);
        stuck.addIf(cell, item != nullptr && item->exits &&
                              (review.prospects.rangeOf(cell, *item) & review.prospects.plan().exits).none());
    });
    // A goal's own problem has said so already.
    for (const Problem& problem : review.problems)
        if (problem.goal)
            for (const Cell cell : problem.cells) stuck.remove(review.prospects.plan().geometry.indexOf(cell));
    if (stuck.any())
        review.warning("stuck-item", "No way leads to an exit for " + amountOf(stuck.count(), "item") + '.',
                       "Let it fall or be swapped, open a way down, or move the exit.", review.cellsOf(stuck));
}

}  // namespace

void reviewBoard(Review& review) {
    reviewPortals(review);
    reviewConveyorsAndArrows(review);
    reviewFixtures(review);
    reviewRefills(review);
    reviewObstacles(review);
    reviewItems(review);
}

}  // namespace mw
