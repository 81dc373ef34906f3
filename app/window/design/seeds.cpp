#include "app/panels/difficulty/playtester.h"
#include "app/panels/sections.h"
#include "app/panels/seeds/seeds_dialog.h"
#include "app/render/tr.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {

void installSeeds(MainWindow& window) {
    const Condition winnable = [](const Document& it) { return hasWinCondition(it.level()); };
    QAction* rank = window.commands().add(
        {"level.seeds", Tr::tr("Rank Seeds…"), "level/deal", "chart", {}, winnable}, [&window](Document& it) {
            window.canvas().cancel();
            const Playtester& playtester = window.part<Playtester>();
            chooseSeeds(&window, it, {.bot = playtester.bot(), .seed = it.level().seed, .skill = playtester.skill()});
        });
    window.inspector().addSection({"deal", Tr::tr("Deal"), 35, {}, [rank](Form& form, Workspace& workspace) {
                                       buildDealForm(form, workspace, rank);
                                   }});
}

}  // namespace mw
