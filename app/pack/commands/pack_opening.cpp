#include <QDirIterator>
#include <QFileDialog>
#include <QStandardPaths>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/pack/commands/new_pack_dialog.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/panels/pack_conflict.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "app/widgets/dialogs.h"
#include "app/window/saving.h"
#include "app/window/session.h"

namespace mw {
namespace {

bool switchPack(MainWindow& window, PackDesk& desk, const QString& folder, std::function<void()> opened = {}) {
    if (!settlePackConflict(window, folder)) return false;
    if (!isSameFile(folder, desk.pack.folder()) && !settleBatch(window, desk)) return false;
    const std::optional<Error> error = desk.pack.open(folder, std::move(opened));
    if (error) showError(&window, Tr::tr("“%1” cannot be opened.").arg(QDir(folder).dirName()), *error);
    return !error;
}

/// A folder of another tool's levels would be a pack of broken files.
bool needsImport(const QString& folder) {
    if (QFileInfo::exists(packFilePath(folder))) return false;
    if (const Result<ProfileRef> profile = profileOfFolder(folder); !profile || *profile) return false;
    for (const QString& path : packMemberFiles(folder))
        if (const auto loaded = loadPackMember(path, {}); loaded && *loaded) return false;
    const QStringList files = importableFiles(folder);
    return std::any_of(files.begin(), files.end(), [](const QString& path) { return bool(loadLevel(path)); });
}

void askForNewPack(MainWindow& window, PackDesk& desk) {
    const QString parent = desk.pack.isOpen() ? QFileInfo(desk.pack.folder()).path() : startingFolder(nullptr);
    const std::optional<NewPack> wanted = askAboutNewPack(window, window.workspace(), parent);
    if (!wanted || !createPack(window, desk, wanted->folder, wanted->pack)) return;
    openPack(window, desk, QString(desk.pack.folder()));
    if (desk.pack.levels().empty()) addLevel(window, desk, wanted->mode);
}

/// The program's own copy cannot be changed, so the user gets another, which keeps its edits.
void openSamplePack(MainWindow& window, PackDesk& desk, const QDir& sample) {
    const QDir copy(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/samples/" +
                    sample.dirName());
    const bool isNew = !copy.exists();
    for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories); isNew && files.hasNext();) {
        const QString target = copy.filePath(sample.relativeFilePath(files.next()));
        const Result<QByteArray> bytes = readFile(files.filePath());
        std::optional<Error> error = bytes ? makeFolder(QFileInfo(target).path()) : bytes.error();
        if (!error) error = writeFile(target, *bytes, MayReplace::PackFile);
        if (!error) continue;
        QDir(copy).removeRecursively();
        showError(&window, Tr::tr("The sample pack cannot be copied."), *error);
        return;
    }
    openPack(window, desk, copy.path());
}

void closePack(MainWindow& window, PackDesk& desk) {
    Workspace& workspace = window.workspace();
    if (!settleBatch(window, desk)) return;
    std::vector<Document*> members;
    for (const auto& document : workspace.documents())
        if (!desk.pack.pathOf(document.get()).isEmpty()) members.push_back(document.get());
    for (Document* document : members)
        if (!closeDocument(window, workspace, *document)) return;
    desk.pack.close();
    if (workspace.current() == nullptr && !workspace.documents().empty())
        workspace.setCurrent(workspace.documents().back().get());
}

}  // namespace

void openPack(MainWindow& window, PackDesk& desk, const QString& folder) {
    switchPack(window, desk, folder, [&workspace = window.workspace(), &desk, before = window.workspace().current()] {
        // Whoever has turned to another level while the pack was read stays there.
        const Document* current = workspace.current();
        if ((current != nullptr && current != before) || !desk.pack.pathOf(current).isEmpty()) return;
        for (const QString& path : desk.shownPaths())
            if (!desk.pack.browse(path)) return;
        workspace.setCurrent(nullptr);
    });
}

bool createPack(MainWindow& window, PackDesk& desk, const QString& folder, const Pack& pack) {
    std::optional<Error> error =
        folder.isEmpty() ? Error{Tr::tr("It needs a folder.").toStdString()} : makeFolder(folder);
    if (!error && !QFileInfo::exists(packFilePath(folder))) error = savePackFile(pack, folder);
    if (error) showError(&window, Tr::tr("The pack was not made."), *error);
    if (error || !switchPack(window, desk, folder)) return false;
    desk.pack.finishOpening();
    return true;
}

void addPackOpenCommands(MainWindow& window, PackDesk& desk) {
    Commands& commands = window.commands();
    window.addOpener([&](const QString& path) {
        const bool isPackFile = isSameFile(path, packFilePath(QFileInfo(path).path())) ||
                                isSameFile(path, profileFilePath(QFileInfo(path).path()));
        // No level can be read before its pack file can.
        if (!isPackFile && !QFileInfo(path).isDir()) return !settlePackConflict(window, QFileInfo(path).path());
        if (!isPackFile && needsImport(path))
            askToImport(window, desk, {path});
        else
            openPack(window, desk, isPackFile ? QFileInfo(path).path() : path);
        return true;
    });
    commands.add({"pack.new", Tr::tr("&New Pack…"), "pack/open", "pack", "Ctrl+Shift+N"},
                 [&] { askForNewPack(window, desk); });
    commands.add({"pack.open", Tr::tr("Open &Pack…"), "pack/open", "folder", "Ctrl+Shift+K"}, [&] {
        const QString folder = QFileDialog::getExistingDirectory(&window, Tr::tr("Open Pack"),
                                                                 startingFolder(window.workspace().current()));
        if (!folder.isEmpty()) window.openPaths({folder});
    });
    QMenu* recent = commands.addSubmenu("pack/open", "recentPacks", Tr::tr("Open &Recent Pack"), "history");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&window, recent] {
        recent->clear();
        for (const QString& folder : recentPacks())
            recent->addAction(withoutMnemonics(QDir::toNativeSeparators(folder)), &window,
                              [&window, folder] { window.openPaths({folder}); });
        if (recent->isEmpty()) recent->addAction(Tr::tr("No recent packs"))->setEnabled(false);
    });
    commands.add({"pack.openHere",
                  Tr::tr("Open This Level's Folder"),
                  "pack/open",
                  "open",
                  {},
                  [&desk](const Document& it) {
                      return !it.file().path().isEmpty() && it.file().folder() != desk.pack.folder() + '/';
                  }},
                 [&](Document& it) { openPack(window, desk, it.file().folder()); });
    commands.addSubmenu("pack/open", "samplePacks", Tr::tr("Open a Sample Pack"));
    for (const QFileInfo& sample : QDir(":/samples").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        commands.add(
            {"pack.sample." + sample.fileName(),
             Tr::tr("Open the Sample Pack “%1”").arg(capitalized(sample.fileName().toStdString())), "samplePacks"},
            [&window, &desk, path = sample.filePath()] { openSamplePack(window, desk, path); });
    commands.add({.id = "pack.close",
                  .text = Tr::tr("&Close Pack"),
                  .place = "pack/open",
                  .available = [&desk] { return desk.pack.isOpen(); }},
                 [&] { closePack(window, desk); });
    commands.add({"file.import", Tr::tr("&Import…"), "file/open", "import", "Ctrl+Shift+I"},
                 [&] { askToImport(window, desk, {}); });
}

}  // namespace mw
