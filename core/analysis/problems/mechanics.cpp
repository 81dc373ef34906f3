#include <algorithm>

#include "core/analysis/problems/review.h"
#include "core/model/footprint.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

void reviewMode(Review& review) {
    const Level& level = review.level;
    const auto refuse = [&](const std::string& what) {
        review.error("not-in-mode", "A " + std::string(nameOf(level.mode)) + " level cannot have " + what + '.',
                     "Remove that, or choose another mode.");
    };
    (mechanicsOf(level) & kAddedMechanics).except(typeOf(level.mode).mechanics).forEach([&](Mechanic mechanic) {
        refuse(inQuotes(std::string(nameOf(mechanic))));
    });
    for (const Booster& booster : level.boosters)
        if (!allows(level.mode, booster.type)) refuse("the booster " + inQuotes(std::string(nameOf(booster.type))));
}

void reviewFootprints(Review& review) {
    const Board& board = review.level.board;
    for (const Layer layer : kLayers)
        for (const Cell corner : board.pieces.cells()) {
            const Token& token = board.layer(layer)[corner];
            if (!token.isLarge() || !token.isCorner()) continue;
            std::vector<Cell> cells = footprintOf(token, corner).cells();
            if (std::any_of(cells.begin(), cells.end(),
                            [&](Cell cell) { return board.contains(cell) && board.pieces[cell].isHole(); }))
                review.error("cut-by-hole", "A hole cuts " + inQuotes(token.element) + '.',
                             "Move it, or fill the hole.", std::move(cells));
        }
}

bool canHappen(Trigger trigger, const Element& element, const Catalog& catalog) {
    switch (trigger) {
    case Trigger::Hit: return true;
    case Trigger::Break: return element.canBreak();
    case Trigger::Swap: return element.layer == Layer::Pieces;
    case Trigger::Exit: return element.exits;
    case Trigger::Timer: break;
    }
    return element.timer > 0 || std::any_of(catalog.types.begin(), catalog.types.end(), [&](const ElementType& type) {
               return type.traits.name == element.name && type.traits.timer > 0;
           });
}

void reviewBehaviors(Review& review, const Element& element) {
    const std::string subject = "A behaviour of " + inQuotes(element.name);
    const auto namesNothing = [&](const std::string& name) {
        review.error("names-nothing",
                     name.empty() ? subject + " names no piece."
                                  : subject + " names " + inQuotes(name) + ", which this level does not know.",
                     "Choose another, or add that element.");
    };
    for (const Behavior& behavior : element.behaviors) {
        if (behavior.deed == Deed::Hit && !behavior.target.empty() &&
            findElement(review.level, behavior.target) == nullptr)
            namesNothing(behavior.target);
        for (const PieceChoice& choice : behavior.products())
            if (productOf(choice.piece, review.level).isEmpty()) namesNothing(choice.piece);
        if (!canHappen(behavior.on, element, review.prospects.plan().catalog))
            review.warning(
                "idle-behavior",
                subject + " waits for " + inQuotes(std::string(nameOf(behavior.on))) + ", which never happens to it.",
                "Choose another moment, or change the element's traits.");
    }
}

void reviewQuotas(Review& review) {
    const std::vector<SpawnTable>& tables = review.prospects.plan().catalog.spawners;
    for (int index = 0; index < std::ssize(review.level.quotas); ++index) {
        const auto offers = [&](const SpawnTable& table) {
            return std::count(table.quotas.begin(), table.quotas.end(), index) > 0;
        };
        if (std::none_of(tables.begin(), tables.end(), offers))
            review.warning(
                "idle-quota",
                "No spawner offers " + inQuotes(review.level.quotas[index].piece) + ", so its quota does nothing.",
                "Add it to a spawner, or remove the quota.");
    }
}

}  // namespace

void reviewMechanics(Review& review) {
    const Level& level = review.level;
    reviewMode(review);
    reviewFootprints(review);
    for (const Element* element : usedElements(level)) reviewBehaviors(review, *element);
    if (allows(level.mode, Mechanic::Quotas)) reviewQuotas(review);
    if (level.deal == Dealing::Pool && level.seeds.empty())
        review.warning("no-seeds", "The pool has no seeds, so every player gets the same deal.",
                       "List some seeds, or deal at random.");
}

}  // namespace mw
