#include <QFileDialog>
#include <QPointer>

#include "app/canvas/callout.h"
#include "app/io/git.h"
#include "app/io/level_files.h"
#include "app/panels/review/clash_banner.h"
#include "app/panels/review/compare_bar.h"
#include "app/panels/review/sides_banner.h"
#include "app/render/change_marks.h"
#include "app/render/comment_pins.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/picture.h"
#include "app/render/tr.h"
#include "app/tools/comment_tool.h"
#include "app/widgets/dialogs.h"
#include "app/window/features.h"
#include "app/window/main_window.h"
#include "app/window/saving.h"

namespace mw {
namespace {

/// Asks git in the background.
struct CommitReader {
    Job job;
};

/// `other.level` is filled in from `loaded`.
void startComparing(MainWindow& window, Document& document, Result<LoadedLevel> loaded, Baseline other) {
    if (!loaded) {
        showError(&window, Tr::tr("“%1” cannot be compared with %2.").arg(document.title(), other.name),
                  loaded.error());
        return;
    }
    // An import and a game's file make these up.
    if (loaded->isNew || document.file().profile()) loaded->level.id = document.level().id;
    if (loaded->isNew) loaded->level.name = document.level().name;
    other.level = std::make_shared<const Level>(std::move(loaded->level));
    document.stopPlay();
    document.file().compareWith(std::move(other));
}

void compareWithCommit(MainWindow& window, Job& job, Document& document) {
    job.start([&window, open = QPointer(&document), path = document.file().path()](const Job::Run& run) {
        const Result<LevelBytes> bytes = bytesInGit(path, GitVersion::LastCommit);
        const Result<LevelVersion> version = bytes ? readVersion(path, *bytes) : bytes.error();
        run.post([&window, open, version] {
            if (open.isNull()) return;
            startComparing(window, *open, version ? Result(version->loaded) : version.error(),
                           {.name = Tr::tr("the last commit"), .folder = open->file().folder()});
        });
    });
}

void addCompareCommands(MainWindow& window) {
    Commands& commands = window.commands();
    Job& job = window.keep<CommitReader>().job;
    const Condition hasFile = [](const Document& it) { return !it.file().path().isEmpty(); };
    commands.addSubmenu("file/save", "compare", Tr::tr("Com&pare"), "compare");
    commands.add({"compare.saved", Tr::tr("Compare with the &Saved File"), "compare/with", {}, "Ctrl+Shift+D", hasFile},
                 [&window](Document& it) {
                     startComparing(window, it, loadLevel(it.file().path()),
                                    {Baseline::Kind::Saved, Tr::tr("the saved file"), {}, it.file().folder()});
                 });
    commands.add({"compare.commit", Tr::tr("Compare with the Last &Commit"), "compare/with", {}, "Ctrl+G", hasFile},
                 [&window, &job](Document& it) { compareWithCommit(window, job, it); });
    commands.add({"compare.file", Tr::tr("Compare with Another &File…"), "compare/with"}, [&window](Document& it) {
        const QFileInfo file(QFileDialog::getOpenFileName(&window, Tr::tr("Compare With"), startingFolder(&it)));
        if (file.filePath().isEmpty()) return;
        startComparing(window, it, loadLevel(file.filePath()), {.name = file.fileName(), .folder = file.path()});
    });
    commands.add({"compare.stop",
                  Tr::tr("S&top Comparing"),
                  "compare/stop",
                  {},
                  {},
                  [](const Document& it) { return it.file().baseline().has_value(); }},
                 [](Document& it) { it.file().compareWith({}); });
}

void paintBaseline(QPainter& painter, const Scene& scene, const LevelDifference& difference) {
    const Baseline& baseline = *scene.document.file().baseline();
    const Level& level = *baseline.level;
    const QRectF area = painter.clipBoundingRect();
    const bool isAlike = level.mode == scene.level().mode && level.board.width() == scene.layout.columns &&
                         level.board.height() == scene.layout.rows;
    const SceneLayout layout =
        isAlike ? scene.layout : SceneLayout::fitted(level, inset(area, 24), 1, scene.layout.cell);
    painter.fillRect(area, currentTheme().backdrop);
    // With the same dealt tiles, only what differs moves.
    paintLevel(painter, Skin(level, baseline.folder), level.board, layout, currentTheme(), scene.waveIndex(),
               &scene.document.analysis().deal.board);
    paintChangedCells(painter, changedCells(difference, level.board, true), level.board, layout, 0.3);
    paintCommentPins(painter, level, layout);
}

void paintHoveredChange(QPainter& painter, const Scene& scene, const LevelDifference& difference) {
    if (scene.document.inGesture() || cellToComment(scene)) return;
    for (const CellChange& change : difference.cells)
        if (change.cell == scene.cell())
            paintCallout(painter, scene.layout.cellRect(change.cell), QString::fromStdString(sentenceOf(change)),
                         kChangeColor);
}

/// Outlines the disputed cells, and says of the one under the pointer what each side wanted. True if it said so.
bool paintClashes(QPainter& painter, const Scene& scene, std::span<const MergeConflict> conflicts) {
    if (conflicts.empty() || scene.play() != nullptr) return false;
    const QColor color = darkTheme().warning;
    std::vector<Cell> cells;
    QStringList hovered;
    for (const MergeConflict& conflict : conflicts) {
        cells.insert(cells.end(), conflict.cells.begin(), conflict.cells.end());
        if (std::count(conflict.cells.begin(), conflict.cells.end(), scene.cell()) > 0) hovered << clashWords(conflict);
    }
    const QPainterPath outline =
        outlineOf(clipped(toRegion(std::move(cells)), scene.board()), scene.layout, -0.02, 0.14);
    painter.strokePath(outline, QPen(darkTheme().backdrop, std::max(4.0, scene.layout.cell * 0.12)));
    painter.strokePath(outline, QPen(color, std::max(2.0, scene.layout.cell * 0.06)));
    if (hovered.isEmpty() || !scene.onBoard() || scene.document.inGesture() || cellToComment(scene)) return false;
    paintCallout(painter, scene.layout.cellRect(scene.cell()), hovered.join('\n'), color);
    return true;
}

}  // namespace

void installCompare(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Canvas& canvas = window.canvas();
    auto& tracker = window.keep<ChangeTracker>(workspace, window.part<Playtester>());
    addCompareCommands(window);
    auto* sides = new SidesBanner(workspace);
    auto* clashes = new ClashBanner(workspace);
    window.addAboveBoard(sides);
    window.addAboveBoard(clashes);
    QObject::connect(clashes, &ClashBanner::changed, &canvas, qOverload<>(&QWidget::update));
    window.addAboveBoard(new CompareBar(workspace, tracker));
    QObject::connect(&tracker, &ChangeTracker::changed, &canvas, qOverload<>(&QWidget::update));
    canvas.addOverlay(Depth::OverPieces, [&tracker](QPainter& painter, const Scene& scene) {
        const LevelDifference* difference = tracker.difference();
        if (difference == nullptr || scene.play() != nullptr) return;
        paintChangedCells(painter, changedCells(*difference, scene.board()), scene.board(), scene.layout, 0.3);
        paintChangedFighters(painter, *difference, scene.level(), scene.waveIndex(), scene.heroSlots(), scene.layout);
    });
    canvas.addOverlay(Depth::Top, [&tracker, sides, clashes](QPainter& painter, const Scene& scene) {
        if (tracker.isPeeking()) return paintBaseline(painter, scene, *tracker.difference());
        const bool hasCallout =
            paintClashes(painter, scene, sides->isHidden() ? clashes->conflicts() : sides->conflicts());
        if (!hasCallout && tracker.difference() != nullptr && scene.play() == nullptr)
            paintHoveredChange(painter, scene, *tracker.difference());
    });
}

}  // namespace mw
