#pragma once

#include "core/model/field.h"
#include "core/model/rules.h"

namespace mw {

template <>
struct Fields<Rules> {
    static void visit(const auto& row) {
        visitFalling(row);
        visitSpecials(row);
        visitFiring(row);
        visitScoring(row);
        visitGroups(row);
        visitLinks(row);
        visitTime(row);
    }

private:
    static constexpr ModeSet kFalling = modesWith(Mechanic::Refills);
    static constexpr ModeSet kWithSpecials = modesWith(Mechanic::Specials);
    static constexpr Field<Rules>::Range kGroupSize{0, limits::kCells};

    static bool leavesSpecials(const Rules& rules) { return rules.specials; }
    static bool hasClock(const Rules& rules) { return rules.clock; }
    static bool scoresCombos(const Rules& rules) { return rules.scoring == Scoring::Combo; }

    static void visitFalling(const auto& row) {
        row({.key = "specials",
             .mechanic = Mechanic::Specials,
             .look = {Topic::Specials, 0, "Large groups leave specials"}},
            &Rules::specials);
        row({.key = "refill",
             .help = "They enter at the start of each lane. Spawners work without it.",
             .mechanic = Mechanic::Refills,
             .look = {Topic::Rules, 60, "New tiles refill the board"}},
            &Rules::refill);
        row({.key = "slide",
             .help = "Into cells that nothing feeds from above.",
             .mechanic = Mechanic::Slides,
             .look = {Topic::Rules, 70, "Tiles slide diagonally"}},
            &Rules::slide);
        row({.key = "shuffle",
             .help = "Otherwise the game is lost.",
             .mechanic = Mechanic::Shuffles,
             .look = {Topic::Rules, 90, "Shuffle when no move is left"}},
            &Rules::shuffle);
        row({.key = "gravity",
             .help = "Which way pieces fall.",
             .modes = kFalling,
             .look = {Topic::Rules, 30, "Gravity", "Down|Up|Left|Right"}},
            &Rules::gravity);
    }

    static void visitSpecials(const auto& row) {
        row({.key = "lineAt",
             .help = "The length of a run that leaves a row or column special. In blast, the size of a group.",
             .range = kGroupSize,
             .modes = kWithSpecials,
             .when = leavesSpecials,
             .look = {Topic::Specials, 10, "Line from", "Never"}},
            &Rules::lineAt);
        row({.key = "bombAt",
             .help = "The tiles in an L, T or cross that leaves a bomb. In blast, the size of a group.",
             .range = kGroupSize,
             .modes = kWithSpecials,
             .when = leavesSpecials,
             .look = {Topic::Specials, 20, "Bomb from", "Never"}},
            &Rules::bombAt);
        row({.key = "rainbowAt",
             .help = "The length of a run that leaves a rainbow. In blast, the size of a group.",
             .range = kGroupSize,
             .modes = kWithSpecials,
             .when = leavesSpecials,
             .look = {Topic::Specials, 30, "Rainbow from", "Never"}},
            &Rules::rainbowAt);
        row({.key = "flyers",
             .help = "Squares then match. A flyer seeks something that a goal asks for.",
             .modes = modesWith(Gesture::Swap),
             .mechanic = Mechanic::Flyers,
             .look = {Topic::Specials, 60, "A 2 × 2 square leaves a flyer"}},
            &Rules::flyers);
        row({.key = "bombRadius",
             .help = "A radius of 1 is 3 × 3 cells.",
             .range = {0, limits::kBlastRadius},
             .content = Content::Radius,
             .modes = kWithSpecials,
             .look = {Topic::Specials, 40, "A bomb clears"}},
            &Rules::bombRadius);
        row({.key = "bigBombRadius",
             .help = "What two bombs clear together.",
             .range = {0, limits::kBlastRadius},
             .content = Content::Radius,
             .modes = kWithSpecials,
             .look = {Topic::Specials, 50, "Two bombs"}},
            &Rules::bigBombRadius);
    }

    static void visitFiring(const auto& row) {
        constexpr ModeSet kSwapping = modesWith(Gesture::Swap);
        row({.key = "swapFires",
             .help = "A special that is swapped with any tile goes off, on the cell where it lands.",
             .modes = kSwapping,
             .mechanic = Mechanic::SwapFires,
             .look = {Topic::Specials, 80, "Any swap fires a special"}},
            &Rules::swapFires);
        row({.key = "tapFires",
             .help = "It costs a move.",
             .modes = kSwapping,
             .mechanic = Mechanic::TapFires,
             .look = {Topic::Specials, 90, "A tap fires a special"}},
            &Rules::tapFires);
        row({.key = "colorlessSpecials",
             .help = "They match nothing, so let a swap or a tap fire them.",
             .modes = kSwapping,
             .mechanic = Mechanic::ColorlessSpecials,
             .look = {Topic::Specials, 70, "Specials have no colour"}},
            &Rules::colorlessSpecials);
        row({.key = "bombTwice",
             .help = "It stays after its blast, falls, and goes off once more in the next round.",
             .mechanic = Mechanic::BombTwice,
             .look = {Topic::Specials, 55, "A bomb goes off twice"}},
            &Rules::bombTwice);
        row({.key = "bombShape",
             .help = "The smallest diamond is a plus.",
             .mechanic = Mechanic::BombShapes,
             .look = {Topic::Specials, 52, "Bomb shape", "Square|Diamond"}},
            &Rules::bombShape);
        row({.key = "flyerTargets",
             .help = "The cells that one flyer hits.",
             .range = {1, limits::kFlyerTargets},
             .mechanic = Mechanic::FlyerTargets,
             .look = {Topic::Specials, 65, "A flyer hits"}},
            &Rules::flyerTargets);
    }

    static void visitScoring(const auto& row) {
        row({.key = "scoring", .look = {Topic::Scoring, 0, "Formula", "Combo|SameGame"}}, &Rules::scoring);
        row({.key = "tileScore",
             .help = "The points for one tile, under combo scoring.",
             .range = {0, limits::kScoreConstant},
             .when = scoresCombos,
             .look = {Topic::Scoring, 10, "Each tile"}},
            &Rules::tileScore);
        row({.key = "bonusScore",
             .help = "A group of n tiles adds this times (n − 3)². All points are multiplied by the cascade's round.",
             .range = {0, limits::kScoreConstant},
             .when = scoresCombos,
             .look = {Topic::Scoring, 20, "Size bonus"}},
            &Rules::bonusScore);
        row({.key = "emptyBonus",
             .help = "The points for an empty board, under SameGame scoring.",
             .when = [](const Rules& rules) { return !scoresCombos(rules); },
             .look = {Topic::Scoring, 30, "Empty board"}},
            &Rules::emptyBonus);
    }

    static void visitGroups(const auto& row) {
        row({.key = "minGroup",
             .help = "The fewest tiles that a tap clears.",
             .range = {1, limits::kCells},
             .modes = modesWith(Gesture::Tap),
             .look = {Topic::Rules, 40, "Smallest group"}},
            &Rules::minGroup);
        row({.key = "chainGroup",
             .help = "Chain reactions: after a fall, groups of this size or more clear by themselves.",
             .range = kGroupSize,
             .mechanic = Mechanic::Chains,
             .look = {Topic::Rules, 50, "Chains from", "Never"}},
            &Rules::chainGroup);
        row({.key = "closeColumns",
             .mechanic = Mechanic::ClosingLanes,
             .look = {Topic::Rules, 80, "Empty columns close"}},
            &Rules::closeColumns);
    }

    static void visitLinks(const auto& row) {
        constexpr ModeSet kLinking = modesWith(Gesture::Link);
        row({.key = "outsidePaths", .modes = kLinking, .look = {Topic::Rules, 20, "Paths may go round the board"}},
            &Rules::outsidePaths);
        row({.key = "shift",
             .help = "Where tiles slide after each pair.",
             .mechanic = Mechanic::Shifts,
             .look = {Topic::Rules, 0, "Tiles shift", "Never|Down|Up|Left|Right|To the centre|Outward"}},
            &Rules::shift);
        row({.key = "shuffles",
             .help = "How many a game may use. Each leaves a board that can be cleared.",
             .range = {0, limits::kShuffles},
             .modes = kLinking,
             .when = [](const Rules& rules) { return rules.shuffle; },
             .look = {Topic::Rules, 100, "Shuffles"}},
            &Rules::shuffles);
        row({.key = "difficulty",
             .help = "From 0 to 100. A harder deal has fewer open pairs, and can still be cleared.",
             .range = {0, 100},
             .modes = kLinking,
             .look = {Topic::Rules, 10, "Deal difficulty"}},
            &Rules::difficulty);
    }

    static void visitTime(const auto& row) {
        row({.key = "secondsPerMove",
             .help = "Without a clock, each move uses up so many seconds. With one, an extra move gives so many, and "
                     "every bot but the player takes so many.",
             .range = {1, limits::kSeconds},
             .look = {Topic::Limits, 10, "Seconds a move"}},
            &Rules::secondsPerMove);
        row({.key = "clock",
             .help = "The game passes the time with each move. Otherwise the seconds only stand for a move limit.",
             .mechanic = Mechanic::Clock,
             .look = {Topic::Limits, 0, "Played against a clock"}},
            &Rules::clock);
        row({.key = "pairSeconds",
             .help = "The seconds that each pair adds to the time limit.",
             .range = {0, limits::kPairSeconds},
             .mechanic = Mechanic::Clock,
             .when = hasClock,
             .look = {Topic::Limits, 4, "A pair gains", "No time"}},
            &Rules::pairSeconds);
        row({.key = "comboSeconds",
             .help =
                 "A pair within so many seconds of the last scores twice, the next three times, and so on up to ten.",
             .range = {0, limits::kPairSeconds},
             .mechanic = Mechanic::Clock,
             .when = hasClock,
             .look = {Topic::Limits, 6, "Combo window", "No combos"}},
            &Rules::comboSeconds);
    }
};

}  // namespace mw
