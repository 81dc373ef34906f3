#include "app/panels/file_banner.h"
#include "app/panels/layers_panel.h"
#include "app/panels/palette_groups.h"
#include "app/panels/scoreboard.h"
#include "app/panels/sections.h"
#include "app/panels/timeline.h"
#include "app/panels/wave_bar.h"
#include "app/render/tr.h"
#include "app/widgets/appearance.h"
#include "app/window/document_tabs.h"
#include "app/window/features.h"
#include "app/window/start_page.h"

namespace mw {
namespace {

void addPaletteGroups(Palette& palette) {
    palette.addGroup({Tr::tr("Tiles"), 10, tileSwatches});
    palette.addGroup({Tr::tr("Specials"), 20, specialSwatches});
    palette.addGroup({Tr::tr("Obstacles"), 30, elementSwatches});
    palette.addGroup({Tr::tr("Stamps"), 90, stampSwatches});
}

void addInspectorSections(MainWindow& window) {
    Inspector& inspector = window.inspector();
    inspector.addSection({"level", Tr::tr("Level"), 10, {}, buildLevelForm});
    inspector.addSection({"goals", Tr::tr("Goals"), 20, {}, buildGoalsForm});
    inspector.addSection({"deal", Tr::tr("Deal"), 35, {}, buildDealForm});
    inspector.addSection({"rules", Tr::tr("Rules"), 40, {}, buildRulesForm});
}

}  // namespace

void installPanels(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Commands& commands = window.commands();
    window.setStartPage(new StartPage(window));
    window.addAboveBoard(documentTabs(window));
    window.addAboveBoard(fileBanner(workspace));
    QWidget* heading = rowOf({waveBar(workspace, commands), new Scoreboard(workspace)});
    heading->setBackgroundRole(kBackdropRole);
    heading->setAutoFillBackground(true);
    window.addAboveBoard(heading);
    window.addBelowBoard(dividerLine());
    window.addBelowBoard(window.share(new Timeline(workspace, commands)));

    addPaletteGroups(window.swatches());
    addInspectorSections(window);
    window.addDock({"palette", Tr::tr("Palette"), Qt::LeftDockWidgetArea, {}, 560}, &window.swatches());
    window.addDock({"layers", Tr::tr("Layers"), Qt::LeftDockWidgetArea, {}, 130}, layersPanel(commands));
    window.addDock({"history", Tr::tr("History"), Qt::LeftDockWidgetArea, "layers"}, historyPanel(workspace));
    window.addDock({"inspector", Tr::tr("Inspector"), Qt::RightDockWidgetArea, {}, 420}, &window.inspector());
}

void installSectionCommands(MainWindow& window) {
    window.commands().addSubmenu("level/settings", "sections", Tr::tr("Settings"), "settings");
    for (const Section& section : window.inspector().sections())
        window.commands().add(
            {.id = "inspect." + section.id, .text = section.title, .place = "sections/all", .shown = section.shown},
            [&window, id = section.id](Document&) { window.inspector().present(id); });
}

}  // namespace mw
