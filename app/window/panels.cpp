#include "app/panels/file_banner.h"
#include "app/panels/layers_panel.h"
#include "app/panels/palette_groups.h"
#include "app/panels/scoreboard.h"
#include "app/panels/sections.h"
#include "app/panels/timeline.h"
#include "app/panels/wave_bar.h"
#include "app/render/tr.h"
#include "app/window/document_tabs.h"
#include "app/window/features.h"
#include "app/window/start_page.h"

namespace mw {
namespace {

void addPaletteGroups(Palette& palette) {
    palette.addGroup({Tr::tr("Tiles"), 10, tileSwatches});
    palette.addGroup({Tr::tr("Specials"), 20, specialSwatches});
    palette.addGroup({Tr::tr("This pack's elements"), 50, packElementSwatches});
    palette.addGroup({Tr::tr("This level's elements"), 60, levelElementSwatches});
    palette.addGroup({Tr::tr("Obstacles"), 70, builtInElementSwatches});
    palette.addGroup({Tr::tr("Stamps"), 90, stampSwatches});
    palette.addGroup(
        {.title = Tr::tr("From the library"), .order = 100, .swatches = librarySwatches, .isOnlySearched = true});
}

void addPaletteSearch(MainWindow& window) {
    window.swatches().setBoard(window.canvas());
    window.commands().add({"palette.search", Tr::tr("Search the Palette"), "tools/search", "search", "Ctrl+F"},
                          [&window](Document&) {
                              bringUp(MainWindow::dockOf(window.swatches()));
                              window.swatches().startSearch();
                          });
}

void addInspectorSections(MainWindow& window) {
    Inspector& inspector = window.inspector();
    inspector.addSection({"level", Tr::tr("Level"), 10, {}, buildLevelForm});
    inspector.addSection({"goals", Tr::tr("Goals"), 20, {}, buildGoalsForm});
    inspector.addSection({"rules", Tr::tr("Rules"), 40, {}, buildRulesForm, true, Section::Page::Rules});
}

}  // namespace

void installPanels(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Commands& commands = window.commands();
    window.setStartPage(new StartPage(window));
    window.addAboveBoard(documentTabs(window));
    window.addAboveBoard(fileBanner(workspace));
    window.addToHeading(waveBar(workspace, commands));
    window.addToHeading(new Scoreboard(workspace));
    window.addBelowBoard(dividerLine());
    window.addBelowBoard(window.share(new Timeline(workspace, commands)));

    addPaletteGroups(window.swatches());
    addInspectorSections(window);
    window.addDock({"palette", Tr::tr("Palette"), Qt::LeftDockWidgetArea, 10}, &window.swatches());
    window.addDock({"history", Tr::tr("History"), Qt::LeftDockWidgetArea, 30}, historyPanel(workspace));
    window.addDock({"layers", Tr::tr("Layers"), Qt::LeftDockWidgetArea, 90, Dock::Place::Foot}, layersPanel(commands));
    window.addDock({"inspector", Tr::tr("Inspector"), Qt::RightDockWidgetArea, 10}, &window.inspector());
    window.addDock({"rules", Tr::tr("Rules"), Qt::RightDockWidgetArea, 20}, window.inspector().rulesPage());
    addPaletteSearch(window);
}

void installSectionCommands(MainWindow& window) {
    window.commands().addSubmenu("level/settings", "sections", Tr::tr("Settings"), "settings");
    for (const Section& section : window.inspector().sections())
        window.commands().add(
            {.id = "inspect." + section.id, .text = section.title, .place = "sections/all", .shown = section.shown},
            [&window, id = section.id](Document&) { window.inspector().present(id); });
}

}  // namespace mw
