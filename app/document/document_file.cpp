#include "app/document/document_file.h"

#include <QFileInfo>

#include "app/document/document.h"
#include "app/io/file_watcher.h"
#include "app/io/game_bytes.h"
#include "app/io/level_files.h"
#include "app/io/pack_files.h"
#include "app/io/picture_paths.h"
#include "app/render/picture_faults.h"
#include "app/render/tr.h"
#include "core/model/pack.h"

namespace mw {

DocumentFile::DocumentFile(Document& document) : document_(document), game_(std::make_unique<GameSource>()) {}

DocumentFile::~DocumentFile() = default;

QString DocumentFile::folder() const {
    return source_.left(source_.lastIndexOf('/') + 1);
}

ProfileRef DocumentFile::profile() const {
    return game_->profile;
}

void DocumentFile::watch(const QString& path) {
    path_ = source_ = QFileInfo(path).absoluteFilePath();
    *game_ = gameSourceOf(path_);
    conflict_ = false;
    orphan_.reset();
    if (!watcher_) watcher_ = std::make_unique<FileWatcher>([this] { changedOnDisk(); });
    watcher_->watch(path_);
    version_ = watcher_->version();
}

void DocumentFile::attach(const QString& path, const LoadedLevel& loaded) {
    QStringList notes;
    if (loaded.imported) {
        source_ = QFileInfo(path).absoluteFilePath();
        notes << Tr::tr("Imported from %1 (%2). Saving makes a new level file.")
                     .arg(QFileInfo(path).fileName(), QString::fromStdString(loaded.format));
    } else {
        watch(path);
    }
    comments_ = loaded.hadComments && !loaded.imported;
    for (const std::string& note : loaded.notes) {
        const QString text = QString::fromStdString(note);
        // A note that starts with a place in the file keeps that key's spelling.
        const bool placed = text.section(' ', 0, 0).endsWith(':');
        notes << (placed ? text : text.left(1).toUpper() + text.mid(1)) + '.';
    }
    for (const QString& fault : pictureFaults(pictureFiles(loaded.level), folder()).mid(0, 5)) notes << fault + '.';
    setNotes(notes);
}

std::optional<Error> DocumentFile::saveAs(const QString& path) {
    document_.endGesture();
    const QString place = QFileInfo(placeToSave(path)).absoluteFilePath();
    const QFileInfo file(place);
    // In another folder the level belongs to that folder's pack, as its file will.
    PackRef pack = document_.level().pack;
    if (const Result<ProfileRef> format = place != path_ ? profileToSave(place) : Error{})
        if (const Result<PackFile> there = loadPackFile(file.path(), *format)) pack = there->pack;
    const auto inPack = [&pack](const Level& level) { return level.pack == pack ? level : movedToPack(level, pack); };
    PictureMove pictures(folder(), file.absolutePath());
    if (std::optional<Error> error = pictures.bring(inPack(document_.level()))) return error;
    const auto moved = [&](const Level& level) { return pictures.applied(inPack(level)); };
    const Level saved = moved(document_.level());
    if (std::optional<Error> error = saveLevel(saved, place, *game_)) return error;
    if (saved != document_.level()) document_.rewriteHistory(moved);
    if (const ProfileRef game = game_->profile; game && place != path_) {
        // A copy has a number of its own, or as a level file carries the game's file from now on.
        const bool staysInGame = gameSourceOf(place).profile != nullptr;
        document_.rewriteHistory(
            [&](const Level& level) { return staysInGame ? withNumber(level, *game, {}) : carrying(level, *game_); });
    }
    watch(place);
    comments_ = false;
    document_.history().setClean();
    setNotes({});
    return std::nullopt;
}

void DocumentFile::reload() {
    const Result<LoadedLevel> loaded = loadLevel(path_);
    conflict_ = false;
    if (loaded && !loaded->imported) {
        document_.edit(Tr::tr("Reload from disk"), loaded->level);
        document_.history().setClean();
        attach(QString(path_), *loaded);
        return;
    }
    // The document now holds the only good copy.
    if (!document_.isModified()) orphan_ = document_.sharedLevel();
    document_.history().resetClean();
    setNotes({Tr::tr("The file changed on disk and cannot be read, so the level stays as it was."),
              loaded ? Tr::tr("It is no longer a level file.") : QString::fromStdString(loaded.error().message)});
}

void DocumentFile::changedOnDisk() {
    const bool edited = document_.isModified() && document_.sharedLevel() != orphan_;
    if (!edited || !watcher_->fileExists()) {
        reload();
        return;
    }
    conflict_ = true;
    emit document_.changed(Aspect::File);
}

void DocumentFile::checkDisk() {
    if (watcher_) watcher_->check();
}

void DocumentFile::keepEdits() {
    conflict_ = false;
    if (watcher_) version_ = watcher_->version();
    // No state in the history matches the file any more.
    document_.history().resetClean();
    emit document_.changed(Aspect::File);
}

void DocumentFile::setEarlierVersion(const QByteArray& version) {
    version_ = version;
    conflict_ = true;
    emit document_.changed(Aspect::File);
}

void DocumentFile::setNotes(QStringList notes) {
    notes_ = std::move(notes);
    emit document_.changed(Aspect::File);
}

}  // namespace mw
