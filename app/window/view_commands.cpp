#include "app/canvas/guides.h"
#include "app/canvas/highlights.h"
#include "app/panels/layers_panel.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/appearance.h"
#include "app/window/command_palette.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

void addZoomCommands(MainWindow& window) {
    constexpr qreal kZoomStep = 1.25;
    Commands& commands = window.commands();
    commands.add({"view.zoomIn", Tr::tr("Zoom &In"), "view/zoom", "zoom-in", "Ctrl++; Ctrl+="},
                 [&](Document&) { window.canvas().zoomBy(kZoomStep); });
    commands.add({"view.zoomOut", Tr::tr("Zoom &Out"), "view/zoom", "zoom-out", "Ctrl+-"},
                 [&](Document&) { window.canvas().zoomBy(1 / kZoomStep); });
    commands.add({"view.fit", Tr::tr("&Fit the Board"), "view/zoom", "zoom-fit", "Ctrl+0; Ctrl+/"}, [](Document& it) {
        it.changeView([](DocumentView& view) {
            view.zoom = 1;
            view.pan = {};
        });
    });
}

void addLayerCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    window.commands().addSubmenu("view/panels", "layers", Tr::tr("&Layers"), "layers");
    const auto add = [&](const char* verb, const QString& text, LayerSet DocumentView::*set) {
        for (const Layer layer : {Layer::Cover, Layer::Pieces, Layer::Floor}) {
            const auto isOn = [&workspace, set, layer] {
                return workspace.current() != nullptr && (workspace.current()->view().*set).has(layer);
            };
            window.commands().add(
                {.id = layerCommand(verb, layer),
                 .text = text.arg(layerName(layer)),
                 .place = QString("layers/") + verb,
                 .checked = isOn},
                [=](Document& it) {
                    it.changeView([&](DocumentView& view) { view.*set = (view.*set).with(layer, !isOn()); });
                });
        }
    };
    add("hide", Tr::tr("Hide %1"), &DocumentView::hidden);
    add("lock", Tr::tr("Lock %1"), &DocumentView::locked);
}

void addWindowCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Commands& commands = window.commands();
    commands.addSubmenu("view/panels", "panels", Tr::tr("&Panels"));
    commands.add({"view.resetLayout", Tr::tr("&Reset Panels"), "view/panels"},
                 [&](Document&) { window.resetLayout(); });
    QAction* light = commands.addOption({"view.light", Tr::tr("Light &Theme"), "view/panels", "theme"}, false);
    QObject::connect(light, &QAction::toggled, light, [](bool on) { applyTheme(on ? lightTheme() : darkTheme()); });

    const Condition several = [&](const Document&) { return workspace.documents().size() > 1; };
    const auto step = [&workspace](int by) {
        return [&workspace, by](Document& it) {
            const int count = static_cast<int>(workspace.documents().size());
            workspace.setCurrent(workspace.documents()[(workspace.indexOf(&it) + count + by) % count].get());
        };
    };
    commands.add({"view.next", Tr::tr("&Next Level"), "view/tabs", {}, "Ctrl+Tab; Ctrl+PgDown", several}, step(1));
    commands.add({"view.previous", Tr::tr("Pre&vious Level"), "view/tabs", {}, "Ctrl+Shift+Tab; Ctrl+PgUp", several},
                 step(-1));
    commands.add({"view.commands", Tr::tr("&Command Palette…"), "view/tabs", "search", "Ctrl+Shift+P"},
                 [&] { showCommandPalette(window, commands); });
}

}  // namespace

void installHighlights(MainWindow& window) {
    const auto add = [&](const QString& name, const QString& text, const char* key, ModeSet modes, const Overlay& under,
                         const Overlay& over) {
        const Command toggle{"view." + name, text, {}, name, key, {}, inModes(modes)};
        QAction* action = under ? window.addOverlay(toggle, true, Depth::UnderPieces, under) : nullptr;
        if (over) action = window.addOverlay(toggle, true, Depth::Top, over);
        window.addToToolBar("overlays", action, Qt::ToolButtonTextBesideIcon);
    };
    add("matches", Tr::tr("&Matches"), "Ctrl+1", modesWith(Gesture::Swap), paintMatchShapes, {});
    // These mark much of a plain board, so they wait to be asked for.
    const auto offer = [&](const Command& toggle, const Overlay& over) {
        window.addToToolBar("overlays", window.addOverlay(toggle, false, Depth::Top, over),
                            Qt::ToolButtonTextBesideIcon);
    };
    offer({"view.moves", Tr::tr("Mo&ves"), {}, "moves", "Ctrl+2", {}, inModes(modesWith(Gesture::Swap))},
          paintMoveArrows);
    // After the arrows, which would otherwise hide a score.
    window.addOverlay({.id = "view.matches"}, true, Depth::Top, paintMatchLabels);
    add("groups", Tr::tr("&Groups"), "Ctrl+1", modesWith(Gesture::Tap), paintGroupShapes, {});
    offer({"view.scores", Tr::tr("S&cores"), {}, "chart", "Ctrl+2", {}, inModes(modesWith(Gesture::Tap))},
          paintGroupScores);
    window.addOverlay({.id = "view.groups"}, true, Depth::Top, paintGroupLabels);
    add("links", Tr::tr("Lin&ks"), "Ctrl+1", modesWith(Gesture::Link), {}, paintLinks);
    const Command targets{
        "view.targets", Tr::tr("T&argets"), {}, "sword", "Ctrl+3", {}, inModes(modesWith(Mechanic::Combat))};
    window.addToToolBar("overlays", window.addOverlay(targets, true, Depth::OverPieces, paintColumnTargets),
                        Qt::ToolButtonTextBesideIcon);
}

void installViewCommands(MainWindow& window) {
    addZoomCommands(window);
    addLayerCommands(window);
    addWindowCommands(window);
}

}  // namespace mw
