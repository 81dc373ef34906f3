#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

#include "app/io/level_files.h"
#include "app/pack/commands/pack_commands.h"
#include "app/pack/model/pack_file_edits.h"
#include "app/pack/panels/pack_questions.h"
#include "app/pack/panels/sprites/sprite_dialog.h"
#include "app/pack/panels/waiting.h"
#include "app/render/art.h"
#include "app/render/tr.h"

namespace mw {
namespace {

void followPictureFiles(MainWindow& window) {
    if (forgetChangedArt()) window.update();
}

void askForSprites(MainWindow& window, OpenPack& pack, const Sprites& sprites) {
    const QString failure = Tr::tr("The pictures were not added.");
    if (!pack.isOpen() || sprites.files.isEmpty()) {
        const QString cause = pack.isOpen() ? Tr::tr("The folder holds no picture file.")
                                            : Tr::tr("They belong to a pack. Open or make one, and drop them again.");
        showError(&window, failure, {cause.toStdString()});
        return;
    }
    pack.refreshSoon();
    followPictureFiles(window);
    const PackRef start = pack.file().pack;
    SpriteDialog dialog(window, pack, sprites);
    if (!dialog.confirmed()) return;
    const std::vector<PictureSlot> places = dialog.places();
    Result<Pack> dressed = Error{};
    const auto copy = [&, folder = pack.folder()](const WorkStep& step) {
        dressed = withPictures(start ? *start : Pack(), places, folder, step);
    };
    if (!waitFor(window, Tr::tr("Copying the pictures…"), static_cast<int>(places.size()), copy) ||
        (dressed && !mayReplacePackFile(window, pack, start)))
        return;
    if (const std::optional<Error> error = dressed ? changePackFile(pack, *dressed) : dressed.error())
        showError(&window, failure, *error);
}

/// A pack has pictures too, and an atlas comes with a JSON file that is no level.
bool holdsLevels(const QString& path) {
    const bool isFolder = QFileInfo(path).isDir();
    if (isFolder && QFileInfo::exists(packFilePath(path))) return true;
    const QStringList files = isFolder ? importableFiles(path) : QStringList{path};
    return std::any_of(files.begin(), files.end(), [](const QString& file) { return bool(loadLevel(file)); });
}

/// Takes a drop of pictures before the window tries to open it.
class SpriteCatcher : public QObject {
public:
    SpriteCatcher(MainWindow& window, OpenPack& pack) : QObject(&window), window_(window), pack_(pack) {
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Drop) return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls())
            if (url.isLocalFile()) paths << url.toLocalFile();
        if (std::any_of(paths.begin(), paths.end(), holdsLevels)) return false;
        const Sprites sprites = findSprites(paths);
        if (sprites.files.isEmpty()) return false;
        drop->acceptProposedAction();
        // Later, so that the dialog does not hold up the program that the files came from.
        QMetaObject::invokeMethod(
            this, [this, sprites] { askForSprites(window_, pack_, sprites); }, Qt::QueuedConnection);
        return true;
    }

private:
    MainWindow& window_;
    OpenPack& pack_;
};

}  // namespace

void addSpriteCommands(MainWindow& window, PackDesk& desk) {
    new SpriteCatcher(window, desk.pack);
    // The user may be back from a drawing program.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &desk, [&window](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) followPictureFiles(window);
    });
    window.commands().add({.id = "pack.pictures",
                           .text = Tr::tr("Add P&ictures…"),
                           .place = "pack/show",
                           .icon = "import",
                           .available = [&desk] { return desk.pack.isOpen(); }},
                          [&] {
                              const QString folder = QFileDialog::getExistingDirectory(
                                  &window, Tr::tr("Choose a Folder of Pictures"), desk.pack.folder());
                              if (!folder.isEmpty()) askForSprites(window, desk.pack, findSprites({folder}));
                          });
}

}  // namespace mw
