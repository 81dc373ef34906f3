#include <algorithm>

#include "core/analysis/problems/review.h"
#include "core/rules/scoring.h"

namespace mw {
namespace {

class GoalReview {
public:
    GoalReview(Review& review, int index)
        : review_(review),
          prospects_(review.prospects),
          level_(review.level),
          index_(index),
          goal_(level_.goals[index]),
          rule_(prospects_.plan().catalog.goals[index]) {}

    void run() {
        using Kind = GoalRule::Kind;
        switch (rule_.kind) {
        case Kind::Never:
            return unreachable(inQuotes(goal_.target) + " is nothing that a goal of this type can ask for.",
                               "Choose another target.");
        case Kind::Score: return checkScore();
        case Kind::CollectColor:
            checkSupply(prospects_.tiles(rule_.target),
                        "Deal more colours, paint such tiles, or add a spawner for them.");
            return;
        case Kind::CollectSpecial:
            checkSupply(prospects_.specials(rule_.specials.leader),
                        "Let groups leave this special, make room for such a group, or paint more.");
            return;
        case Kind::CollectCombination: return checkCombination();
        case Kind::Cover: return checkCover();
        case Kind::ClearTiles: return checkEmptying();
        case Kind::ClearColor: return checkPresent(prospects_.tiles(rule_.target));
        default: return checkElements();
        }
    }

private:
    std::string title() const { return "Goal " + std::to_string(index_ + 1); }

    void unreachable(const std::string& cause, const std::string& fix, const CellsFull& cells = {}) {
        const bool isFatal = !review_.hasOwnWin();
        const std::string message =
            title() + " cannot be met: " + cause + (isFatal ? "" : " The level can be won without it.");
        review_.report(isFatal, "goal-unreachable", message, fix, review_.cellsOf(cells)).goal = index_;
    }

    std::string targetName() const {
        if (goal_.target.empty()) return "the items";
        if (rule_.kind != GoalRule::Kind::CollectColor && rule_.kind != GoalRule::Kind::ClearColor)
            return inQuotes(goal_.target);
        return rule_.target == 0 ? "tiles" : (linksPairs(level_.mode) ? "kind " : "colour ") + goal_.target;
    }

    bool checkSupply(Prospects::Supply supply, const std::string& fix) {
        if (!supply || *supply >= rule_.count) return true;
        if (*supply == 0)
            unreachable("the level never has any of " + targetName() + '.', fix);
        else
            unreachable("it asks for " + std::to_string(rule_.count) + " of " + targetName() +
                            ", and the level has at most " + std::to_string(*supply) + '.',
                        "Lower the count, or add more.");
        return false;
    }

    void checkPresent(Prospects::Supply supply) {
        if (supply == 0)
            review_
                .warning("goal-empty", title() + " is met from the start: the level has no " + targetName() + '.',
                         "Paint some, or remove the goal.")
                .goal = index_;
    }

    void checkCombination() {
        const Prospects::Supply leaders = prospects_.specials(rule_.specials.leader);
        const Prospects::Supply partners = prospects_.specials(rule_.specials.partner);
        Prospects::Supply pairs = !leaders ? partners : !partners ? leaders : std::min(leaders, partners);
        if (pairs && rule_.specials.leader == rule_.specials.partner) *pairs /= 2;
        checkSupply(pairs, "Let groups leave both specials, or paint more.");
    }

    void checkCover() {
        const Prospects::Supply floors = prospects_.elements(goal_.target);
        const int cells = prospects_.plan().coverable.count();
        if (floors == 0 && cells > 0)
            unreachable("the level never has any of " + targetName() + '.', "Paint some for play to spread.");
        else if (floors && *floors < cells && !prospects_.plan().uses(Mechanic::LargeElements))
            unreachable(targetName() + " does not spread.", "Let it coat what clears with it.");
    }

    void checkEmptying() {
        const CellsFull open = prospects_.sources() - prospects_.anchoredNow();
        bool onlyTilesEnter = false;
        open.forEach([&](int cell) {
            onlyTilesEnter = onlyTilesEnter || prospects_.plan().streams.nodes[cell].spawner == kNoCell;
        });
        // None of these can shut a source, or make it bring anything but tiles.
        constexpr Mechanics kLeavingSourcesOpen = kLayoutMechanics | kFlowMechanics | kPassiveElementMechanics |
                                                  Mechanics{Mechanic::Refills, Mechanic::Spawners, Mechanic::Chains,
                                                            Mechanic::Combat,  Mechanic::Specials, Mechanic::Flyers};
        if (onlyTilesEnter && prospects_.plan().usesOnly(kLeavingSourcesOpen))
            unreachable("new tiles keep entering, so the board is never empty.", "Turn refills off.", open);
    }

    /// Without refills, specials or chains, a colour scores most as one group.
    void checkScore() {
        const Rules& rules = level_.rules;
        constexpr Mechanics kScoringOnce = kLayoutMechanics | kFlowMechanics | kRefillMechanics |
                                           kPassiveElementMechanics |
                                           Mechanics{Mechanic::Spreaders, Mechanic::Producers};
        const Prospects::Supply tiles = prospects_.tiles(0);
        const bool hasCovers = std::any_of(level_.board.cover.begin(), level_.board.cover.end(),
                                           [](const Token& token) { return !token.isEmpty(); });
        if (!tiles || swapsTiles(level_.mode) || !prospects_.plan().usesOnly(kScoringOnce) || hasCovers) return;
        std::int64_t most = rules.scoring == Scoring::SameGame ? rules.emptyBonus : 0;
        if (linksPairs(level_.mode))
            most += *tiles / 2 * groupScore(rules, 2, 1);
        else
            for (int color = 1; color <= limits::kColors; ++color)
                most += groupScore(rules, static_cast<int>(prospects_.tiles(color).value_or(0)), 1);
        if (most < rule_.count)
            unreachable("the tiles are worth at most " + amountOf(most, "point") + '.',
                        "Lower the score, or add tiles.");
    }

    /// The painted copies that can never count, by the reason.
    struct Stuck {
        CellsFull noExit, unbreakable, tooStrong;
        CellsFull all() const { return noExit | unbreakable | tooStrong; }
    };

    void findStuck(const Element& element, Stuck& stuck) const {
        if (element.layer == Layer::Rider || element.does(Deed::Become)) return;
        prospects_.plan().cells.forEach([&](int cell) {
            const Element* here = prospects_.elementAt(cell, element.layer);
            const Token& token = level_.board.layer(element.layer)[prospects_.plan().geometry.cellAt(cell)];
            if (here == nullptr || here->name != element.name || !token.isCorner()) return;
            if (element.exits && (prospects_.rangeOf(cell, element) & prospects_.plan().exits).any()) return;
            if (rule_.kind == GoalRule::Kind::Drop || !element.canBreak() ||
                prospects_.unhittable(element.layer).has(cell))
                (element.exits ? stuck.noExit : stuck.unbreakable).add(cell);
            else if (const auto most = prospects_.mostHits();
                     most && prospects_.painted(cell, element.layer).slot.hits > *most)
                stuck.tooStrong.add(cell);
        });
    }

    void checkElements() {
        Prospects::Supply supply = 0;
        Stuck stuck;
        bool canCount = false;
        for (const Element* element : availableElements(level_)) {
            if (!asksFor(goal_, *element, level_)) continue;
            if (rule_.kind == GoalRule::Kind::Drop && !element->exits)
                return unreachable(targetName() + " is not an item, so it never leaves at an exit.",
                                   "Choose an item, or make this element one.");
            const Prospects::Supply more = prospects_.elements(element->name);
            // How often a behaviour collects is left to the bots' games.
            if (more != 0 && rule_.kind == GoalRule::Kind::CollectElement && element->does(Deed::Collect)) return;
            supply = sumOf(supply, more);
            canCount = canCount || element->canBreak() || element->exits;
            findStuck(*element, stuck);
        }
        if (rule_.kind == GoalRule::Kind::ClearElement) {
            checkPresent(supply);
            if (stuck.all().none()) return;
        } else {
            if (!checkSupply(supply, "Paint some, or add a spawner for them.")) return;
            if (rule_.count == 0 || (canCount && (!supply || *supply - stuck.all().count() >= rule_.count))) return;
        }
        const auto subject = [&](const CellsFull& cells) {
            return targetName() + (cells.any() ? " on " + amountOf(cells.count(), "cell") : "");
        };
        if (stuck.noExit.any())
            unreachable("no way leads to an exit for " + subject(stuck.noExit) + '.',
                        "Open a way down, or move the exit.", stuck.noExit);
        else if (stuck.tooStrong.any())
            unreachable(subject(stuck.tooStrong) + " has more hits than the level has moves.",
                        "Take hits off, or raise the limit.", stuck.tooStrong);
        else
            unreachable("nothing can break " + subject(stuck.unbreakable) + '.',
                        "Erase those copies, or let something hit them.", stuck.unbreakable);
    }

    Review& review_;
    const Prospects& prospects_;
    const Level& level_;
    int index_;
    const Goal& goal_;
    const GoalRule& rule_;
};

void reviewEnding(Review& review) {
    const Level& level = review.level;
    const bool hasOwnEnd = linksPairs(level.mode) || hasCombat(level.mode);
    if (hasOwnEnd || !level.goals.empty()) return;
    if (moveBudget(level) == 0 && !review.prospects.tiles(0) && review.prospects.sources().any())
        review.warning("endless", "The game cannot end: it has no goal and no limit, and tiles keep coming.",
                       "Add a goal and a move limit.");
    else
        review.warning("no-goal", "The level has no goal, so it cannot be won.", "Add a goal.");
}

}  // namespace

void reviewGoals(Review& review) {
    for (int index = 0; index < std::ssize(review.prospects.plan().catalog.goals); ++index)
        GoalReview(review, index).run();
    reviewEnding(review);
    const std::array<int, 3>& stars = review.level.stars;
    if (!std::is_sorted(stars.begin(), stars.end()))
        review.warning("star-order", "A higher star asks for fewer points than a lower one.",
                       "Make the three thresholds rise.");
}

}  // namespace mw
