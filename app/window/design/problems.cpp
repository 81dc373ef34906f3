#include <QStatusBar>

#include "app/canvas/move_marks.h"
#include "app/panels/checks/problems_panel.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "app/widgets/form_list.h"
#include "app/widgets/icons.h"
#include "app/window/features.h"
#include "app/window/main_window.h"

namespace mw {
namespace {

void paintProblem(QPainter& painter, const Scene& scene, const Problem& problem) {
    const QColor color = problem.severity == Severity::Error ? darkTheme().bad : darkTheme().warning;
    paintMarkedCells(painter, scene, problem.cells, color);
    if (problem.wave != scene.waveIndex()) return;
    for (const int enemy : problem.enemies)
        drawCard(painter, scene.fighterRect({false, enemy}), scene.layout.cell * 0.14, faded(color, 0.2),
                 QPen(color, 3));
}

/// Cells and enemies are marked on the board. A goal that has neither is shown in its form.
void goToProblem(MainWindow& window, const Problem& problem) {
    Document& document = *window.workspace().current();
    document.stopPlay();
    document.changeView([&](DocumentView& view) {
        if (problem.wave) {
            view.wave = *problem.wave;
            view.fighter =
                problem.enemies.empty() ? std::nullopt : std::optional(Strike::Who{false, problem.enemies.back()});
        }
        if (!problem.cells.empty()) {
            view.cursor = problem.cells.front();
            view.zoom = 1;
            view.pan = {};
        }
    });
    if (!problem.goal || !problem.cells.empty()) return;
    window.inspector().present("goals", *problem.goal);
    emit window.workspace().notice(QString::fromStdString(problem.message + ' ' + problem.fix));
}

QString problemCount(const std::vector<Problem>& problems) {
    const auto errors = std::count_if(problems.begin(), problems.end(),
                                      [](const Problem& it) { return it.severity == Severity::Error; });
    QStringList parts;
    if (errors > 0) parts << counted(errors, Tr::tr("%1 error"), Tr::tr("%1 errors"));
    if (errors < std::ssize(problems))
        parts << counted(std::ssize(problems) - errors, Tr::tr("%1 warning"), Tr::tr("%1 warnings"));
    return parts.isEmpty() ? Tr::tr("No problems") : parts.join(", ");
}

}  // namespace

void installProblems(MainWindow& window) {
    auto* panel = new ProblemsPanel(window.workspace());
    QDockWidget* dock = window.addDock({"problems", Tr::tr("Problems"), Qt::RightDockWidgetArea, 40}, panel);
    window.commands().add({"level.problems", Tr::tr("Show Pro&blems"), "level/check", "warning", "Ctrl+Shift+M"},
                          [dock](Document&) { bringUp(*dock); });
    QToolButton* count = textButton("problemCount", "check", Tr::tr("Problems"), [dock] { bringUp(*dock); });
    count->setIconSize({14, 14});
    count->setFocusPolicy(Qt::TabFocus);
    count->setFixedHeight(count->fontMetrics().height() + 5);
    window.statusBar()->addPermanentWidget(count);

    Canvas& canvas = window.canvas();
    QObject::connect(panel, &ProblemsPanel::problemsChanged, count, [=, &canvas] {
        const std::vector<Problem>& problems = panel->problems();
        dock->setWindowTitle(problems.empty() ? Tr::tr("Problems") : Tr::tr("Problems (%1)").arg(problems.size()));
        count->setText(panel->isChecked() ? problemCount(problems) : Tr::tr("Checking…"));
        count->setIcon(!problems.empty() ? severityIcon(problems.front().severity)
                                         : themedIcon("check", panel->isChecked() ? &Theme::good : &Theme::muted));
        count->setToolTip(problems.empty() ? QString()
                                           : plainToolTip(QString::fromStdString(problems.front().message)));
        canvas.update();
    });
    QObject::connect(panel, &ProblemsPanel::choiceChanged, &canvas, [panel, &window] {
        if (const Problem* problem = panel->chosen()) goToProblem(window, *problem);
        window.canvas().update();
    });
    // A dock behind another's tab still counts as visible, so only this signal tells.
    const auto inSight = std::make_shared<bool>(false);
    QObject::connect(dock, &QDockWidget::visibilityChanged, &canvas, [inSight, &canvas](bool visible) {
        *inSight = visible;
        canvas.update();
    });
    canvas.addOverlay(Depth::OverPieces, [panel, inSight](QPainter& painter, const Scene& scene) {
        if (panel->chosen() != nullptr && scene.play() == nullptr && *inSight)
            paintProblem(painter, scene, *panel->chosen());
    });
}

}  // namespace mw
