#include "app/canvas/flow_overlay.h"
#include "app/panels/sections.h"
#include "app/render/art.h"
#include "app/render/tr.h"
#include "app/tools/fixtures/fixture_tools.h"
#include "app/tools/fixtures/stroke_tool.h"
#include "app/tools/fixtures/wall_tool.h"
#include "app/window/features.h"
#include "app/window/main_window.h"
#include "core/edit/place_fixtures.h"

namespace mw {
namespace {

std::unique_ptr<Tool> fixtureTool(const QString& name) {
    if (name == "wall") return std::make_unique<WallTool>();
    if (name == "conveyor") return std::make_unique<StrokeTool>(StrokeTool::Kind::Conveyor);
    if (name == "gravity") return std::make_unique<StrokeTool>(StrokeTool::Kind::Gravity);
    if (name == "portal") return std::make_unique<PortalTool>();
    return std::make_unique<CellFixtureTool>(name == "exit" ? CellFixtureTool::Kind::Exit
                                                            : CellFixtureTool::Kind::Spawner);
}

bool appliesTo(const FixtureKind& kind, const Document& document) {
    return allows(document.level().mode, kind.mechanic);
}

void addFixtureTools(MainWindow& window) {
    std::vector<std::pair<FixtureKind, Swatch>> swatches;
    for (const FixtureKind& kind : fixtureKinds()) {
        QAction* action = window.addTool({.id = "tool." + kind.tool,
                                          .text = kind.name,
                                          .place = "tools/flow",
                                          .keys = kind.key,
                                          .shown = [kind](const Document& it) { return appliesTo(kind, it); }},
                                         fixtureTool(kind.tool));
        swatches.emplace_back(
            kind, Swatch{.id = "tool." + kind.tool,
                         .name = kind.name,
                         .key = kind.key,
                         .draw = [art = kind.art](QPainter& painter, const QRectF& square,
                                                  const Skin&) { drawArt(painter, art, square); },
                         .choose = [action] { action->trigger(); },
                         .isChosen = [tool = kind.tool](const Brush& brush) { return brush.tool == tool; }});
    }
    window.swatches().addGroup({Tr::tr("Flow"), 40, [swatches](Workspace& workspace) {
                                    std::vector<Swatch> offered;
                                    for (const auto& entry : swatches)
                                        if (appliesTo(entry.first, *workspace.current()))
                                            offered.push_back(entry.second);
                                    return offered;
                                }});
    Workspace& workspace = window.workspace();
    workspace.watch(&window.canvas(), Aspect::Level, [&workspace](const Document& document) {
        if (const std::optional<FixtureKind> kind = fixtureKindOf(workspace.brush());
            kind && !appliesTo(*kind, document))
            workspace.changeBrush([](Brush& brush) { brush.tool = Brush().tool; });
    });
}

void addSpawnerSection(MainWindow& window) {
    const Condition chosen = [&workspace = window.workspace()](const Document& it) {
        return workspace.brush().tool == "spawner" && spawnerAt(it.level().board, it.view().cursor) != nullptr;
    };
    window.inspector().addSection({"spawner", Tr::tr("Spawner"), 1, chosen, buildSpawnerForm});
    // They follow the spawner's form while that is open.
    const Condition apart = [chosen](const Document& it) { return !chosen(it) && !it.level().quotas.empty(); };
    window.inspector().addSection({"quotas", Tr::tr("Quotas"), 25, apart, buildQuotasForm});
    auto& last = window.keep<std::optional<Cell>>();
    window.workspace().watch(
        &window.inspector(), Aspect::View | Aspect::Brush, [&window, &last, chosen](const Document& it) {
            const std::optional<Cell> cell = chosen(it) ? std::optional(it.view().cursor) : std::nullopt;
            if (std::exchange(last, cell) == cell || !cell) return;
            window.inspector().parentWidget()->raise();
            window.inspector().reveal("spawner");
        });
}

}  // namespace

void installFlow(MainWindow& window) {
    addFixtureTools(window);
    addSpawnerSection(window);
    const Condition flows = [](const Document& it) {
        return !linksPairs(it.level().mode) || it.level().rules.shift != Shift::None;
    };
    window.addToToolBar("overlays", window.addOverlay({"view.flow", Tr::tr("Fl&ow"), {}, "flow", "Ctrl+6", {}, flows},
                                                      false, Depth::OverPieces, FlowOverlay()));
}

}  // namespace mw
