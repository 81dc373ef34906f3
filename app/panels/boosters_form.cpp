#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

Booster* listedBooster(Level& level, BoosterType type) {
    for (Booster& booster : level.boosters)
        if (booster.type == type) return &booster;
    return nullptr;
}

/// A level lists no booster of which it gives none.
Binding<qint64> boosterCount(BoosterType type) {
    return theLevel().bind<qint64>(
        [type](const Level& level) {
            for (const Booster& booster : level.boosters)
                if (booster.type == type) return booster.count;
            return 0;
        },
        [type](Level& level, qint64 count) {
            if (listedBooster(level, type) == nullptr) level.boosters.push_back({.type = type});
            listedBooster(level, type)->count = static_cast<int>(count);
            std::erase_if(level.boosters, [type](const Booster& it) { return it.type == type && it.count == 0; });
        });
}

}  // namespace

void buildBoostersForm(Form& form, Workspace& /*workspace*/) {
    for (const BoosterType type : kBoosterTypes) {
        const Binding<qint64> count = boosterCount(type);
        // One that is left from another mode stays in sight until it is taken out.
        const Condition matters = [type, count](const Document& it) {
            return allows(it.level().mode, type) || count.get(it) > 0;
        };
        form.add(form.number(QStringLiteral("boosters.") + nameOf(type).data(), boosterName(type), count.when(matters),
                             0, limits::kBoosters),
                 Tr::tr("How often one game may use it. It costs no move, and the bots use none."))
            ->setSpecialValueText(Tr::tr("None"));
    }
    const LevelPart<Booster> extra(
        [](Level& level, const DocumentView&) { return listedBooster(level, BoosterType::Extra); });
    form.add(form.number("boosters.moves", Tr::tr("Moves each"), extra[&Booster::moves], 1, limits::kBoosters),
             Tr::tr("The moves that one use of extra moves gives to a game that has run out. Out of time, it gets "
                    "their seconds."));
}

}  // namespace mw
