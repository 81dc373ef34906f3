#include "app/panels/sections.h"
#include "app/render/tr.h"

namespace mw {

void buildRulesForm(Form& form, Workspace& /*workspace*/) {
    const LevelPart<Rules> rules = theRules();
    const Condition falls = inModes({Mode::Swap, Mode::Blast, Mode::Battle});
    const Condition blast = inModes({Mode::Blast});
    const Condition link = inModes({Mode::Link});

    form.add(form.number("minGroup", Tr::tr("Smallest group"), rules[&Rules::minGroup].when(blast), 1,
                         qint64{limits::kSide} * limits::kSide));
    form.add(form.choice("scoring", Tr::tr("Scoring"), rules[&Rules::scoring].when(blast),
                         choicesOf<Scoring>({Tr::tr("Combo"), Tr::tr("SameGame")})));
    form.add(form.choice("shift", Tr::tr("Tiles shift"), rules[&Rules::shift].when(link),
                         choicesOf<Shift>({Tr::tr("Never"), Tr::tr("Down"), Tr::tr("Up"), Tr::tr("Left"),
                                           Tr::tr("Right"), Tr::tr("To the centre"), Tr::tr("Outward")})),
             Tr::tr("Where tiles slide after each pair."));

    form.add(form.flag("specials", Tr::tr("Large groups leave specials"), rules[&Rules::specials].when(falls)));
    form.add(form.flag("refill", Tr::tr("New tiles refill the board"), rules[&Rules::refill].when(falls)));
    form.add(form.flag("slide", Tr::tr("Tiles slide diagonally"), rules[&Rules::slide].when(falls)),
             Tr::tr("Into cells that nothing feeds from above."));
    form.add(form.flag("closeColumns", Tr::tr("Empty columns close"), rules[&Rules::closeColumns].when(blast)));
    form.add(form.flag("outsidePaths", Tr::tr("Paths may go round the board"), rules[&Rules::outsidePaths].when(link)));
    form.add(form.flag("shuffle", Tr::tr("Shuffle when no move is left"), rules[&Rules::shuffle]),
             Tr::tr("Otherwise the game is lost."));
}

}  // namespace mw
