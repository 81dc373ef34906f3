#include "app/pack/setup/setup_command.h"

#include <QDir>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/pack/setup/setup_dialog.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "core/formats/conflict_markers.h"

namespace mw {
namespace {

void setUpGame(MainWindow& window, PackDesk& desk, const QStringList& picked) {
    SetupDialog dialog(window, picked);
    if (dialog.exec() == QDialog::Accepted) openPack(window, desk, dialog.folder());
}

/// Why the file cannot be opened, if it seems to be a level of some game and not a faulty one of ours.
std::optional<Error> faultOfForeignLevel(const QString& path) {
    constexpr qsizetype kQuickBytes = 1 << 20;
    const Result<QByteArray> bytes = readFile(path, kQuickBytes);
    if (!bytes || bytes->contains("matchwright") || bytes->contains("\"pieces\"")) return std::nullopt;
    const Result<LoadedLevel> loaded = loadLevel(path);
    if (loaded || conflictIn(viewOf(*bytes))) return std::nullopt;
    const Result<Guesses> guesses = guessProfile({bytes->toStdString()});
    return guesses && guesses->grids[0].score > 0 ? std::optional(loaded.error()) : std::nullopt;
}

bool offerSetup(MainWindow& window, PackDesk& desk, const QString& path) {
    const QFileInfo opened(path);

    const QString folder = opened.isDir() ? path : opened.path();
    if (QFileInfo::exists(profileFilePath(folder)) || QFileInfo::exists(packFilePath(folder))) return false;
    std::optional<Error> fault;
    for (const QString& file : opened.isDir() ? likelyLevelFiles(path).mid(0, 3) : QStringList{path})
        if (!fault) fault = faultOfForeignLevel(file);
    if (!fault) return false;
    const QString details = Tr::tr("Set the format up once, to edit its files where they lie.") + "\n\n" +
                            Tr::tr("No known format reads it: %1").arg(QString::fromStdString(fault->message));
    if (ask(&window, Tr::tr("Is “%1” in your game's own format?").arg(QDir(path).dirName()), details,
            {Tr::tr("Set Up the Game's Files…"), Tr::tr("Close")}) == 0)
        setUpGame(window, desk, {path});
    return true;
}

}  // namespace

void addSetupCommand(MainWindow& window, PackDesk& desk) {
    window.addOpener([&](const QString& path) { return offerSetup(window, desk, path); });
    window.commands().add({"file.setUp", Tr::tr("Set Up a &Game's Files…"), "file/open", "settings"}, [&] {
        const bool hasProfile = desk.pack.isOpen() && QFileInfo::exists(profileFilePath(desk.pack.folder()));
        setUpGame(window, desk, hasProfile ? QStringList{desk.pack.folder()} : QStringList());
    });
}

}  // namespace mw
