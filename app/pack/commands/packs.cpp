#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>

#include "app/io/pack_sides.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/levels_panel.h"
#include "app/pack/panels/overview_page.h"
#include "app/pack/panels/pack_conflict.h"
#include "app/pack/panels/pack_controls.h"
#include "app/pack/panels/pack_questions.h"
#include "app/pack/panels/settings/pack_settings.h"
#include "app/pack/setup/setup_command.h"
#include "app/panels/difficulty/comparer.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/features.h"
#include "app/window/session.h"
#include "core/model/replay.h"

namespace mw {
namespace {

constexpr const char* kLastPackKey = "session/pack";

void rememberPack(const OpenPack& pack) {
    QSettings().setValue(kLastPackKey, pack.folder());
    if (pack.isOpen()) addRecentPack(pack.folder());
}

void reopenLastPack(MainWindow& window, PackDesk& desk, std::function<void()> opened) {
    const QString folder = QSettings().value(kLastPackKey).toString();
    if (!QFileInfo(folder).isDir()) return;
    if (packSidesIn(folder)) {
        // The choice waits for the window, and is not needed if another pack was asked for.
        QTimer::singleShot(0, &window, [&window, &desk, folder] {
            if (!desk.pack.isOpen() && !desk.pack.reading().isRunning()) openPack(window, desk, folder);
        });
    } else if (const std::optional<Error> error = desk.pack.open(folder, std::move(opened))) {
        emit desk.workspace().notice(QString::fromStdString(error->message));
    }
}

/// It floats over the foot of the window, since a pack is opened from any page.
void addReadingStrip(MainWindow& window, Batch& reading) {
    constexpr int kWidth = 380;
    constexpr int kLift = 44;
    auto* card = new QFrame(&window);
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Highlight);
    card->setAutoFillBackground(true);
    (new QVBoxLayout(card))->addWidget(batchStrip(reading, "pack.reading"));
    card->layout()->setContentsMargins(4, 4, 4, 4);
    card->hide();
    QObject::connect(&reading, &Batch::progressed, card, [&window, &reading, card] {
        const int height = card->sizeHint().height();
        card->setGeometry((window.width() - kWidth) / 2, window.height() - height - kLift, kWidth, height);
        card->setVisible(reading.isRunning());
        card->raise();
    });
}

/// A level that the Difficulty panel has measured needs no simulation of its own.
void takeMeasurement(PackDesk& desk, const Playtester& playtester, const Comparer& comparer) {
    if (!playtester.isFresh() || !playtester.figures()->complete()) return;
    if (desk.pack.pathOf(desk.workspace().current()).isEmpty()) return;
    const Figures& figures = *playtester.figures();
    // The pack's rates of the player bot are those of a typical player, or else of the fitted one.
    if (figures.options.bot == BotKind::Player && figures.options.skill != kTypicalSkill && !figures.predicts()) return;
    const std::string played = measuredKey(fingerprint(*figures.level), *figures.level, figures.options.bot);
    desk.winRates.record(played, figures.options.bot, WinRate::of(figures.report, figures.counted()));
    desk.measures.record(played, figures.options.bot,
                         LevelMeasures::of(*figures.level, figures.report, comparer.fresh()));
}

void addLevelsDock(MainWindow& window, PackDesk& desk) {
    QDockWidget* dock = window.addDock({"levels", Tr::tr("Levels"), Qt::LeftDockWidgetArea, 20},
                                       window.share(new LevelsPanel(desk, window.commands())));
    // A tab can be raised only once the board is in sight.
    auto& due = window.keep<bool>();
    const auto showIfDue = [&, dock] {
        if (window.workspace().current() != nullptr && std::exchange(due, false) && desk.pack.isOpen()) bringUp(*dock);
    };
    QObject::connect(&desk.pack, &OpenPack::replaced, dock, [&due, &desk, dock, showIfDue] {
        // A level that brings its pack along was opened to be painted, and so is the first of a new pack.
        due = desk.pack.pathOf(desk.workspace().current()).isEmpty() && !desk.pack.levels().empty();
        QTimer::singleShot(0, dock, showIfDue);
    });
    // Over a board, only this panel shows the progress of long work and lets it be stopped.
    QObject::connect(&desk.batch, &Batch::progressed, dock, [&desk, dock] {
        const bool begins = desk.batch.total() > 1 && desk.batch.done() == 0;
        if (begins && desk.workspace().current() != nullptr) bringUp(*dock);
    });
    window.workspace().watch(dock, Aspect::Documents,
                             [dock, showIfDue](Document&) { QTimer::singleShot(0, dock, showIfDue); });
    // The saved layout says which tab is in front.
    window.addReopener([&window, &desk, &due] { reopenLastPack(window, desk, [&due] { due = false; }); });
}

void addOverview(MainWindow& window, PackDesk& desk) {
    Workspace& workspace = window.workspace();
    auto* page = new OverviewPage(desk, window.commands());
    window.setHomePage(page);
    window.setHomePage(nullptr);
    QObject::connect(&desk.pack, &OpenPack::replaced, page,
                     [&, page] { window.setHomePage(desk.pack.isOpen() ? page : nullptr); });
    auto& last = window.keep<QPointer<Document>>();
    const auto toggle = [&] {
        if (workspace.current() != nullptr) {
            last = workspace.current();
            workspace.setCurrent(nullptr);
        } else if (!workspace.documents().empty()) {
            workspace.setCurrent(last.isNull() ? workspace.documents().back().get() : last.data());
        } else {
            for (const QString& path : desk.chosen() + desk.shownPaths())
                if (!desk.pack.browse(path)) break;
        }
    };
    const auto isOpen = [&desk] { return desk.pack.isOpen(); };
    window.commands().add(
        {"pack.overview", Tr::tr("&Overview"), "pack/show", "table", "Ctrl+Shift+O", {}, {}, {}, isOpen}, toggle);
    window.commands().add({"pack.settings", Tr::tr("Pack &Settings…"), "pack/show", "settings", {}, {}, {}, {}, isOpen},
                          [&] { askForPackSettings(window, desk.pack); });
}

/// A level that is opened brings its pack along, and the current level is the one selected.
void followCurrentLevel(MainWindow& window, PackDesk& desk) {
    auto& seen = window.keep<QHash<const Document*, QString>>();
    QObject::connect(&window.workspace(), &Workspace::aboutToClose, &desk, [&](Document* it) { seen.remove(it); });
    auto& shown = window.keep<QString>();
    const auto chooseCurrent = [&desk] {
        const QString member = desk.pack.pathOf(desk.workspace().current());
        if (!member.isEmpty() && !desk.isChosen(member)) desk.choose({member});
    };
    QObject::connect(&desk.pack, &OpenPack::replaced, &desk, chooseCurrent);
    window.workspace().watch(&desk, Aspect::File, [&, chooseCurrent](Document& document) {
        const QString path = document.file().path();
        const bool isNew = std::exchange(seen[&document], path) != path;
        if (isNew && desk.running() == nullptr && desk.pack.pathOf(&document).isEmpty() &&
            (document.file().profile() || QFileInfo::exists(packFilePath(document.file().folder()))))
            desk.pack.open(document.file().folder());
        if (std::exchange(shown, path) != path) chooseCurrent();
    });
}

void addPackHistory(MainWindow& window, PackDesk& desk) {
    QUndoStack& history = desk.pack.history();
    Commands& commands = window.commands();
    QAction* undo = commands.add({.id = "pack.undo",
                                  .text = Tr::tr("Undo in the Pack"),
                                  .place = "pack/history",
                                  .icon = "undo",
                                  .available = [&history] { return history.canUndo(); }},
                                 [&history] { history.undo(); });
    QAction* redo = commands.add({.id = "pack.redo",
                                  .text = Tr::tr("Redo in the Pack"),
                                  .place = "pack/history",
                                  .icon = "redo",
                                  .available = [&history] { return history.canRedo(); }},
                                 [&history] { history.redo(); });
    QObject::connect(&history, &QUndoStack::indexChanged, &desk, [&history, undo, redo] {
        undo->setText(history.canUndo() ? Tr::tr("Undo %1").arg(history.undoText()) : Tr::tr("Undo in the Pack"));
        redo->setText(history.canRedo() ? Tr::tr("Redo %1").arg(history.redoText()) : Tr::tr("Redo in the Pack"));
    });
    QObject::connect(&desk.pack, &OpenPack::failed, &desk, [&window](const QString& step, const QStringList& causes) {
        Account account;
        for (const QString& cause : causes) account.fail({}, cause);
        account.tell(window, window.workspace(), Tr::tr("%1: some files were left as they were.").arg(step));
    });
}

}  // namespace

bool settleBatch(MainWindow& window, PackDesk& desk) {
    Batch* work = desk.running();
    if (work == nullptr) return true;
    if (ask(&window, Tr::tr("Stop the work on this pack?"),
            Tr::tr("%1: %2 of %3 done. What is done is kept.").arg(work->title()).arg(work->done()).arg(work->total()),
            {Tr::tr("Stop"), Tr::tr("Keep Working")}) != 0)
        return false;
    work->cancel();
    desk.batch.cancel();
    // A stopped batch still hands over what it has finished, which may take another to write.
    while (desk.running() != nullptr)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
    return true;
}

void installPacks(MainWindow& window) {
    auto& desk = window.keep<PackDesk>(window.workspace());
    addSetupCommand(window, desk);
    addPackOpenCommands(window, desk);
    addOverview(window, desk);
    addSpriteCommands(window, desk);
    addPackHistory(window, desk);
    addPackLevelCommands(window, desk);
    addDraftCommands(window, desk);
    addBulkEditCommands(window, desk);
    addBulkPlaytestCommands(window, desk);
    addPlayerDataCommand(window, desk);
    addTesterCommands(window, desk);
    addExportCommands(window, desk);
    addReportCommands(window, desk);
    addPageCommands(window, desk);
    sharePackElements(window, desk);
    addLevelsDock(window, desk);
    window.addAboveBoard(packConflictBanner(desk.pack));
    addReadingStrip(window, desk.pack.reading());
    followCurrentLevel(window, desk);

    const auto refreshCommands = [&window] { window.commands().refreshAll(); };
    QObject::connect(&desk, &PackDesk::listed, &desk, refreshCommands);
    QObject::connect(&desk, &PackDesk::choiceChanged, &desk, refreshCommands);
    for (const Batch* batch : {&desk.batch, &desk.pack.writing()})
        QObject::connect(batch, &Batch::progressed, &desk, refreshCommands);
    QObject::connect(&desk.pack, &OpenPack::replaced, &desk, [&desk] { rememberPack(desk.pack); });
    // The system does not report a file that is rewritten in place, nor anything on a network drive.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &desk, [&desk](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) desk.pack.refreshSoon();
    });
    const auto& playtester = window.part<Playtester>();
    const auto& comparer = window.part<Comparer>();
    QObject::connect(&comparer, &Comparer::changed, &desk, [&] { takeMeasurement(desk, playtester, comparer); });
    window.addCloseGuard([&] { return settleBatch(window, desk); });
}

}  // namespace mw
