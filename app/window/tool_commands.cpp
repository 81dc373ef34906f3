#include "app/canvas/guides.h"
#include "app/render/tr.h"
#include "app/tools/battle_tool.h"
#include "app/tools/play_tool.h"
#include "app/tools/select_tool.h"
#include "app/tools/timer_tool.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

void addPaintTools(MainWindow& window) {
    const auto add = [&](const char* name, const QString& text, const char* icon, const char* key, auto tool) {
        window.addToToolBar("tools",
                            window.addTool({QString("tool.") + name, text, "tools/paint", icon, key}, std::move(tool)));
    };
    const auto painting = [](PaintTool::Kind kind) { return std::make_unique<PaintTool>(kind); };
    add("brush", Tr::tr("&Brush"), "brush", "B", painting(PaintTool::Kind::Freehand));
    add("line", Tr::tr("&Line"), "line", "L", painting(PaintTool::Kind::Line));
    add("rectangle", Tr::tr("&Rectangle"), "rectangle", "P", painting(PaintTool::Kind::Rectangle));
    add("fill", Tr::tr("&Fill"), "fill", "F", painting(PaintTool::Kind::Fill));
    add("eraser", Tr::tr("&Eraser"), "eraser", "E", painting(PaintTool::Kind::Eraser));
    add("picker", Tr::tr("&Picker"), "picker", "I", std::make_unique<PickerTool>());
    add("select", Tr::tr("&Select"), "select", "R", std::make_unique<SelectTool>(SelectTool::Kind::Rectangle));
    add("same", Tr::tr("Select Sa&me"), "select-same", "S", std::make_unique<SelectTool>(SelectTool::Kind::Same));
}

void addSymmetryCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const auto add = [&](const char* name, const QString& text, const char* key, Symmetry symmetry) {
        const auto isOn = [&workspace, symmetry] { return workspace.brush().symmetry == symmetry; };
        const Command command{
            QString("symmetry.") + name, text, "tools/symmetry", QString("symmetry-") + name, key, {}, {}, isOn};
        window.addToToolBar("symmetry", window.commands().add(command, [&workspace, symmetry, isOn](Document&) {
            workspace.changeBrush([&](Brush& brush) { brush.symmetry = isOn() ? Symmetry::None : symmetry; });
        }));
    };
    add("horizontal", Tr::tr("Mirror Left and Right"), "M", Symmetry::LeftRight);
    add("vertical", Tr::tr("Mirror Top and Bottom"), "Shift+M", Symmetry::TopBottom);
    add("both", Tr::tr("Mirror Both Ways"), "Alt+M", Symmetry::Both);
    add("rotate", Tr::tr("Mirror by a Half Turn"), "O", Symmetry::Rotational);
}

void addInkCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Commands& commands = window.commands();
    commands.addSubmenu("tools/ink", "ink", Tr::tr("Paint &With"));
    const auto add = [&](const QString& key, const QString& text, const Token& token) {
        const Condition exists = [token](const Document& it) { return token.color <= maxColors(it.level().mode); };
        commands.add({"ink." + key.toLower(), text, "ink/all", {}, key, {}, exists},
                     [&workspace, token](Document&) { workspace.chooseInk({.token = token}); });
    };
    for (int color = 1; color <= 9; ++color)
        add(QString::number(color), Tr::tr("Tile %1").arg(color), Token::tile(color));
    add("0", Tr::tr("Random Tile"), Token::random());
    add("H", Tr::tr("Hole"), Token::hole());

    const Condition breaks = [&](const Document&) { return workspace.brush().ink.token.hits > 0; };
    const auto changeHits = [&workspace](int by) {
        return [&workspace, by](Document&) {
            workspace.changeBrush(
                [by](Brush& brush) { brush.ink.token.hits = std::clamp(brush.ink.token.hits + by, 1, limits::kHits); });
        };
    };
    commands.add({"ink.moreHits", Tr::tr("More Hits"), "tools/ink", "add", "]", breaks}, changeHits(1));
    commands.add({"ink.fewerHits", Tr::tr("Fewer Hits"), "tools/ink", "remove", "[", breaks}, changeHits(-1));
}

}  // namespace

void installTools(MainWindow& window) {
    addPaintTools(window);
    addSymmetryCommands(window);
    addInkCommands(window);
    Canvas& canvas = window.canvas();
    canvas.addTool("timer", std::make_unique<TimerTool>());
    canvas.addTool("battle", std::make_unique<BattleTool>());
    canvas.addTool("play", std::make_unique<PlayTool>());
    canvas.addOverlay(Depth::OverPieces, paintSymmetryAxes);
    canvas.addOverlay(Depth::OverPieces, paintSelection);
}

}  // namespace mw
