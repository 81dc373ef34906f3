#include <QPointer>

#include "app/canvas/battle_guides.h"
#include "app/io/picture_paths.h"
#include "app/panels/battle/fighter_swatches.h"
#include "app/panels/battle/log_panel.h"
#include "app/panels/sections.h"
#include "app/render/tr.h"
#include "app/tools/hero_tool.h"
#include "app/tools/skill_tool.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

bool playsBattle(const Document& document) {
    return hasCombat(document.level().mode) && document.play() != nullptr;
}

void addTemplates(MainWindow& window) {
    Workspace& workspace = window.workspace();
    auto& kept = window.keep<KeptFighters>();
    window.swatches().addGroup({Tr::tr("Enemies"), 5, [&kept](Workspace& it) { return enemySwatches(it, kept); }});
    window.swatches().addGroup({Tr::tr("Heroes"), 6, [&kept](Workspace& it) { return heroSwatches(it, kept); }});
    auto owned = std::make_unique<HeroTool>(workspace);
    workspace.watch(&window.canvas(), Aspect::Level, [tool = owned.get()](Document& document) {
        if (!hasCombat(document.level().mode)) tool->cancel();
    });
    window.canvas().addTool(HeroTool::kName, std::move(owned));
    window.commands().add(
        {"fighter.keep",
         Tr::tr("Keep as Template"),
         "waves/all",
         "stamp",
         {},
         [](const Document& it) { return it.view().fighter.has_value(); },
         inModes(modesWith(Mechanic::Combat))},
        [&](Document& it) {
            const Fighter& fighter = *theFighter().in(it);
            const auto keep = [&](auto copy) {
                copy.picture = fullPicturePath(copy.picture, it.file().folder());
                kept.keep(copy);
            };
            if (const Enemy* enemy = theEnemy().in(it))
                keep(*enemy);
            else
                keep(fighter);
            emit workspace.changed(Aspect::Brush);
            emit workspace.notice(Tr::tr("“%1” is in the palette, for any level. Right-click it there to delete it.")
                                      .arg(QString::fromStdString(fighter.name)));
        });
}

void addFighterSections(MainWindow& window) {
    const auto chosen = [](bool isHero) -> Condition {
        return [isHero](const Document& it) { return it.view().fighter && it.view().fighter->isHero == isHero; };
    };
    const auto build = [&window](Form& form, Workspace& workspace) {
        buildFighterForm(form, workspace);
        QToolButton* keep = actionButton(window.commands().action("fighter.keep"), Qt::ToolButtonTextBesideIcon);
        keep->setObjectName("fighter.keep");
        form.addRow({}, rowOf({keep, nullptr}));
    };
    Inspector& inspector = window.inspector();
    inspector.addSection({"enemy", Tr::tr("Enemy"), 0, chosen(false), build});
    inspector.addSection({"hero", Tr::tr("Hero"), 0, chosen(true), build});
    inspector.addSection({"battle", Tr::tr("Battle"), 30, inModes(modesWith(Mechanic::Combat)), buildBattleForm, true,
                          Section::Page::Rules});

    auto& last = window.keep<std::optional<Strike::Who>>();
    auto& lastLevel = window.keep<QPointer<Document>>();
    window.workspace().watch(&inspector, Aspect::View, [&](Document& document) {
        const std::optional<Strike::Who> who = document.view().fighter;
        const bool isSameLevel = std::exchange(lastLevel, &document) == &document;
        if (std::exchange(last, who) == who || !who) return;
        inspector.reveal(who->isHero ? "hero" : "enemy");
        // One that is chosen from the list of problems must leave that list in sight. A level that comes
        // to the front with one chosen leaves the panels alone too.
        if (isSameLevel && window.canvas().hasFocus()) MainWindow::dockOf(inspector).raise();
    });
}

void addSkills(MainWindow& window) {
    Canvas& canvas = window.canvas();
    auto owned = std::make_unique<SkillTool>();
    SkillTool* tool = owned.get();
    canvas.addTool("skill", std::move(owned));
    window.workspace().watch(&canvas, Aspect::Play, [tool](Document&) { tool->forget(); });
    canvas.addOverlay(Depth::OverPieces, paintReadySkills);
    canvas.addOverlay(Depth::Top, [tool](QPainter& painter, const Scene& scene) { tool->paintAim(painter, scene); });
    canvas.addOverlay(Depth::Top, paintFighterDetails);
    window.commands().addSubmenu("play/game", "skills", Tr::tr("&Use a Skill"), "sword");
    for (int index = 0; index < limits::kHeroes; ++index) {
        const QString number = QString::number(index + 1);
        window.commands().add({"skill." + number,
                               Tr::tr("Hero or Target %1").arg(number),
                               "skills/all",
                               {},
                               "Alt+" + number,
                               playsBattle},
                              [&canvas, tool, index](Document&) {
                                  tool->pick(canvas.scene(), index);
                                  canvas.update();
                              });
    }
}

/// The log takes the palette's place during a preview, since nothing is painted then.
void addLog(MainWindow& window) {
    QDockWidget* log = window.addDock({"log", Tr::tr("Log"), Qt::LeftDockWidgetArea, 40}, logPanel(window.workspace()));
    QDockWidget* palette = &MainWindow::dockOf(window.swatches());
    window.workspace().watch(log, Aspect::Play,
                             [log, palette, was = std::make_shared<bool>(false)](Document& document) {
                                 const bool plays = document.play() != nullptr;
                                 if (std::exchange(*was, plays) != plays && isInSight(plays ? *palette : *log))
                                     (plays ? log : palette)->raise();
                             });
}

}  // namespace

void installBattles(MainWindow& window) {
    addTemplates(window);
    addFighterSections(window);
    addSkills(window);
    addLog(window);
    window.addOverlay({.id = "view.targets"}, true, Depth::UnderPieces, paintOpenColumns);
}

}  // namespace mw
