#include <QApplication>
#include <QFileDialog>
#include <QFileOpenEvent>

#include "app/io/level_files.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/export_check.h"
#include "app/window/features.h"
#include "app/window/main_window.h"
#include "app/window/new_level.h"
#include "app/window/saving.h"
#include "app/window/session.h"

namespace mw {
namespace {

/// macOS names the files to open by an event, and not on the command line.
class SystemOpener : public QObject {
public:
    explicit SystemOpener(MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) return false;
        // Later, so that an error message does not hold up the Finder.
        QMetaObject::invokeMethod(
            this, [this, path = static_cast<QFileOpenEvent*>(event)->file()] { window_.openPaths({path}); },
            Qt::QueuedConnection);
        return true;
    }

private:
    MainWindow& window_;
};

void openWithDialog(MainWindow& window) {
    window.openPaths(QFileDialog::getOpenFileNames(
        &window, Tr::tr("Open"), startingFolder(window.workspace().current()),
        Tr::tr("Levels and grids (*.json *.txt *.csv *.tsv *.tmx *.tmj *.xml);;All files (*)")));
}

void exportDocument(MainWindow& window, Document& document, bool askAgain) {
    QString path = document.file().exportPath();
    if (askAgain || path.isEmpty())
        path = askSavePath(window, document, Tr::tr("Export for a Game"), Tr::tr("Game JSON (*.json)"), "game.json");
    if (path.isEmpty()) return;
    const Document* owner = window.workspace().find(path);
    const std::optional<Error> error =
        owner != nullptr && !owner->file().path().isEmpty()
            ? Error{Tr::tr("%1 is the file of an open level. Choose another name.").arg(path).toStdString()}
            : exportGame(document.level(), path);
    if (error) {
        showError(&window, Tr::tr("“%1” was not exported.").arg(document.title()), *error);
        return;
    }
    document.file().setExportPath(path);
    emit window.workspace().notice(Tr::tr("Exported to %1").arg(QFileInfo(path).fileName()));
    window.part<ExportCheck>().start(document, path);
}

void addOpenCommands(MainWindow& window) {
    Commands& commands = window.commands();
    commands.add({"file.new", Tr::tr("&New Level…"), "file/open", "new", "Ctrl+N"}, [&] { askForNewLevel(window); });
    commands.add({"file.open", Tr::tr("&Open…"), "file/open", "open", "Ctrl+O"}, [&] { openWithDialog(window); });
    QMenu* recent = commands.addSubmenu("file/open", "recent", Tr::tr("Open &Recent"), "history");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), &window,
                              [&window, path] { window.openPaths({path}); });
        if (recent->isEmpty()) recent->addAction(Tr::tr("No recent files"))->setEnabled(false);
    });
    QMenu* samples = commands.addSubmenu("file/open", "samples", Tr::tr("Open Sa&mple"));
    QObject::connect(samples, &QMenu::aboutToShow, samples, [&window, samples] {
        samples->clear();
        for (const Level& level : sampleLevels())
            samples->addAction(withoutMnemonics(QString::fromStdString(level.name)), &window,
                               [&window, level] { addNewLevel(window.workspace(), level); });
    });
}

void addSaveCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const auto add = [&](const Command& command, const std::function<void(Document&)>& run) {
        window.commands().add(command, [&window, run](Document& document) {
            window.canvas().setFocus();  // A field that is being typed in hands over its value.
            run(document);
        });
    };
    add({"file.save", Tr::tr("&Save"), "file/save", "save", "Ctrl+S"}, [&](Document& it) { saveDocument(window, it); });
    add({"file.saveAs", Tr::tr("Save &As…"), "file/save", {}, "Ctrl+Shift+S"},
        [&](Document& it) { saveDocumentAs(window, it); });
    add({"file.saveAll", Tr::tr("Save A&ll"), "file/save", {}, "Ctrl+Shift+L"}, [&](Document&) {
        for (const auto& document : workspace.documents())
            if (document->isModified() && !saveDocument(window, *document)) return;
    });
    add({"file.export", Tr::tr("&Export for a Game"), "file/export", "export", "Ctrl+E"},
        [&](Document& it) { exportDocument(window, it, false); });
    add({"file.exportAs", Tr::tr("E&xport for a Game As…"), "file/export", {}, "Ctrl+Shift+E"},
        [&](Document& it) { exportDocument(window, it, true); });
    add({"file.close", Tr::tr("&Close"), "file/close", {}, "Ctrl+W"},
        [&](Document& it) { closeDocument(window, workspace, it); });
    add({"file.closeAll", Tr::tr("Close All"), "file/close", {}, "Ctrl+Shift+W"}, [&](Document&) {
        while (workspace.current() != nullptr)
            if (!closeDocument(window, workspace, *workspace.current())) return;
    });
}

}  // namespace

void installFileCommands(MainWindow& window) {
    window.keep<ExportCheck>(window.workspace());
    window.keep<SystemOpener>(window);
    addOpenCommands(window);
    addSaveCommands(window);
    window.commands()
        .add({"file.quit", Tr::tr("&Quit"), "file/quit", {}, "Ctrl+Q"}, [&] { window.close(); })
        ->setMenuRole(QAction::QuitRole);
    window.addCloseGuard([&window] {
        const auto& documents = window.workspace().documents();
        return std::all_of(documents.begin(), documents.end(),
                           [&](const auto& document) { return settleEdits(window, window.workspace(), *document); });
    });
}

}  // namespace mw
