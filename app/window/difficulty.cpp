#include "app/canvas/move_marks.h"
#include "app/panels/difficulty/difficulty_panel.h"
#include "app/panels/difficulty/headline.h"
#include "app/panels/difficulty/heat_map.h"
#include "app/render/outline.h"
#include "app/render/tr.h"
#include "app/window/design/advice.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

/// A command that is possible only while the bot's figures are of the level as it is.
void addFigureCommand(MainWindow& window, Playtester& playtester, Command command,
                      std::function<bool(const Document&, const Figures&)> possible,
                      std::function<void(Document&, const Figures&)> run) {
    command.enabled = [&playtester, holds = std::move(possible)](const Document& it) {
        return playtester.isFresh() && holds(it, *playtester.figures());
    };
    QAction* action = window.commands().add(
        command, [&playtester, call = std::move(run)](Document& it) { call(it, *playtester.figures()); });
    QObject::connect(&playtester, &Playtester::changed, action, [&window, action, enabled = command.enabled] {
        const Document* document = window.workspace().current();
        action->setEnabled(document != nullptr && enabled(*document));
    });
}

void addBotGameCommands(MainWindow& window, Playtester& playtester, Searches& searches) {
    const auto add = [&](const char* id, const QString& text, const QString& title,
                         std::optional<std::int64_t> (*runOf)(const Report&)) {
        addFigureCommand(
            window, playtester, {id, text, "play/bot", "bot"},
            [runOf](const Document&, const Figures& figures) { return runOf(figures.report).has_value(); },
            [&searches, runOf, title](Document& it, const Figures& figures) {
                searches.watch(it, figures, {*runOf(figures.report)}, title);
            });
    };
    add("difficulty.typicalWin", Tr::tr("Watch a Typical &Win"), Tr::tr("A typical win of the bot"),
        [](const Report& report) { return report.typicalWin(); });
    add("difficulty.typicalLoss", Tr::tr("Watch a T&ypical Loss"), Tr::tr("A typical loss of the bot"),
        [](const Report& report) { return report.typicalLoss(); });
    add("difficulty.bestGame", Tr::tr("Watch the Bot's Best &Game"), Tr::tr("The bot's best game"),
        [](const Report& report) { return report.best ? std::optional(report.best->run) : std::nullopt; });
}

/// `dock` is made later, since its panel shows these commands.
void addSearchCommands(MainWindow& window, Playtester& playtester, Searches& searches, QDockWidget* const& dock) {
    Commands& commands = window.commands();
    const Condition winnable = [](const Document& it) { return hasWinCondition(it.level()); };
    const auto add = [&](const Command& command, std::function<void(Document&)> search) {
        commands.add(command, [&window, &dock, call = std::move(search)](Document& it) {
            window.canvas().cancel();
            // Progress and results appear in the panel.
            bringUp(*dock);
            call(it);
        });
    };
    add({"difficulty.tune", Tr::tr("&Tune"), "level/difficulty", "tune", "Ctrl+U", winnable},
        [&](Document& it) { searches.tune(it, playtester.bot(), playtester.skill()); });
    add({"play.solveWin", Tr::tr("Find the &Shortest Win"), "play/solve", "solve", "F6", winnable},
        [&](Document& it) { searches.solve(it, Objective::Win); });
    add({"play.solveScore", Tr::tr("Find the Highest S&core"), "play/solve", "solve", "Shift+F6",
         [](const Document& it) { return isWorthPlaying(it.level()); }},
        [&](Document& it) { searches.solve(it, Objective::Score); });
}

void addHeatMaps(MainWindow& window, Playtester& playtester) {
    Workspace& workspace = window.workspace();
    const auto add = [&](const char* id, const char* other, const QString& text, const char* icon, const char* key) {
        workspace.declareOption(id, false);
        const auto isOn = [&workspace, id] { return workspace.option(id); };
        return window.commands().add({id, text, "view/overlays", icon, key, {}, {}, isOn}, [=, &workspace](Document&) {
            workspace.setOption(other, false);
            workspace.setOption(id, !isOn());
        });
    };
    window.addToToolBar("overlays", add(Playtester::kClearsMap, Playtester::kLeftOverMap, Tr::tr("&Heat Map of Clears"),
                                        "heat", "Ctrl+4"));
    add(Playtester::kLeftOverMap, Playtester::kClearsMap, Tr::tr("Heat Map of Targets L&eft"), "flag", "Ctrl+5");
    window.canvas().addOverlay(Depth::OverPieces, [&playtester](QPainter& painter, const Scene& scene) {
        paintHeatMap(painter, scene, playtester);
    });
    QObject::connect(&playtester, &Playtester::changed, &window.canvas(), [&] {
        if (workspace.option(Playtester::kClearsMap) || workspace.option(Playtester::kLeftOverMap))
            window.canvas().update();
    });
    window.addAboveBoard(heatLegend(workspace, playtester));
}

/// The other cells dim, since an outline alone is lost on tiles of its own colour. A stale mark fades.
void paintFinding(QPainter& painter, const Scene& scene, const Finding& finding, bool isFresh) {
    const Grid<Token>& pieces = scene.level().board.pieces;
    std::vector<Cell> others = pieces.cells();
    std::erase_if(others, [&](Cell cell) {
        return pieces[cell].isHole() || std::binary_search(finding.cells.begin(), finding.cells.end(), cell);
    });
    painter.setOpacity(isFresh ? 1 : 0.6);
    painter.fillPath(outlineOf(others, scene.layout, 0, 0), faded(currentTheme().frame, 0.5));
    paintMarkedCells(painter, scene, finding.cells, darkTheme().warning);
}

/// Both the marks and the comparison's playtests are for somebody who sees the panel.
void addFindingMarks(Canvas& canvas, QDockWidget& dock, Findings& findings, Comparer& comparer) {
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &findings, [&findings, &comparer](bool inSight) {
        comparer.setWanted(inSight);
        if (!inSight) findings.mark(std::nullopt);
    });
    QObject::connect(&findings, &Findings::changed, &canvas, [&canvas, &findings, wasMarked = false]() mutable {
        if (std::exchange(wasMarked, findings.marked() != nullptr) || wasMarked) canvas.update();
    });
    canvas.addOverlay(Depth::OverPieces, [&findings](QPainter& painter, const Scene& scene) {
        if (findings.marked() != nullptr && scene.play() == nullptr)
            paintFinding(painter, scene, *findings.marked(), findings.isFresh());
    });
}

}  // namespace

void installDifficulty(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Commands& commands = window.commands();
    auto& playtester = window.keep<Playtester>(workspace);
    auto& comparer = window.keep<Comparer>(workspace, playtester);
    auto& findings = window.keep<Findings>(workspace, playtester, comparer);
    auto& searches = window.keep<Searches>(workspace);
    auto& dock = window.keep<QDockWidget*>();
    addSearchCommands(window, playtester, searches, dock);
    Adviser& adviser = addAdvice(window, dock);
    addBotGameCommands(window, playtester, searches);
    addFigureCommand(
        window, playtester, {"difficulty.useStars", Tr::tr("Use the Suggested &Stars"), "level/difficulty"},
        [](const Document& it, const Figures& figures) {
            return figures.complete() && figures.report.wins > 0 && figures.report.suggestedStars() != it.level().stars;
        },
        [](Document& it, const Figures& figures) {
            Level level = it.level();
            level.stars = figures.report.suggestedStars();
            it.edit(Tr::tr("Use the suggested stars"), std::move(level));
        });
    commands.addOption({Playtester::kPaused, Tr::tr("&Pause the Bot"), "level/difficulty", "pause"}, false);
    addHeatMaps(window, playtester);

    dock = window.addDock({"difficulty", Tr::tr("Difficulty"), Qt::RightDockWidgetArea, 30, Dock::Place::Column},
                          difficultyPanel(workspace, commands, playtester, comparer, findings, searches, adviser,
                                          window.share(new FigurePages)));
    addFindingMarks(window.canvas(), *dock, findings, comparer);
    window.addToHeading(new Headline(workspace, playtester, [&dock] { bringUp(*dock); }));
}

}  // namespace mw
