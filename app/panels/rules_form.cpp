#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "core/rules/scoring.h"

namespace mw {
namespace {

constexpr qint64 kLargestGroup = qint64{limits::kSide} * limits::kSide;

void addLinkRules(Form& form) {
    const LevelPart<Rules> rules = theRules();
    const Condition link = inModes({Mode::Link});
    form.add(form.choice("shift", Tr::tr("Tiles shift"), rules[&Rules::shift].when(link),
                         choicesOf<Shift>({Tr::tr("Never"), Tr::tr("Down"), Tr::tr("Up"), Tr::tr("Left"),
                                           Tr::tr("Right"), Tr::tr("To the centre"), Tr::tr("Outward")})),
             Tr::tr("Where tiles slide after each pair."));
    form.add(form.number("linkDifficulty", Tr::tr("Deal difficulty"), rules[&Rules::difficulty].when(link), 0, 100),
             Tr::tr("From 0 to 100. A harder deal has fewer open pairs, and can still be cleared."))
        ->setSingleStep(10);
    form.add(form.flag("outsidePaths", Tr::tr("Paths may go round the board"), rules[&Rules::outsidePaths].when(link)));
}

void addFallRules(Form& form) {
    const LevelPart<Rules> rules = theRules();
    const Condition falls = inModes({Mode::Swap, Mode::Blast, Mode::Battle});
    const Condition blast = inModes({Mode::Blast});
    form.add(form.choice("gravity", Tr::tr("Gravity"), rules[&Rules::gravity].when(falls),
                         {{Direction::Down, Tr::tr("Down"), themedIcon("down")},
                          {Direction::Up, Tr::tr("Up"), themedIcon("up")},
                          {Direction::Left, Tr::tr("Left"), themedIcon("left")},
                          {Direction::Right, Tr::tr("Right"), themedIcon("right")}}));
    form.add(form.number("minGroup", Tr::tr("Smallest group"), rules[&Rules::minGroup].when(blast), 1, kLargestGroup));
    form.add(form.number("chainGroup", Tr::tr("Chains from"), rules[&Rules::chainGroup].when(blast), 0, kLargestGroup),
             Tr::tr("Chain reactions: after a fall, groups of this size or more clear by themselves."))
        ->setSpecialValueText(Tr::tr("Never"));
    form.add(form.flag("refill", Tr::tr("New tiles refill the board"), rules[&Rules::refill].when(falls)),
             Tr::tr("Spawners work without it."));
    form.add(form.flag("slide", Tr::tr("Tiles slide diagonally"), rules[&Rules::slide].when(falls)),
             Tr::tr("Into cells that nothing feeds from above."));
    form.add(form.flag("closeColumns", Tr::tr("Empty columns close"), rules[&Rules::closeColumns].when(blast)));
}

void addThreshold(Form& form, const QString& id, const QString& name, int Rules::*size, const QString& tip) {
    const Condition leavesSpecials = [](const Document& it) { return it.level().rules.specials; };
    form.add(form.number(id, name, theRules()[size].when(leavesSpecials), 0, kLargestGroup), tip)
        ->setSpecialValueText(Tr::tr("Never"));
}

/// A radius, shown as the side of the square that it gives.
void addBlastSize(Form& form, const QString& id, const QString& name, int Rules::*radius, const QString& tip) {
    std::vector<Choice<qint64>> sizes;
    for (int cells = 0; cells <= limits::kBlastRadius; ++cells)
        sizes.push_back({cells, Tr::tr("%1 × %1").arg(2 * cells + 1)});
    form.add(form.choice(id, name, theRules()[radius], sizes), tip);
}

}  // namespace

void buildRulesForm(Form& form, Workspace& /*workspace*/) {
    const LevelPart<Rules> rules = theRules();
    addLinkRules(form);
    addFallRules(form);
    form.add(form.flag("shuffle", Tr::tr("Shuffle when no move is left"), rules[&Rules::shuffle]),
             Tr::tr("Otherwise the game is lost."));
    const Condition countsShuffles = [](const Document& it) {
        return it.level().mode == Mode::Link && it.level().rules.shuffle;
    };
    form.add(
        form.number("shuffles", Tr::tr("Shuffles"), rules[&Rules::shuffles].when(countsShuffles), 0, limits::kShuffles),
        Tr::tr("How many a game may use. Each leaves a board that can be cleared."));
}

void buildSpecialsForm(Form& form, Workspace& /*workspace*/) {
    const LevelPart<Rules> rules = theRules();
    form.add(form.flag("specials", Tr::tr("Large groups leave specials"), rules[&Rules::specials]));
    addThreshold(form, "lineAt", Tr::tr("Line from"), &Rules::lineAt,
                 Tr::tr("The length of a run that leaves a row or column special. In blast, the size of a group."));
    addThreshold(form, "bombAt", Tr::tr("Bomb from"), &Rules::bombAt,
                 Tr::tr("The tiles in an L, T or cross that leaves a bomb. In blast, the size of a group."));
    addThreshold(form, "rainbowAt", Tr::tr("Rainbow from"), &Rules::rainbowAt,
                 Tr::tr("The length of a run that leaves a rainbow. In blast, the size of a group."));
    addBlastSize(form, "bombRadius", Tr::tr("A bomb clears"), &Rules::bombRadius, {});
    addBlastSize(form, "bigBombRadius", Tr::tr("Two bombs"), &Rules::bigBombRadius,
                 Tr::tr("What two bombs clear together."));
    form.add(form.flag("flyers", Tr::tr("A 2 × 2 square leaves a flyer"),
                       rules[&Rules::flyers].when(inModes({Mode::Swap, Mode::Battle}))),
             Tr::tr("Squares then match. A flyer seeks something that a goal asks for."));
}

void buildScoringForm(Form& form, Workspace& /*workspace*/) {
    const LevelPart<Rules> rules = theRules();
    const auto scoredBy = [](Scoring scoring) -> Condition {
        return [scoring](const Document& it) { return it.level().rules.scoring == scoring; };
    };
    form.add(form.choice("scoring", Tr::tr("Formula"), rules[&Rules::scoring],
                         choicesOf<Scoring>({Tr::tr("Combo"), Tr::tr("SameGame")})));
    form.add(form.number("tileScore", Tr::tr("Each tile"), rules[&Rules::tileScore].when(scoredBy(Scoring::Combo)), 0,
                         limits::kScoreConstant));
    form.add(form.number("bonusScore", Tr::tr("Size bonus"), rules[&Rules::bonusScore].when(scoredBy(Scoring::Combo)),
                         0, limits::kScoreConstant),
             Tr::tr("A group of n tiles adds this times (n − 3)². All points are multiplied by the cascade's round."));
    form.add(form.number("emptyBonus", Tr::tr("Empty board"),
                         rules[&Rules::emptyBonus].when(scoredBy(Scoring::SameGame)), 0, limits::kCount));
    QLabel* examples = noteLabel();
    examples->setObjectName("scoreExamples");
    form.addRow({}, examples);
    form.onRefresh([examples](const Document& document) {
        const auto points = [&](int tiles) { return numberText(groupScore(document.level().rules, tiles, 1)); };
        examples->setText(document.level().mode == Mode::Link
                              ? Tr::tr("A pair scores %1.").arg(points(2))
                              : Tr::tr("3 tiles: %1 · 5 tiles: %2 · 9 tiles: %3").arg(points(3), points(5), points(9)));
    });
}

}  // namespace mw
