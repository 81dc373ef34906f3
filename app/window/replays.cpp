#include "app/window/replays.h"

#include <QFileDialog>

#include "app/io/files.h"
#include "app/io/replay_files.h"
#include "app/panels/replay_banner.h"
#include "app/panels/timeline.h"
#include "app/render/tr.h"
#include "app/widgets/dialogs.h"
#include "app/window/features.h"
#include "app/window/saving.h"
#include "core/formats/import.h"

namespace mw {
namespace {

/// An open level that the replay was played on; else the file that it names; else the current level; else it asks.
Document* levelOfReplay(MainWindow& window, const Replay& replay, const QString& path) {
    Workspace& workspace = window.workspace();
    const auto fits = [&](const Document* it) {
        return it != nullptr && fingerprint(it->level()) == replay.fingerprint;
    };
    if (fits(workspace.current())) return workspace.current();
    for (const auto& document : workspace.documents())
        if (fits(document.get())) return document.get();
    QString levelPath = levelPathOf(replay, path);
    if (levelPath.isEmpty() && workspace.current() != nullptr) return workspace.current();
    if (levelPath.isEmpty())
        levelPath =
            QFileDialog::getOpenFileName(&window, Tr::tr("Choose the Level of “%1”").arg(QFileInfo(path).fileName()),
                                         QFileInfo(path).path(), Tr::tr("Levels (*.json)"));
    if (levelPath.isEmpty()) return nullptr;
    const Result<Document*> opened = workspace.open(levelPath);
    if (!opened) showError(&window, Tr::tr("The replay's level cannot be opened."), opened.error());
    return opened ? *opened : nullptr;
}

void openReplay(MainWindow& window, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    const Result<LoadedReplay> loaded = loadReplay(path);
    if (!loaded) return showError(&window, Tr::tr("“%1” cannot be opened.").arg(name), loaded.error());
    if (Document* document = levelOfReplay(window, loaded->replay, path))
        watchReplay(window, *document, name, loaded->replay);
}

void saveGameAsReplay(MainWindow& window, Document& document) {
    const PlaySession& play = *document.play();
    const Replay replay{.fingerprint = fingerprint(document.level()),
                        .rulesVersion = document.level().rulesVersion,
                        .seed = play.seed(),
                        .moves = play.moves(),
                        .status = play.lastGame().status(),
                        .score = play.lastGame().score(),
                        .start = play.start()};
    const QString path =
        askSavePath(window, document, Tr::tr("Save Replay"), Tr::tr("Replays (*.json)"), "replay.json");
    if (path.isEmpty()) return;
    const QString name = QFileInfo(path).fileName();
    const QString& levelPath = document.file().path();
    const std::optional<Error> error = window.workspace().find(path) != nullptr
                                           ? Error{Tr::tr("That file is a level that is open.").toStdString()}
                                           : saveReplay(replay, path, levelPath);
    if (error) return showError(&window, Tr::tr("“%1” cannot be saved.").arg(name), *error);
    emit window.workspace().notice((levelPath.isEmpty() || document.isModified()
                                        ? Tr::tr("Saved %1. Save the level too: a replay is verified against it.")
                                        : Tr::tr("Saved %1."))
                                       .arg(name));
}

}  // namespace

void watchReplay(MainWindow& window, Document& document, const QString& name, const Replay& replay) {
    window.workspace().setCurrent(&document);
    window.canvas().cancel();
    PlaySession& play = document.startPlay(replay.seed, replay.moves, replay.start);
    window.part<ReplayBanner>().present(name, replay, document);
    play.run();
}

void installReplays(MainWindow& window) {
    window.addAboveBoard(window.share(new ReplayBanner(window.workspace())));
    window.addOpener([&window](const QString& path) {
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes || !isReplayFile(viewOf(*bytes))) return false;
        openReplay(window, path);
        return true;
    });
    Commands& commands = window.commands();
    commands.add({"replay.open", Tr::tr("&Open Replay…"), "play/keep", "replay"}, [&window] {
        const QString path = QFileDialog::getOpenFileName(
            &window, Tr::tr("Open Replay"), startingFolder(window.workspace().current()), Tr::tr("Replays (*.json)"));
        if (!path.isEmpty()) openReplay(window, path);
    });
    QAction* save = commands.add({"replay.save",
                                  Tr::tr("Sa&ve Replay…"),
                                  "play/keep",
                                  "save",
                                  {},
                                  [](const Document& it) { return it.play() != nullptr && !it.play()->isLoading(); }},
                                 [&window](Document& it) { saveGameAsReplay(window, it); });
    window.part<Timeline>().addButton(save);
}

}  // namespace mw
